// Where a role with no target goes: away from a threat, toward a blow, on its march, or as ordered.
#pragma once

#include "sim/world.h"

// False if there is nowhere to run.
bool errands_start_flight(World *world, RoleId self, RoleId threat);
void errands_start_search(World *world, RoleId self, RoleId attacker, const char *why);

// Sends it home if it has been drawn past its leash.
void errands_check_leash(World *world, RoleId self);

// One animation frame's worth.
void errands_run(World *world, RoleId self);
void errands_march(World *world, RoleId self);

// One frame of a walk. True once it is there, or as near as it can get. `crowd_radius` is how far
// others may fill the goal.
bool errands_travel(World *world, RoleId self, Vec2 goal, float crowd_radius);
