// One fight between two armies.
#pragma once

#include "app/arena/contest.h"
#include "sim/world.h"

// The world points into it, so it stays where it was opened.
typedef struct {
    Arena arena;
    ScenarioDef scenario;
    Obstacles obstacles;
    Temper *tempers; // one for each spawn
    World *world;    // the army is its faction 0, and the foe its faction 1
} Bout;

// If `swapped`, each stands in the other's place. False, with a fault, if they don't fit there.
// Either way, bout_close ends it.
bool bout_open(Bout *bout, const Contest *contest, const Pairing *pairing, bool swapped,
               uint64_t seed, Faults *faults);
void bout_close(Bout *bout);

// Runs it to its end, which is given as the army sees it.
Ending bout_fight(Bout *bout, int32_t time_limit_seconds);

// Whether any of this faction has a tactic that would pick any of the other.
bool bout_has_aim(const Bout *bout, int32_t faction);
