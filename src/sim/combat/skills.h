// Using a skill: its cost, its cooldown and its casting.
#pragma once

#include "sim/world.h"

// Its place among the role's skills, or NONE.
int32_t skills_slot(const World *world, RoleId self, int32_t skill);

// The role knows it, it has cooled down, and there is qi for it.
bool skills_is_ready(const World *world, RoleId self, int32_t skill);

// `recipient` is NOBODY for a skill on a spot.
void skills_begin(World *world, RoleId self, int32_t skill, RoleId recipient, Vec2 spot);

// On the hit frame of its casting. Only now is it paid for.
void skills_release(World *world, RoleId self);
