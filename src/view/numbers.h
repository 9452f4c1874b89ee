// Damage and healing, as numbers that float up.
#pragma once

#include "sim/world.h"
#include "ui/ui.h"
#include "view/camera.h"

// All zeros is a start. Its owner frees `items`.
typedef ARRAY(struct Number) Numbers;

// For a hit or a heal. `at` is the top of the head, in map pixels, and `sway` from -1 to 1.
void numbers_add(Numbers *numbers, const World *world, const Event *event, Vec2 at, float sway,
                 double now);
void numbers_forget_the_spent(Numbers *numbers, double now);
void numbers_draw(const Numbers *numbers, Ui *ui, const Camera *camera, double now);
