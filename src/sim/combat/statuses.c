#include "sim/combat/statuses.h"

void statuses_give(World *world, RoleId role, Status status, int32_t ticks) {
    world->pulses[role].statuses |= (uint8_t)(1u << status);
    world->arts[role].until[status] =
        ticks > INT32_MAX - world->tick ? INT32_MAX : world->tick + ticks;
}

void statuses_expire(World *world, RoleId self) {
    uint32_t lasting = 0;
    for (Status status = 0; status < STATUS_COUNT; status++)
        lasting |= (uint32_t)(world->tick <= world->arts[self].until[status]) << status;
    world->pulses[self].statuses &= (uint8_t)lasting;
}

void statuses_on_interval(World *world, RoleId self) {
    Arts *arts = &world->arts[self];
    int32_t regained = role_def(world, self)->qi_regen;
    if (world->pulses[self].statuses) statuses_expire(world, self);
    if (role_has(world, self, STATUS_POISONED))
        ARRAY_PUSH(&world->blows, (Blow){arts->poisoner, self, arts->poison_damage,
                                         arts->poison_skill, .lingers = true});
    if (role_has(world, self, STATUS_MEDITATING)) regained += arts->meditation_qi;
    if (regained == 0) return;
    arts->qi_spent = max_i(arts->qi_spent - regained, 0);
    // The player decides when to get up.
    if (arts->qi_spent == 0 && self != world->leader) statuses_end(world, self, STATUS_MEDITATING);
}
