// What a role does with its next attack: a plain blow, a skill or flight, by its rules.
#pragma once

#include "sim/ai/rules.h"
#include "sim/world.h"

// True if it began a skill or fled; otherwise it carries on with plain blows.
bool deeds_try(World *world, RoleId self);

// What these rules may ask about the role.
Facts deeds_facts(const World *world, RoleId self, RulesField rules);
