#include "sim/ai/refuge.h"

#include <float.h>
#include <stdlib.h>

enum {
    MOST_FOES = 48,
    WAYS_A_SIDE = 4,   // straight ways tried on each side of straight away,
    WAY_SPACING = 15,  // this many steps of Angle apart
    FLOOD_RADIUS = 16, // tiles searched for a way that bends
    FLOOD_SIDE = 2 * FLOOD_RADIUS + 1,
};

#define FOE_REACH 2.0f  // passing nearer than this to a foe is a risk
#define LEAST_GAIN 1.5f // a flight that gains fewer tiles would only be jitter

typedef struct {
    const NavGrid *grid;
    Vec2 at, threat;
    float distance;
    Vec2 foes[MOST_FOES]; // the nearest others, besides the threat
    int32_t foe_count;
    Random random;
} Flight;

static void gather_foes(const World *world, RoleId self, RoleId threat, Flight *flight) {
    const uint8_t *enemies = role_enemies(world, self);
    float range = flight->distance + FOE_REACH;
    CrowdScan scan;
    crowd_scan(&scan, &world->crowd, flight->at, range);
    for (const Body *body; (body = crowd_next_of(&scan, enemies));) {
        if (body->id == threat) continue;
        if (flight->foe_count < MOST_FOES) {
            flight->foes[flight->foe_count++] = body->at;
        } else {
            flight->foe_count = 0;
            range /= 2;
            crowd_scan(&scan, &world->crowd, flight->at, range);
        }
    }
}

// Counts the foes near a straight run, the nearer the more. Those that it leaves behind don't
// count.
static float risk_along(const Flight *flight, Vec2 direction, float length) {
    float risk = 0;
    for (int32_t i = 0; i < flight->foe_count; i++) {
        float ahead = vec_dot(vec_sub(flight->foes[i], flight->at), direction);

        Vec2 nearest = vec_along(flight->at, direction, min_f(ahead, length));
        risk += (float)(ahead >= 0.3f) *
                max_f(0, 1 - vec_distance(nearest, flight->foes[i]) / FOE_REACH);
    }
    return risk;
}

static bool find_straight_way(Flight *flight, Vec2 *refuge) {
    // Already among foes, it will pass as many again to get out.
    float bearable = 0.1f;
    for (int32_t i = 0; i < flight->foe_count; i++)
        if (vec_within(flight->foes[i], flight->at, FOE_REACH)) bearable += 0.7f;

    int32_t away = angle_of(vec_sub(flight->at, flight->threat));
    away += random_below(&flight->random, WAY_SPACING) - WAY_SPACING / 2;
    float length = flight->distance * random_between(&flight->random, 0.85f, 1.1f);
    float needed = vec_distance(flight->at, flight->threat) + LEAST_GAIN, best = -FLT_MAX;
    for (int32_t way = -WAYS_A_SIDE; way <= WAYS_A_SIDE; way++) {
        Vec2 direction = angle_vector((Angle)(away + way * WAY_SPACING));
        Vec2 end = vec_along(flight->at, direction, length);
        float score = random_between(&flight->random, 0, 2.5f) - (float)abs(way);
        if (score <= best || vec_within(end, flight->threat, needed)) continue;
        float risk = risk_along(flight, direction, length);
        score -= 4 * risk;
        if (score <= best || risk > bearable || !nav_can_walk(flight->grid, flight->at, end))
            continue;
        best = score;
        *refuge = end;
    }
    return best > -FLT_MAX;
}

static float gap_to_foes(const Flight *flight, Vec2 at) {
    float least = vec_distance_squared(at, flight->threat);
    for (int32_t i = 0; i < flight->foe_count; i++)
        least = min_f(least, vec_distance_squared(at, flight->foes[i]));
    return sqrtf(least);
}

// Floods out from the role, never much nearer to a foe than it is now, for the safest cell.
static bool find_bending_way(Flight *flight, Vec2 *refuge) {
    static const Cell SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const NavGrid *grid = flight->grid;
    uint8_t steps[FLOOD_SIDE][FLOOD_SIDE] = {0}; // from the role, plus one
    Cell start = nav_cell_at(grid, flight->at), queue[FLOOD_SIDE * FLOOD_SIDE] = {start};
    steps[FLOOD_RADIUS][FLOOD_RADIUS] = 1;
    int32_t most_steps = min_i((int32_t)(flight->distance * 1.2f) + 1, FLOOD_RADIUS);
    float gap_now = gap_to_foes(flight, flight->at), best = -FLT_MAX;
    for (int32_t next = 0, count = 1; next < count; next++) {
        Cell from = queue[next];
        uint8_t so_far = steps[from.y - start.y + FLOOD_RADIUS][from.x - start.x + FLOOD_RADIUS];
        for (int32_t side = 0; side < COUNT_OF(SIDES) && so_far <= most_steps; side++) {
            Cell cell = {(int16_t)(from.x + SIDES[side].x), (int16_t)(from.y + SIDES[side].y)};
            uint8_t *mark =
                &steps[cell.y - start.y + FLOOD_RADIUS][cell.x - start.x + FLOOD_RADIUS];
            if (*mark || bit_grid_get(&grid->rows, cell.x, cell.y)) continue;
            *mark = (uint8_t)(so_far + 1);
            Vec2 centre = nav_cell_centre(grid, cell);
            float gap = gap_to_foes(flight, centre);
            if (gap < max_f(0.65f * gap_now, 0.6f)) continue;
            queue[count++] = cell;
            float score = gap + random_between(&flight->random, 0, 1);
            if (gap < gap_now + LEAST_GAIN || score <= best) continue;
            best = score;
            *refuge = centre;
        }
    }
    return best > -FLT_MAX;
}

bool refuge_find(const World *world, RoleId self, RoleId threat, Vec2 *refuge) {
    const RoleDef *def = role_def(world, self);
    Flight flight = {
        .grid = role_grid(world, self),
        .at = role_at(world, self),
        .threat = role_at(world, threat),
        .distance = max_f(def->sight_range, def->least_flight),
        .random = world_random(world, self, DRAW_FLIGHT),
    };
    gather_foes(world, self, threat, &flight);
    return find_straight_way(&flight, refuge) || find_bending_way(&flight, refuge);
}
