// Puts a scenario's roles on the map, clear of walls and of each other.
#pragma once

#include "sim/world.h"

bool spawn_all(World *world, Faults *faults);

// Adds a role between two ticks, at or near the spot. NOBODY if there is no room.
RoleId spawn_one(World *world, int32_t def, int32_t faction, Vec2 at);
