#include "sim/nav/flow.h"

#include <stdlib.h>
#include <string.h>

enum { STRETCH_CELLS = 40 };

// Straight ones first.
static const Cell WAYS[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

void flow_free(Flow *flow) {
    free(flow->costs);
    free(flow->queues[0].steps.items);
    free(flow->queues[1].steps.items);
}

static uint32_t *cost_at(const Flow *flow, Cell cell) {
    return &flow->costs[cell.y * flow->grid->width + cell.x];
}

static uint32_t cost_of(int32_t way) {
    return way < 4 ? PATH_STRAIGHT_COST : PATH_DIAGONAL_COST;
}

static bool step_from(const Flow *flow, Cell from, int32_t way, Cell *to) {
    const BitGrid *closed = &flow->grid->rows;
    *to = (Cell){(int16_t)(from.x + WAYS[way].x), (int16_t)(from.y + WAYS[way].y)};
    return !bit_grid_get(closed, to->x, to->y) && !bit_grid_get(closed, to->x, from.y) &&
           !bit_grid_get(closed, from.x, to->y);
}

static FlowStep take_cheapest(Flow *flow) {
    uint32_t costs[2];
    for (int32_t i = 0; i < 2; i++)
        costs[i] = flow->queues[i].taken < flow->queues[i].steps.count
                       ? flow->queues[i].steps.items[flow->queues[i].taken].cost
                       : UINT32_MAX;
    int32_t *taken = &flow->queues[costs[1] < costs[0]].taken,
            *count = &flow->queues[costs[1] < costs[0]].steps.count;
    FlowStep *steps = flow->queues[costs[1] < costs[0]].steps.items, step = steps[(*taken)++];
    if (*taken > 1024 + *count / 2) { // so that the queue holds only the frontier
        *count -= *taken;
        memmove(steps, steps + *taken, (size_t)*count * sizeof step);
        *taken = 0;
    }
    return step;
}

static void spread_to(Flow *flow, Cell cell) {
    while (!*cost_at(flow, cell)) {
        FlowStep step = take_cheapest(flow);
        if (*cost_at(flow, step.cell)) continue;
        *cost_at(flow, step.cell) = step.cost;
        Cell next;
        for (int32_t way = 0; way < COUNT_OF(WAYS); way++)
            if (step_from(flow, step.cell, way, &next) && !*cost_at(flow, next))
                ARRAY_PUSH(&flow->queues[way >= 4].steps,
                           (FlowStep){next, step.cost + cost_of(way)});
    }
}

static bool leads_down(const Flow *flow, Cell from, int32_t way, Cell *to) {
    return step_from(flow, from, way, to) && *cost_at(flow, *to) &&
           *cost_at(flow, *to) + cost_of(way) == *cost_at(flow, from);
}

bool flow_trace(Flow *flow, PathFinder *finder, Cell start) {
    const NavGrid *grid = flow->grid;
    if (!flow->costs) {
        flow->costs = NEW(uint32_t, grid->width * grid->height);
        flow->source = nav_nearest_reachable(grid, start, flow->goal, &(int32_t){0});
        ARRAY_PUSH(&flow->queues[0].steps, (FlowStep){flow->source, 1});
    }
    if (nav_region(grid, start) != nav_region(grid, flow->source)) return false;
    spread_to(flow, start);

    // It holds its direction while that stays shortest, so the stretch has few corners.
    finder->corners.count = 0;
    Cell at = start, next;
    for (int32_t cells = 0, way = -1; cells<STRETCH_CELLS && * cost_at(flow, at)> 1;
         cells++, at = next) {
        if (way >= 0 && leads_down(flow, at, way, &next)) continue;
        for (way = 0; !leads_down(flow, at, way, &next);)
            way++;
        ARRAY_PUSH(&finder->corners, at);
    }
    ARRAY_PUSH(&finder->corners, at);
    finder->work += STRETCH_CELLS;
    return true;
}
