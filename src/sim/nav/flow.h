// One search outward from a goal, which a whole army shares. It spreads only as far as it is asked.
#pragma once

#include "sim/nav/path.h"

typedef struct {
    Cell cell;
    uint32_t cost;
} FlowStep;

typedef struct {
    const NavGrid *grid;
    Vec2 goal;
    Cell source; // the goal, or the reachable cell nearest to it
    uint32_t
        *costs; // from the source, plus one; 0 until the search gets there. NULL until first used
    struct {
        ARRAY(FlowStep) steps;
        int32_t taken;
    } queues[2]; // straight steps and diagonal ones: each is in order of cost, so no heap is needed
} Flow;

void flow_free(Flow *flow);

// Puts the first stretch of a shortest path into the finder's corners. False if the start is cut
// off from the flow's source.
bool flow_trace(Flow *flow, PathFinder *finder, Cell start);
