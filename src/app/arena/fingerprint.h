// Tells whether two sweeps fought with the same data, wherever its files were kept.
#pragma once

#include "app/arena/contest.h"

// Of the roles, skills, races and professions, the armies and the map, on top of `seed`.
uint64_t fingerprint_of(const Contest *contest, int32_t army_count, uint64_t seed);
