// Things in flight. One follows its target, passes over water and other bodies, and is stopped by
// a wall.
#pragma once

#include "sim/world.h"

// It carries the rest of a skill, or else a plain blow.
void missiles_launch(World *world, Impact load, float speed);

// The caster carries it on foot, so walls and bodies stop it as they do any step.
void missiles_dash(World *world, Impact load, float speed);

void missiles_fly(World *world);
