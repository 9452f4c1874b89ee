#include "sim/nav/crowd.h"

#include <stdlib.h>
#include <string.h>

static int32_t cell_of(const Crowd *crowd, Vec2 at) {
    int32_t column = (int32_t)at.x & ((1 << crowd->column_bits) - 1);
    int32_t row = (int32_t)at.y & ((1 << crowd->row_bits) - 1);
    return row << crowd->column_bits | column;
}

void crowd_sort(Crowd *crowd, const Body *bodies, const RoleId *ids, int32_t count,
                int32_t map_width, int32_t map_height) {
    crowd->column_bits = crowd->row_bits = 0;
    while (1 << (crowd->column_bits + crowd->row_bits) < 2 * count) {
        bool too_narrow = 1 << crowd->column_bits < map_width,
             too_short = 1 << crowd->row_bits < map_height;
        if (too_narrow && (!too_short || crowd->column_bits <= crowd->row_bits))
            crowd->column_bits++;
        else if (too_short)
            crowd->row_bits++;
        else
            break;
    }

    int32_t cells = 1 << (crowd->column_bits + crowd->row_bits);
    ARRAY_RESERVE(&crowd->starts, cells + 1);
    ARRAY_RESERVE(&crowd->bodies, count + 1);
    crowd->bodies.count = count;

    // A counting sort. Each cell's counter ends one past its last body, then runs back to its
    // first.
    int32_t *starts = crowd->starts.items;
    memset(starts, 0, (size_t)(cells + 1) * sizeof *starts);
    for (int32_t i = 0; i < count; i++)
        starts[cell_of(crowd, bodies[ids[i]].at)]++;
    for (int32_t cell = 0, total = 0; cell <= cells; cell++)
        starts[cell] = total += starts[cell];
    for (int32_t i = count - 1; i >= 0; i--)
        crowd->bodies.items[--starts[cell_of(crowd, bodies[ids[i]].at)]] = bodies[ids[i]];
}

void crowd_free(Crowd *crowd) {
    free(crowd->bodies.items);
    free(crowd->starts.items);
}

// Whether a body is in range is a coin toss, so it is counted rather than branched on.
bool crowd_refill(CrowdScan *scan) {
    const Crowd *crowd = scan->crowd;
    int32_t width = 1 << crowd->column_bits, count = 0;
    while (scan->row <= scan->last_row && count < CROWD_BATCH) {
        if (scan->next == scan->end) {
            const int32_t *starts =
                crowd->starts.items + (scan->row & ((1 << crowd->row_bits) - 1)) * width;
            int32_t first = scan->wrapped ? 0 : scan->first_column;
            int32_t end = scan->wrapped ? scan->wrapped : first + scan->columns;
            scan->wrapped = max_i(end - width, 0);
            scan->next = crowd->bodies.items + starts[first];
            scan->end = crowd->bodies.items + starts[end - scan->wrapped];
        }
        const Body *body = scan->next;
        const Body *stop = body + min_i((int32_t)(scan->end - body), CROWD_BATCH - count);
        for (Vec2 centre = scan->centre; body < stop; body++) {
            scan->batch[count] = body;
            count += vec_distance_squared(body->at, centre) <= scan->range_squared;
        }
        scan->next = stop;
        scan->row += stop == scan->end && !scan->wrapped;
    }
    scan->taken = 0;
    scan->count = count;
    return count > 0;
}
