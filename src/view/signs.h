// What is drawn under and over each fighter: shadow, ring, health bar, and signs of its mood.
#pragma once

#include "view/scene.h"

void signs_draw_underfoot(const Scene *scene);
void signs_draw_overhead(const Scene *scene, double now);

// One that pays the player no heed says why.
void signs_draw_words(const Scene *scene, Ui *ui);
