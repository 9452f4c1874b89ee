// What is drawn under and over each fighter: shadow, ring, health bar, alarm and flight.
#pragma once

#include "view/scene.h"

void signs_draw_underfoot(const Scene *scene);
void signs_draw_overhead(const Scene *scene, double now);
