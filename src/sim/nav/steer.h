// Getting past other bodies: going round them, queueing behind them, and giving way.
#pragma once

#include "sim/world.h"

// Aims its feet for this frame at a point that no wall hides. False if it should wait.
bool steer_toward(World *world, RoleId self, Vec2 point, RoleId quarry);

// The same for the player's keys: it keeps to the direction, and slides along what it meets.
void steer_by_hand(World *world, RoleId self, Vec2 direction);

// Those that were asked to on this tick step aside.
void steer_give_way(World *world);
