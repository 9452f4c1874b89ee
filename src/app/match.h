// One run of a scenario: its data, its world and its trace. It needs no window.
#pragma once

#include "app/mod_list.h"
#include "sim/world.h"

#include <stdio.h>

typedef struct {
    ModList *mods; // borrowed; NULL for none
    Content content;
    World *world;
    uint64_t seed;
    const char *trace_path;
    FILE *trace;
} Match;

// False, with a fault, on bad data. Either way, match_close ends it. `trace_path` may be NULL.
bool match_open_with(Match *match, ModList *mods, const char *scenario, uint64_t seed,
                     const char *trace_path, Faults *faults);

static inline bool match_open(Match *match, const char *scenario, uint64_t seed,
                              const char *trace_path, Faults *faults) {
    return match_open_with(match, NULL, scenario, seed, trace_path, faults);
}

// Reports a trace that could not be written whole.
void match_close(Match *match, Faults *faults);

void match_restart(Match *match);

// Fills its content and world, which must be empty. False, with a fault, on bad data.
bool match_load(Match *match, const ModList *mods, const char *scenario, Faults *faults);

// Before the first tick: the leader will follow the scenario's solution.
void match_show_solution(Match *match);

void match_step(Match *match, const Order *orders, int32_t order_count);

static inline int32_t match_ticks_in(double seconds) {
    return (int32_t)(seconds * TICKS_A_SECOND + 0.5);
}
