// A step is limited by straight lines: each wall beside it, and the line halfway to each neighbour.
// Since the neighbour keeps to its own half too, no two bodies can meet, whoever moves first and
// however hard a crowd presses.
#include "sim/nav/move.h"

#include "sim/nav/walk.h"

#include <float.h>

// Only the eight cells round a body are checked, so a fast one takes several steps a tick.
#define LONGEST_STEP 0.3f

enum { MOST_LIMITS = 40 };

// A step may go at most `room` in the direction `toward`.
typedef struct {
    Vec2 toward;
    float room;
} Limit;

typedef struct {
    Limit items[MOST_LIMITS + 1];
    int32_t count;
} Limits;

static void limit_step(Limits *limits, Vec2 toward, float room, float length) {
    limits->items[limits->count] = (Limit){toward, max_f(room, 0)};
    limits->count += (room < length) & (limits->count < MOST_LIMITS);
}

static void limit_by_walls(Limits *limits, const NavGrid *grid, Vec2 at, float length) {
    Cell cell = nav_cell_at(grid, at);
    if (nav_is_in_the_open(grid, cell)) return;
    uint32_t rows[3]; // three cells of each, left to right
    for (int32_t i = 0; i < 3; i++)
        rows[i] = bit_grid_run(&grid->rows, cell.x - 1, cell.y - 1 + i) & 7;

    Vec2 off = vec_sub(at, nav_cell_centre(grid, cell));
    for (int32_t side = -1; side <= 1; side += 2) {
        float way = (float)side, gap_x = 0.5f - way * off.x, gap_y = 0.5f - way * off.y;
        bool wall_x = rows[1] >> (1 + side) & 1;
        if (wall_x) limit_step(limits, (Vec2){way, 0}, gap_x - WALL_CLEARANCE, length);
        if (rows[1 + side] & 2) limit_step(limits, (Vec2){0, way}, gap_y - WALL_CLEARANCE, length);
        for (int32_t row = 0; row <= 2 && !wall_x; row += 2) {
            if (!(rows[row] >> (1 + side) & 1) || rows[row] & 2) continue;
            Vec2 corner = {way * 0.5f, (float)(row - 1) * 0.5f};
            limit_step(limits, vec_direction(off, corner),
                       vec_distance(off, corner) - WALL_CLEARANCE, length);
        }
    }
}

static void limit_by_bodies(Limits *limits, const World *world, RoleId self, float length) {
    Vec2 at = role_at(world, self);
    CrowdScan scan;
    crowd_scan(&scan, &world->crowd, at, (role_size(world, self) + world->widest) / 2 + 2 * length);
    for (const Body *body; (body = crowd_next(&scan));) {
        if (body->id == self) continue;
        float distance = vec_distance(at, body->at);
        limit_step(limits, vec_scale(vec_sub(body->at, at), 1 / distance),
                   (distance - roles_touch_at(world, self, body->id)) / 2, length);
    }
}

// The step nearest to the one wished for that keeps to every limit. Standing still always does.
static Vec2 nearest_allowed(const Limits *limits, Vec2 wish) {
    Vec2 step = wish;
    for (int32_t i = 0; i < limits->count; i++) {
        Limit limit = limits->items[i];
        if (vec_dot(step, limit.toward) <= limit.room) continue;
        Vec2 base = vec_scale(limit.toward, limit.room), along = vec_right(limit.toward);
        float low = -FLT_MAX, high = FLT_MAX;
        for (int32_t j = 0; j < i; j++) {
            float rate = vec_dot(along, limits->items[j].toward);
            float spare = limits->items[j].room - vec_dot(base, limits->items[j].toward);
            if (rate > 1e-6f) high = min_f(high, spare / rate);
            if (rate < -1e-6f) low = max_f(low, spare / rate);
        }
        if (low > high) return (Vec2){0}; // only by rounding
        step = vec_along(base, along, clamp_f(vec_dot(wish, along), low, high));
    }
    return vec_dot(step, step) <= vec_dot(wish, wish) * 1.01f ? step : (Vec2){0};
}

static void take_step(World *world, RoleId self, float length) {
    Motion *motion = &world->motions[self];
    Vec2 at = role_at(world, self);
    if (motion->on_route && vec_within(at, motion->aim, length / 2))
        walk_pass_corner(world, self, &motion->aim);
    float distance = vec_distance(at, motion->aim);
    Vec2 wish = vec_sub(motion->aim, at);
    if (distance > length) wish = vec_scale(wish, length / distance);

    Limits limits;
    limits.count = 0;
    limit_by_walls(&limits, role_grid(world, self), at, length);
    limit_by_bodies(&limits, world, self, length);
    if (limits.count < MOST_LIMITS)
        world->bodies[self].at = vec_add(at, nearest_allowed(&limits, wish));
}

// Keeps in the list only those that have further to go on this tick, and returns how many.
static int32_t step_all(World *world, RoleId *movers, int32_t count, float so_far) {
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        RoleId self = movers[i];
        if (i + 4 < count) {
            __builtin_prefetch(&world->motions[movers[i + 4]]);
            __builtin_prefetch(&world->bodies[movers[i + 4]]);
        }
        world->pulses[self].moving = world->tick < world->motions[self].until;
        float left = role_speed(world, self) / TICKS_A_SECOND - so_far;
        if (!world->pulses[self].moving || left <= 0) continue;
        take_step(world, self, min_f(left, LONGEST_STEP));
        if (left > LONGEST_STEP) movers[kept++] = self;
    }
    return kept;
}

void move_bodies(World *world) {
    RoleId *movers = world_scratch_list(world);
    int32_t count = 0;
    for (int32_t i = 0; i < world->crowd.bodies.count;
         i++) { // by place, so that neighbours are at hand
        movers[count] = world->crowd.bodies.items[i].id;
        count += world->pulses[movers[count]].moving;
    }
    for (int32_t steps = 0; (count = step_all(world, movers, count, (float)steps * LONGEST_STEP));
         steps++)
        world_sort_crowd(world);
}
