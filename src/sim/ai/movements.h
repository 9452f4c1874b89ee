// Movement styles. To add one, add a row to movements.def and its functions to movements.c.
#pragma once

#include "sim/world.h"

typedef enum {
#define MOVEMENT(name, engage, idle, does) MOVEMENT_##name,
#include "sim/ai/movements.def"
#undef MOVEMENT
    MOVEMENT_COUNT
} MovementStyle;

// Both functions are called on each animation frame.
typedef struct {
    const char *name;
    void (*engage)(World *world, RoleId self, RoleId target);
    void (*idle)(World *world, RoleId self);
    const char *does;
} Movement;

extern const Movement MOVEMENTS[MOVEMENT_COUNT];

void movements_on_interval(World *world, RoleId self);

// A `pattern` picks its movement afresh.
void movements_reconsider(World *world, RoleId self);

// Between two attacks on a target in reach. True if it is backing away.
bool movements_keep_away(World *world, RoleId self, RoleId target);
