// Moves each body toward its aim, sliding along walls and other bodies and never into them.
#pragma once

#include "sim/world.h"

void move_bodies(World *world);
