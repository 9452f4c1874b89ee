// All that is written over play but the skill bar: who is where on the screen, and when.
#pragma once

#include "view/minimap.h"
#include "view/status_plates.h"
#include "view/story_slips.h"

// All zeros is a start. It holds no textures.
typedef struct {
    Minimap minimap;
    Portraits portraits;
    StatusPlates plates;
    StorySlips slips;
    bool card_on_left;
} Hud;

// `hint` is a line of help for the foot of the screen, or NULL.
void hud_draw(Hud *hud, Ui *ui, const Scene *scene, const char *hint, float seconds);
void hud_free(Hud *hud);
