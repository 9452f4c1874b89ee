#include "sim/edits.h"

#include "sim/ai/mind.h"
#include "sim/combat/blows.h"
#include "sim/nav/walk.h"
#include "sim/spawn.h"

RoleId edits_apply(World *world, Edit edit) {
    world->events.count = 0;
    if (edit.kind == EDIT_SUMMON) return spawn_one(world, edit.value, edit.faction, edit.at);
    RoleId role = edit.role;
    if (edit.kind == EDIT_NONE || !role_is_alive(world, role)) return NOBODY;
    if (edit.kind == EDIT_DISMISS) {
        blows_fell(world, role, NOBODY);
        world_sweep(world);
        return role;
    }
    Mind *mind = &world->minds[role];
    if (edit.kind == EDIT_TACTIC) world->vitals[role].tactic = (uint8_t)edit.value;
    if (edit.kind == EDIT_ACTION) world->vitals[role].action = (uint8_t)edit.value;
    if (edit.kind == EDIT_MOVEMENT) mind->movement = mind->mode = (uint8_t)edit.value;
    // It starts afresh, so that the change shows.
    mind_set_target(world, role, NOBODY, "its mind was changed");
    walk_stop(world, role, GAIT_STANDING);
    mind->errand = ERRAND_NONE;
    mind->has_spot = false;
    return role;
}
