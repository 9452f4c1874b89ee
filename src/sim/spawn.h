// Puts a scenario's roles on the map, clear of walls and of each other.
#pragma once

#include "sim/world.h"

bool spawn_all(World *world, Faults *faults);
