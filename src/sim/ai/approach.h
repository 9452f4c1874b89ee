// Closing on a target, to a free spot in range of it, so that attackers surround it.
#pragma once

#include "sim/world.h"

void approach_target(World *world, RoleId self, RoleId target);
