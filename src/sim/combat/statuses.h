// Stun, poison, buffs and the like: what lasts a while.
#pragma once

#include "sim/world.h"

// For this many ticks from now; INT32_MAX for until it is ended.
void statuses_give(World *world, RoleId role, Status status, int32_t ticks);

static inline void statuses_end(World *world, RoleId role, Status status) {
    world->pulses[role].statuses &= (uint8_t) ~(1u << status);
}

void statuses_expire(World *world, RoleId self);

// Poison bites, and qi returns.
void statuses_on_interval(World *world, RoleId self);

// It neither thinks nor acts.
static inline bool statuses_hold_still(const World *world, RoleId self) {
    return world->pulses[self].statuses & (1u << STATUS_STUNNED | 1u << STATUS_FEIGNING) ||
           (role_has(world, self, STATUS_MEDITATING) && world->minds[self].errand != ERRAND_FLEE);
}
