#include "sim/ai/approach.h"

#include "sim/ai/senses.h"
#include "sim/nav/walk.h"

// The ring of spots round a target is cut into 64 sectors, one bit each.
enum { SECTORS = 64, SECTOR_STEPS = 256 / SECTORS, DIRECT_SECTORS = 5, DITHER_SECTORS = 12 };

#define SECTORS_A_RADIAN (SECTORS / 6.2832f)
#define CHOOSING_RANGE 1.6f // further than this from the ring, it only heads for the target
#define WIDEST_RING 2.5f    // beyond touching; a wider ring has room wherever it is met
#define ELBOW_ROOM 0.58f    // kept while there is space: enough for one more to fit in later

typedef struct {
    Vec2 centre;
    float radius;
    uint64_t cramped, taken;
} Ring;

// Those within `gap` of a body that stands this far from the centre, toward the sector `middle`.
static uint64_t sectors_near(const Ring *ring, float distance, float middle, float gap) {
    float off = distance - ring->radius;
    float half =
        sqrtf(max_f(gap * gap - off * off, 0) / (ring->radius * distance)) * SECTORS_A_RADIAN;
    int32_t first = floor_i(middle - half) + 1;
    int32_t count = clamp_i(floor_i(middle + half) - first + 1, 0, SECTORS - 1);
    uint64_t run = ((uint64_t)1 << count) - 1;
    return run << (first & 63) | run >> (-first & 63);
}

static void mark_neighbours(const World *world, RoleId self, RoleId target, Ring *ring) {
    CrowdScan scan;
    crowd_scan(&scan, &world->crowd, ring->centre, ring->radius + world->widest);
    for (const Body *body; (body = crowd_next(&scan));) {
        // One on the move will be gone by the time that this one gets there.
        if ((body->id == self) | (body->id == target) | (body->gait >= GAIT_WALKING)) continue;
        float touching = roles_touch_at(world, self, body->id);
        float distance = vec_distance(body->at, ring->centre);
        float middle = (float)angle_of(vec_sub(body->at, ring->centre)) / SECTOR_STEPS;
        ring->taken |= sectors_near(ring, distance, middle, touching);
        ring->cramped |= sectors_near(ring, distance, middle, touching + ELBOW_ROOM);
    }
}

static Vec2 ring_spot(const Ring *ring, int32_t sector, float beyond) {
    return vec_along(ring->centre, angle_vector((Angle)(sector * SECTOR_STEPS)),
                     ring->radius + beyond);
}

static bool is_open(const World *world, RoleId self, const Ring *ring, uint64_t barred,
                    int32_t sector) {
    if (barred >> (sector & 63) & 1) return false;
    Vec2 spot = ring_spot(ring, sector, 0);
    return nav_can_walk(role_grid(world, self), spot, vec_mix(spot, ring->centre, 0.3f)) &&
           senses_line_is_open(world, spot, ring->centre);
}

// How many sectors to turn for a spot that is not barred. False if all are. One that is already
// circling goes on the same way unless the other is much shorter, or it would dither.
static bool find_turn(const World *world, RoleId self, const Ring *ring, uint64_t barred,
                      int32_t bearing, int32_t *turn) {
    const Body *body = &world->bodies[self];
    int32_t heading = angle_between((Angle)(bearing * SECTOR_STEPS), body->facing);
    int32_t way = heading >= 0 ? 1 : -1;
    int32_t handicap = body->gait >= GAIT_WALKING && heading * way < 112 ? DITHER_SECTORS : 0;
    for (int32_t i = 0; i <= (SECTORS + handicap) / 2 && ~barred; i++) {
        if (is_open(world, self, ring, barred, bearing + (*turn = way * i))) return true;
        if (i > handicap &&
            is_open(world, self, ring, barred, bearing + (*turn = -way * (i - handicap))))
            return true;
    }
    return false;
}

void approach_target(World *world, RoleId self, RoleId target) {
    Vec2 at = role_at(world, self);
    float touching = roles_touch_at(world, self, target);
    float range = senses_stretch(world, self, target, senses_attack_range(role_def(world, self)));
    Ring ring = {.centre = role_at(world, target), .radius = range - 0.06f};
    const NavGrid *grid = role_grid(world, self);
    float distance = vec_distance(at, ring.centre);
    Vec2 nearest = vec_mix(ring.centre, at, min_f(ring.radius / distance, 1));
    if (distance > ring.radius + CHOOSING_RANGE || ring.radius > touching + WIDEST_RING ||
        distance <= range || !nav_can_walk(grid, at, nearest) ||
        !senses_line_is_open(world, nearest, ring.centre)) {
        walk_toward(world, self, ring.centre, target);
        return;
    }

    // Two that run at each other go half the way each, or they would end up nose to nose.
    if (world->pulses[target].target == self && world->bodies[target].gait == GAIT_WALKING &&
        distance < ring.radius + 1) {
        walk_toward(world, self, vec_mix(at, nearest, 0.55f), target);
        return;
    }
    mark_neighbours(world, self, target, &ring);
    int32_t bearing = (angle_of(vec_sub(at, ring.centre)) + SECTOR_STEPS / 2) / SECTOR_STEPS, turn;
    if (!find_turn(world, self, &ring, ring.cramped, bearing, &turn) &&
        !find_turn(world, self, &ring, ring.taken, bearing, &turn)) {
        walk_wait(world, self, ring.centre);
        return;
    }
    // A spot further round is reached by circling behind those that already stand on the ring.
    int32_t stride = clamp_i(turn, -DIRECT_SECTORS, DIRECT_SECTORS);
    Vec2 spot = ring_spot(&ring, bearing + stride, stride == turn ? 0 : touching + 0.15f);
    walk_toward(world, self, nav_can_walk(grid, at, spot) ? spot : nearest, target);
}
