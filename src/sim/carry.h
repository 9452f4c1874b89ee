// Carries a game over into a new world of changed data, so that a reload does not end the fight.
#pragma once

#include "sim/world.h"

// `world` has just been made. A spawn keeps its roles if it has the same name as an old one, or
// else the same role and faction. They keep their place, their share of health, their target and
// their hate, unless the data has changed what set those.
void world_carry_over(World *world, const World *old);
