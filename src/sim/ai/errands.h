// Where a role with no target goes: away from a threat, toward a blow, on its march, or as ordered.
#pragma once

#include "sim/world.h"

typedef enum { ERRAND_GOES_ON, ERRAND_CORNERED } ErrandResult;

// False if there is nowhere to run.
bool errands_start_flight(World *world, RoleId self, RoleId threat);
void errands_start_search(World *world, RoleId self, RoleId attacker, const char *why);

// One animation frame's worth.
ErrandResult errands_run(World *world, RoleId self);
