#include "sim/nav/crowd.h"

#include <stdlib.h>
#include <string.h>

static int32_t bits_to_hold(int32_t count) {
    int32_t bits = 0;
    while (1 << bits < count)
        bits++;
    return bits;
}

static int32_t cell_of(const Crowd *crowd, Vec2 at) {
    int32_t column = (int32_t)at.x & ((1 << crowd->column_bits) - 1);
    int32_t row = (int32_t)at.y & ((1 << crowd->row_bits) - 1);
    return row << crowd->column_bits | column;
}

void crowd_sort(Crowd *crowd, const Body *bodies, const RoleId *ids, int32_t count,
                int32_t map_width, int32_t map_height) {
    crowd->column_bits = bits_to_hold(map_width);
    crowd->row_bits = bits_to_hold(map_height);
    while (crowd->column_bits + crowd->row_bits > bits_to_hold(count) + 1)
        --*(crowd->column_bits > crowd->row_bits ? &crowd->column_bits : &crowd->row_bits);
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
