// What lies under each fighter: its shadow, and the ring that tells its side by shape.
#pragma once

#include "view/scene.h"

void underfoot_draw(Scene *scene);
