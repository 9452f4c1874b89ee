// Doors: walls that come and go.
#pragma once

#include "sim/world.h"

// Before the world's walls are first laid.
void doors_begin(World *world);

// Moves each door that has been told to, unless it would shut on someone.
void doors_move(World *world);

// Makes the walls, and all ways round them, agree with the doors' states.
void doors_settle(World *world);

// Once the scenario has been checked, its area is in whole tiles.
static inline Rect door_cells(const DoorDef *door) {
    return (Rect){(int32_t)door->area.at.x, (int32_t)door->area.at.y, (int32_t)door->area.size.x,
                  (int32_t)door->area.size.y};
}
