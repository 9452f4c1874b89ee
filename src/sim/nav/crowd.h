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
    GAIT_WAITING, // it would walk, but is getting no nearer
} Gait;

typedef struct {
    Vec2 at;
    RoleId id;
    uint16_t faction;
    Angle facing;
    uint8_t gait;
} Body;

// Factions share its bits, so it can tell for sure only that one is absent.
typedef uint32_t FactionSet;

static inline FactionSet faction_set(int32_t faction) {
    return (FactionSet)1 << (faction & 31);
}

// The grid wraps round, and has about as many cells as there are bodies, so an empty map is free.
typedef struct {
    ARRAY(Body) bodies;
    ARRAY(float) xs, ys;      // the same bodies' places again, to be compared four at a time
    ARRAY(int32_t) starts;    // where each cell's bodies begin, and the end of the last
    ARRAY(FactionSet) blocks; // who is in each square of 8 by 8 cells
    int32_t column_bits, row_bits;
} Crowd;

void crowd_sort(Crowd *crowd, const Body *bodies, const RoleId *ids, int32_t count,
                int32_t map_width, int32_t map_height);
void crowd_free(Crowd *crowd);

// False if none of these factions can be within the range. It saves a scan deep inside an army.
bool crowd_may_hold(const Crowd *crowd, Vec2 centre, float range, FactionSet factions);

enum { CROWD_BATCH = 64 };

typedef struct {
    const Crowd *crowd;
    Vec2 centre;
    float range_squared;
    int32_t first_column, columns, row, last_row;
    int32_t wrapped; // columns of this row still to visit, from its start
    int32_t next, end;
    int32_t taken, count;
    int32_t batch[CROWD_BATCH + 5];
} CrowdScan;

// Visits the bodies whose centres are within the range, inclusive: call crowd_next until NULL.
static inline void crowd_scan(CrowdScan *scan, const Crowd *crowd, Vec2 centre, float range) {
    int32_t left = (int32_t)max_f(centre.x - range, 0), top = (int32_t)max_f(centre.y - range, 0);
    int32_t right = (int32_t)(centre.x + range), bottom = (int32_t)(centre.y + range);
    scan->crowd = crowd;
    scan->centre = centre;
    scan->range_squared = range * range;
    scan->first_column = left & ((1 << crowd->column_bits) - 1);
    scan->columns = min_i(right - left + 1, 1 << crowd->column_bits);
    scan->row = top;
    scan->last_row = min_i(bottom, top + (1 << crowd->row_bits) - 1);
    scan->wrapped = scan->taken = scan->count = scan->next = scan->end = 0;
}

// False when there are no more.
bool crowd_refill(CrowdScan *scan);

static inline const Body *crowd_next(CrowdScan *scan) {
    if (scan->taken == scan->count && (scan->row > scan->last_row || !crowd_refill(scan)))
        return NULL;
    return &scan->crowd->bodies.items[scan->batch[scan->taken++]];
}

// The same, for only the factions that are flagged.
const Body *crowd_refill_with(CrowdScan *scan, const uint8_t *factions);
static inline const Body *crowd_next_of(CrowdScan *scan, const uint8_t *factions) {
    return scan->taken < scan->count ? crowd_next(scan) : crowd_refill_with(scan, factions);
}
