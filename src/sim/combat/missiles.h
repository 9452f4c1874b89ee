// Arrows. One follows its target, passes over water and other bodies, and is stopped by a wall.
#pragma once

#include "sim/world.h"

void missiles_launch(World *world, RoleId shooter, RoleId target);
void missiles_fly(World *world);
