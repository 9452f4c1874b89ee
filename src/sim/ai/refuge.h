// Where to run to.
#pragma once

#include "sim/world.h"

// A reachable spot away from the threat and clear of its friends. False if there is none.
bool refuge_find(const World *world, RoleId self, RoleId threat, Vec2 *refuge);
