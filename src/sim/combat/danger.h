// Which attacks are telegraphed, and the ground that they threaten.
#pragma once

#include "sim/world.h"

typedef struct {
    Vec2 at;
    float radius;   // in tiles, to the middle of a body of the smallest size
    bool all_round; // or else it lies before the attacker
} Danger;

// False unless the role is winding up a harmful area, a heavy strike, or any blow of a boss.
// Missiles follow their target, so there is no ground to step off.
bool danger_of(const World *world, RoleId role, Danger *danger);
