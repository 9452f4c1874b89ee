// Planning a role's route: the shortest path, pulled taut.
#pragma once

#include "sim/world.h"

// Gives the armies that march a flow to share, in place of a search for each soldier.
void routes_share_marches(World *world);

// The walls have changed, so every route and flow is planned anew.
void routes_forget(World *world);

// To the goal that its Route holds, or as near as can be reached.
void routes_plan(World *world, RoleId self);

// The same, as if the bodies that stand still nearby were walls. False, leaving the route alone, if
// a short search finds no way.
bool routes_plan_round_bodies(World *world, RoleId self);
