// The Journey screen: the regions, as stops along the road of a painted hand scroll.
#pragma once

#include "content/content.h"
#include "ui/ui.h"

typedef struct {
    const char *id, *title, *about;
    int32_t region;
    int32_t place; // along the road, from 0: its region's, unless another has taken that
    bool is_won;
} Stop;

// All zeros is a start. It keeps its own copy of every text, so it outlives the data.
typedef struct {
    Arena arena;
    ARRAY(Stop) stops;
    int32_t focus;
    float age; // seconds since it began to unroll
} Journey;

// It leaves out what a scenario file defines, which is gone once another scenario is played.
void journey_stock(Journey *journey, const Content *content);
void journey_free(Journey *journey);

// Seals that stop, and moves the focus on to the next.
void journey_mark_won(Journey *journey, const char *id);

// Returns the stop chosen on this frame, or NULL. Sets `leaves` if the player goes back.
const Stop *journey_draw(Journey *journey, Ui *ui, float seconds, bool *leaves);
