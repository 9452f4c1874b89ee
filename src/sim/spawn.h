// Puts a scenario's roles on the map, clear of walls and of each other.
#pragma once

#include "sim/world.h"

bool spawn_all(World *world, Faults *faults);

// False, with a fault, if nobody can stand there.
bool spawn_check_spot(const Obstacles *obstacles, PointField spot, Faults *faults);

// Those that stand firm stay where they are, if there is still ground there. Every other living
// role takes the nearest free spot.
void spawn_make_room(World *world, const bool *stands_firm);

// Adds a role between two ticks, at or near the spot. NOBODY if there is no room.
RoleId spawn_one(World *world, int32_t def, int32_t faction, Vec2 at);
