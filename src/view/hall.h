// The training hall: lessons by shelf, the sandbox and the two small games.
#pragma once

#include "content/content.h"
#include "ui/ui.h"

typedef enum { HALL_SCENARIO, HALL_FLIGHT, HALL_DUEL } HallKind;

typedef struct {
    HallKind kind;
    int32_t index; // among the definitions of its kind
    const char *id, *shelf, *title, *about;
} HallEntry;

// All zeros is a start. It keeps its own copy of every text, so it outlives the data.
typedef struct {
    Arena arena;
    ARRAY(HallEntry) entries; // those of one shelf stand together
    NameIndex learned;        // ids
    int32_t focus;
} Hall;

// It leaves out what a scenario file defines, which is gone once another scenario is played.
void hall_stock(Hall *hall, const Content *content);
void hall_free(Hall *hall);

void hall_mark_learned(Hall *hall, const char *id);

// The lesson after this one, which it also focuses; or NULL.
const HallEntry *hall_next_lesson(Hall *hall, const char *id);

// Returns the entry chosen on this frame, or NULL. Sets `leaves` if the player goes back.
const HallEntry *hall_draw(Hall *hall, Ui *ui, bool *leaves);
