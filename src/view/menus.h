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
    CHOICE_TITLE,
    CHOICE_QUIT
} Choice;

// Each draws itself and returns what was chosen on this frame. The caller keeps `focus`.
Choice menus_title(Ui *ui, int32_t *focus);
Choice menus_pause(Ui *ui, const World *world, int32_t *focus);
Choice menus_ending(Ui *ui, const World *world, int32_t *focus);
