// The sandbox's changes to a world, made between two ticks.
#pragma once

#include "sim/world.h"

typedef enum {
    EDIT_NONE,
    EDIT_SUMMON,   // a role of the kind `value` and the `faction`, at or near `at`
    EDIT_DISMISS,  // `role`
    EDIT_TACTIC,   // of `role`, to `value`
    EDIT_ACTION,   // likewise
    EDIT_MOVEMENT, // likewise
} EditKind;

typedef struct {
    EditKind kind;
    RoleId role;
    int32_t value, faction;
    Vec2 at;
} Edit;

// Returns the role that it changed, or NOBODY. The world's events are then this edit's.
RoleId edits_apply(World *world, Edit edit);
