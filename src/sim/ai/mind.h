// A role's two clocks and its answers to what others do: asks its TacticAI and ActionAI, and
// carries out what they decide.
#pragma once

#include "sim/world.h"

// Once a second: the tactic, and rest.
void mind_on_interval(World *world, RoleId self);

// On each frame of its animation: the action.
void mind_on_frame(World *world, RoleId self);

void mind_on_struck(World *world, RoleId self, RoleId attacker);
void mind_on_menace(World *world, Menace menace);

// Ends what it was doing about its last target. `why` is static.
void mind_set_target(World *world, RoleId self, RoleId target, const char *why);
