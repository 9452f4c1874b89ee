// What the three tiers are made of: healing, fleeing wounded, calling for help and weighing the
// odds.
#pragma once

#include "sim/world.h"

void tiers_heal_if_need_be(World *world, RoleId self);
void tiers_on_target_found(World *world, RoleId self);

// Each is true if it fled, or tried to.
bool tiers_flee_if_wounded(World *world, RoleId self, RoleId attacker);
bool tiers_withdraw_if_outmatched(World *world, RoleId self);
