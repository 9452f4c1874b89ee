// The hero's health, the target, the minimap and the next goal.
#pragma once

#include "view/minimap.h"

// All zeros is a start.
typedef struct {
    Minimap minimap;
    float lagging_health; // trails the real share, to show what a blow took
    bool card_on_left;
    int32_t goals_seen;
    float goal_age; // seconds since it changed
} Hud;

// `hint` is a line of help for the foot of the screen, or NULL.
void hud_draw(Hud *hud, Ui *ui, const Scene *scene, const char *hint, float seconds);
void hud_free(Hud *hud);
