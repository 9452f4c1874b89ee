// A role's two clocks: they ask its TacticAI and ActionAI, and carry out what those decide.
#pragma once

#include "sim/world.h"

// Once a second: the tactic, and slow effects.
void mind_on_interval(World *world, RoleId self);

// On each frame of its animation: the action.
void mind_on_frame(World *world, RoleId self);

// Ticks until its tactic is next due.
int32_t mind_ticks_to_think(const World *world, RoleId self);

// Ends what it was doing about its last target.
void mind_set_target(World *world, RoleId self, RoleId target, const char *why);

// The same, for a target that it then holds beyond sight for a while.
void mind_turn_on(World *world, RoleId self, RoleId other, const char *why);

// Drops its target if that is dead, or seems so.
void mind_drop_the_fallen(World *world, RoleId self);

// It stands and looks at the other.
void mind_face(World *world, RoleId self, RoleId other);
