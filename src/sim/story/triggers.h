// Areas that act when the leader enters them.
#pragma once

#include "sim/world.h"

// Also frees any held spawn that was struck on this tick.
void triggers_check(World *world);
