// Getting past other bodies: going round them, queueing behind them, and asking for room.
#pragma once

#include "sim/world.h"

#define PROBE 0.5f    // tiles ahead that must be free of bodies
#define TOUCHING 0.2f // a gap smaller than this is as good as none

// Aims its feet for this frame at a point that no wall hides. False if it should wait.
bool steer_toward(World *world, RoleId self, Vec2 point, RoleId quarry);

// The same for the player's keys: it keeps to the direction, and slides along what it meets.
void steer_by_hand(World *world, RoleId self, Vec2 direction);
