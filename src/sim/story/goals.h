// A scenario's goals, met one after another.
#pragma once

#include "sim/world.h"

void goals_check(World *world);

// The one to meet next, or NULL.
const GoalDef *goals_current(const World *world);

// Where the leader should go for it.
Vec2 goals_whereabouts(const World *world, const GoalDef *goal);
