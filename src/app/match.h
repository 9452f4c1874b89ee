// One run of a scenario: its data, its world and its trace. It needs no window.
#pragma once

#include "content/content.h"
#include "sim/world.h"

#include <stdio.h>

typedef struct {
    Content content;
    World *world;
    uint64_t seed;
    const char *trace_path;
    FILE *trace;
} Match;

// False, with a fault, on bad data. Either way, match_close ends it. `trace_path` may be NULL.
bool match_open(Match *match, const char *scenario, uint64_t seed, const char *trace_path,
                Faults *faults);

// Reports a trace that could not be written whole.
void match_close(Match *match, Faults *faults);

void match_restart(Match *match);

// Goes on to another scenario, with the same seed and trace. False, with a fault, on bad data.
bool match_switch(Match *match, const char *scenario, Faults *faults);

// Before the first tick: the leader will follow the scenario's solution.
void match_show_solution(Match *match);

void match_step(Match *match, const Order *orders, int32_t order_count);

static inline int32_t match_ticks_in(double seconds) {
    return (int32_t)(seconds * TICKS_A_SECOND + 0.5);
}
