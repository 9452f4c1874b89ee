#include "sim/nav/crowd.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_BITS = 3 };

static int32_t cell_of(const Crowd *crowd, Vec2 at) {
    int32_t column = (int32_t)at.x & ((1 << crowd->column_bits) - 1);
    int32_t row = (int32_t)at.y & ((1 << crowd->row_bits) - 1);
    return row << crowd->column_bits | column;
}

// A grid that is too small to cut into blocks is one block wide, or high.
static int32_t block_of(const Crowd *crowd, int32_t x, int32_t y) {
    int32_t across_bits = max_i(crowd->column_bits - BLOCK_BITS, 0);
    return ((y & ((1 << crowd->row_bits) - 1)) >> BLOCK_BITS << across_bits) +
           ((x & ((1 << crowd->column_bits) - 1)) >> BLOCK_BITS);
}

bool crowd_may_hold(const Crowd *crowd, Vec2 centre, float range, FactionSet factions) {
    int32_t left = (int32_t)max_f(centre.x - range, 0) >> BLOCK_BITS,
            right = (int32_t)(centre.x + range) >> BLOCK_BITS;
    int32_t top = (int32_t)max_f(centre.y - range, 0) >> BLOCK_BITS,
            bottom = (int32_t)(centre.y + range) >> BLOCK_BITS;
    for (int32_t y = top; y <= min_i(bottom, top + (1 << crowd->row_bits >> BLOCK_BITS)); y++)
        for (int32_t x = left; x <= min_i(right, left + (1 << crowd->column_bits >> BLOCK_BITS));
             x++)
            if (crowd->blocks.items[block_of(crowd, x << BLOCK_BITS, y << BLOCK_BITS)] & factions)
                return true;
    return false;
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
    ARRAY_RESERVE(&crowd->xs, count + 4);
    ARRAY_RESERVE(&crowd->ys, count + 4);
    crowd->bodies.count = count;
    int32_t blocks = block_of(crowd, -1, -1) + 1;
    ARRAY_RESERVE(&crowd->blocks, blocks);
    memset(crowd->blocks.items, 0, (size_t)blocks * sizeof(FactionSet));
    const Crowd shape = *crowd; // so that the compiler need not read it again after each store

    // A counting sort. Each cell's counter ends one past its last body, then runs back to its
    // first.
    int32_t *starts = crowd->starts.items;
    memset(starts, 0, (size_t)(cells + 1) * sizeof *starts);
    for (int32_t i = 0; i < count; i++)
        starts[cell_of(&shape, bodies[ids[i]].at)]++;
    for (int32_t cell = 0, total = 0; cell <= cells; cell++)
        starts[cell] = total += starts[cell];
    for (int32_t i = count - 1; i >= 0; i--) {
        Body body = bodies[ids[i]];
        int32_t slot = --starts[cell_of(&shape, body.at)];
        shape.bodies.items[slot] = body;
        shape.xs.items[slot] = body.at.x;
        shape.ys.items[slot] = body.at.y;
        shape.blocks.items[block_of(&shape, (int32_t)body.at.x, (int32_t)body.at.y)] |=
            faction_set(body.faction);
    }
    memset(crowd->xs.items + count, 0, 4 * sizeof(float));
    memset(crowd->ys.items + count, 0, 4 * sizeof(float));
}

void crowd_free(Crowd *crowd) {
    free(crowd->bodies.items);
    free(crowd->starts.items);
    free(crowd->blocks.items);
    free(crowd->xs.items);
    free(crowd->ys.items);
}

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));

// Whether a body is in range, and how many a row holds, are as good as random. So four are tested
// at once and counted rather than branched on; most rows need only the one round.
static int32_t take_four(const CrowdScan *scan, int32_t first, int32_t end, int32_t *batch,
                         int32_t count) {
    Floats x, y;
    memcpy(&x, scan->crowd->xs.items + first, sizeof x);
    memcpy(&y, scan->crowd->ys.items + first, sizeof y);
    x -= scan->centre.x;
    y -= scan->centre.y;
    Ints within = (x * x + y * y <= scan->range_squared) & ((Ints){0, 1, 2, 3} < end - first);
    for (int32_t i = 0; i < 4; i++) {
        batch[count] = first + i;
        count -= within[i]; // true is -1
    }
    return count;
}

bool crowd_refill(CrowdScan *scan) {
    const Crowd *crowd = scan->crowd;
    int32_t width = 1 << crowd->column_bits, row_mask = (1 << crowd->row_bits) - 1, count = 0;
    int32_t next = scan->next, end = scan->end, row = scan->row, wrapped = scan->wrapped;
    int32_t first_column = scan->first_column, end_column = first_column + scan->columns;
    for (int32_t last_row = scan->last_row; row <= last_row; row += !wrapped) {
        if (next >= end) {
            const int32_t *starts = crowd->starts.items + (row & row_mask) * width;
            next = starts[wrapped ? 0 : first_column];
            end = starts[wrapped ? wrapped : min_i(end_column, width)];
            wrapped = wrapped ? 0 : max_i(end_column - width, 0);
        }
        do {
            if (count > CROWD_BATCH && next < end) goto full;
            count = take_four(scan, next, end, scan->batch, count);
        } while ((next += 4) < end);
    }
full:
    scan->next = next;
    scan->end = end;
    scan->row = row;
    scan->wrapped = wrapped;
    scan->taken = 0;
    scan->count = count;
    return count > 0;
}

const Body *crowd_refill_with(CrowdScan *scan, const uint8_t *factions) {
    while (crowd_refill(scan)) {
        int32_t kept = 0;
        for (int32_t i = 0; i < scan->count; i++) {
            scan->batch[kept] = scan->batch[i];
            kept += factions[scan->crowd->bodies.items[scan->batch[i]].faction];
        }
        if ((scan->count = kept)) return crowd_next(scan);
    }
    return NULL;
}
