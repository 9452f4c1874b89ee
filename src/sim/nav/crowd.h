// Who is near: a copy of the bodies, sorted by tile. Minds and feet read this frozen copy, so it
// never matters which of them goes first.
#pragma once

#include "base/maths.h"
#include "base/memory.h"

// Roles are numbered from 0 in the order that they spawn, and a number is never used again.
typedef int32_t RoleId;
enum { NOBODY = -1 };

// What others can tell of a body's intent.
typedef enum {
    GAIT_STANDING, // idle: it gives way
    GAIT_FIGHTING, // it holds its ground
    GAIT_WALKING,
    GAIT_WAITING, // it would walk, but is blocked
} Gait;

typedef struct {
    Vec2 at;
    RoleId id;
    uint16_t faction;
    Angle facing;
    uint8_t gait;
} Body;

// The grid wraps round, and has about as many cells as there are bodies, so an empty map is free.
typedef struct {
    ARRAY(Body) bodies;
    ARRAY(int32_t) starts; // where each cell's bodies begin, and the end of the last
    int32_t column_bits, row_bits;
} Crowd;

void crowd_sort(Crowd *crowd, const Body *bodies, const RoleId *ids, int32_t count,
                int32_t map_width, int32_t map_height);
void crowd_free(Crowd *crowd);

typedef struct {
    const Crowd *crowd;
    const Body *next, *end;
    Vec2 centre;
    float range_squared;
    int32_t first_column, columns, row, last_row;
    int32_t wrapped; // columns of this row still to visit, from its start
} CrowdScan;

// Visits the bodies whose centres are within the range, inclusive: call crowd_next until NULL.
static inline CrowdScan crowd_scan(const Crowd *crowd, Vec2 centre, float range) {
    int32_t left = (int32_t)max_f(centre.x - range, 0), top = (int32_t)max_f(centre.y - range, 0);
    int32_t right = (int32_t)(centre.x + range), bottom = (int32_t)(centre.y + range);
    return (CrowdScan){
        .crowd = crowd,
        .centre = centre,
        .range_squared = range * range,
        .first_column = left & ((1 << crowd->column_bits) - 1),
        .columns = min_i(right - left + 1, 1 << crowd->column_bits),
        .row = top - 1,
        .last_row = min_i(bottom, top + (1 << crowd->row_bits) - 1),
    };
}

static inline const Body *crowd_next(CrowdScan *scan) {
    const Crowd *crowd = scan->crowd;
    for (;;) {
        while (scan->next != scan->end) {
            const Body *body = scan->next++;
            if (vec_distance_squared(body->at, scan->centre) <= scan->range_squared) return body;
        }
        int32_t first = 0, end = scan->wrapped;
        scan->wrapped = 0;
        if (end == 0) {
            if (++scan->row > scan->last_row) return NULL;
            first = scan->first_column;
            end = min_i(first + scan->columns, 1 << crowd->column_bits);
            scan->wrapped = first + scan->columns - end;
        }
        const int32_t *starts = crowd->starts.items +
                                ((scan->row & ((1 << crowd->row_bits) - 1)) << crowd->column_bits);
        scan->next = crowd->bodies.items + starts[first];
        scan->end = crowd->bodies.items + starts[end];
    }
}
