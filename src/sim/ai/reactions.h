// A role's answers to what others do to it.
#pragma once

#include "sim/ai/actions.h"
#include "sim/world.h"

static inline const Action *action_of(const World *world, RoleId self) {
    return &ACTIONS[world->vitals[self].action];
}

void reactions_on_struck(World *world, Blow blow);
void reactions_on_menace(World *world, Menace menace);

// Does what its action decided about the other.
void reactions_carry_out(World *world, RoleId self, RoleId other, Decision decision);

// It runs, or else turns and fights.
void reactions_flee(World *world, RoleId self, RoleId threat, const char *why);
void reactions_make_a_stand(World *world, RoleId self, RoleId threat);
