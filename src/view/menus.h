// The title screen, and the sheets that come up over a game.
#pragma once

#include "sim/world.h"
#include "ui/ui.h"

typedef enum {
    CHOICE_NONE,
    CHOICE_PLAY,
    CHOICE_RESTART,
    CHOICE_SOLUTION,
    CHOICE_NEXT,
    CHOICE_HALL,
    CHOICE_JOURNEY,
    CHOICE_SETTINGS,
    CHOICE_MODS,
    CHOICE_TITLE,
    CHOICE_QUIT
} Choice;

// Each draws itself and returns what was chosen on this frame. The caller keeps `focus`.
Choice menus_title(Ui *ui, int32_t *focus);
Choice menus_pause(Ui *ui, const World *world, int32_t *focus);
Choice menus_ending(Ui *ui, const World *world, int32_t *focus);

// How a game ended. `words` may be NULL.
typedef struct {
    const char *heading, *words, *tally;
    bool won;
} Verdict;

// Its sheet, with room for a menu of so many rows. Returns where the top of that menu goes.
Vec2 menus_verdict(Ui *ui, Verdict verdict, int32_t rows);
