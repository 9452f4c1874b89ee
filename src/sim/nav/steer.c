#include "sim/nav/steer.h"

#include "sim/nav/walk.h"

#include <stdlib.h>

enum {
    MOST_NEIGHBOURS = 32,
    SWERVES = 4,
    SWERVE_STEP = 17,                       // of Angle: 24 degrees
    ASIDE_TICKS = 4,                        // how long a role steps aside for
    STUCK_TICKS = TICKS_A_SECOND * 4 / 5,   // then allies trade places
    LEADER_STUCK_TICKS = TICKS_A_SECOND / 5 // the player has less patience
};

#define PROBE 0.6f    // tiles ahead that must be free of bodies
#define TOUCHING 0.2f // a gap smaller than this is as good as none

typedef struct {
    const Body *body;
    Vec2 offset;
    float touching;
} Neighbour;

typedef struct {
    World *world;
    RoleId self;
    Vec2 at, direction;
    Neighbour neighbours[MOST_NEIGHBOURS];
    int32_t count;
} Surroundings;

static bool heads_along(const Body *body, Vec2 direction) {
    return abs(angle_between(angle_of(direction), body->facing)) < 56;
}

static void look_round(Surroundings *around, RoleId quarry, float probe) {
    const World *world = around->world;
    float speed = role_def(world, around->self)->speed;
    CrowdScan scan = crowd_scan(&world->crowd, around->at,
                                probe + (role_size(world, around->self) + world->widest) / 2);
    around->count = 0;
    for (const Body *body; around->count < MOST_NEIGHBOURS && (body = crowd_next(&scan));) {
        Vec2 offset = vec_sub(body->at, around->at);
        if (body->id == around->self || body->id == quarry ||
            vec_dot(offset, around->direction) < -0.3f)
            continue;
        // One that walks ahead at the same pace clears the way by itself.
        if (body->gait == GAIT_WALKING && heads_along(body, around->direction) &&
            role_def(world, body->id)->speed >= speed)
            continue;
        around->neighbours[around->count++] =
            (Neighbour){body, offset, roles_touch_at(world, around->self, body->id)};
    }
}

// The first body that it would meet, or NULL.
static const Neighbour *first_in_way(const Surroundings *around, Vec2 direction, float probe) {
    const Neighbour *first = NULL;
    for (int32_t i = 0; i < around->count; i++) {
        const Neighbour *other = &around->neighbours[i];
        float ahead = vec_dot(other->offset, direction),
              aside = vec_cross(direction, other->offset);
        float overlap = other->touching * other->touching * 0.92f - aside * aside;
        if (ahead <= 0 || overlap <= 0) continue;
        float gap = ahead - sqrtf(overlap);
        if (gap >= probe) continue;
        probe = gap;
        first = other;
    }
    return first;
}

static void set_off(const Surroundings *around, Vec2 aim, bool on_route) {
    World *world = around->world;
    Motion *motion = &world->motions[around->self];
    motion->aim = aim;
    motion->on_route = on_route;
    motion->until = world->tick + TICKS_A_FRAME;
    motion->last_at = around->at;
    world->pulses[around->self].moving = true;
    world->bodies[around->self].gait = GAIT_WALKING;
    world->bodies[around->self].facing = angle_of(around->direction);
}

// Progress is ground gained toward the point during the last frame.
static void note_progress(const Surroundings *around) {
    World *world = around->world;
    Motion *motion = &world->motions[around->self];
    int32_t set_off_at = motion->until - TICKS_A_FRAME;
    if (world->bodies[around->self].gait != GAIT_WALKING || set_off_at == world->tick) return;
    float full =
        role_def(world, around->self)->speed * (float)(world->tick - set_off_at) / TICKS_A_SECOND;
    float gained = vec_dot(vec_sub(around->at, motion->last_at), around->direction);
    if (gained >= min_f(full * 0.6f, 0.5f))
        motion->blocked_since = NONE;
    else if (motion->blocked_since == NONE)
        motion->blocked_since = set_off_at;
}

static bool try_swerve(const Surroundings *around, int32_t side, int32_t swerve) {
    Vec2 direction =
        vec_turn(around->direction, angle_vector((Angle)(side * swerve * SWERVE_STEP)));
    Vec2 aim = vec_along(around->at, direction, PROBE);
    if (first_in_way(around, direction, PROBE * 0.75f) ||
        !nav_can_walk(role_grid(around->world, around->self), around->at, aim))
        return false;
    around->world->motions[around->self].side = (int16_t)side;
    set_off(around, aim, false);
    return true;
}

// Once it has begun to go round on one side it keeps to it, so it never paces in a hollow.
static bool go_round(const Surroundings *around, int32_t nearer_side) {
    int32_t side = around->world->motions[around->self].side;
    for (int32_t swerve = 1; swerve <= SWERVES; swerve++) {
        if (try_swerve(around, side ? side : nearer_side, swerve)) return true;
        if (!side && try_swerve(around, -nearer_side, swerve)) return true;
    }
    return false;
}

static bool gives_way(const Surroundings *around, const Body *other) {
    const World *world = around->world;
    if (roles_are_hostile(world, around->self, other->id) || role_def(world, other->id)->speed == 0)
        return false;
    if (around->self == world->leader) return true;
    if (other->gait == GAIT_STANDING) return true;
    return other->gait != GAIT_FIGHTING &&
           abs(angle_between(angle_of(around->direction), other->facing)) > 84;
}

// Each takes one side of a narrow way. If that fails too, they trade places.
static void squeeze_past(const Surroundings *around, const Neighbour *other, int32_t side) {
    World *world = around->world;
    Vec2 aside = vec_scale(vec_right(around->direction), (float)side);
    int32_t patience = around->self == world->leader ? LEADER_STUCK_TICKS : STUCK_TICKS;
    bool stuck = walk_blocked_ticks(world, around->self) >= patience;
    Vec2 step = vec_along(vec_scale(around->direction, 0.1f), aside, -other->touching);
    ARRAY_PUSH(&world->nudges, (Nudge){around->self, other->body->id, step, stuck});
    set_off(around, vec_add(vec_along(around->at, around->direction, 0.4f), vec_scale(aside, 0.3f)),
            false);
}

// Away from the body's middle; to the right if it is dead ahead, so that two who meet agree.
static int32_t nearer_side(const Surroundings *around, const Neighbour *other) {
    return vec_cross(around->direction, other->offset) > 0.03f ? -1 : 1;
}

bool steer_toward(World *world, RoleId self, Vec2 point, RoleId quarry) {
    Surroundings around;
    around.world = world;
    around.self = self;
    around.at = role_at(world, self);
    around.direction = vec_direction(around.at, point);
    note_progress(&around);
    look_round(&around, quarry, PROBE);

    Motion *motion = &world->motions[self];
    float distance = vec_distance(around.at, point);
    const Neighbour *other = first_in_way(&around, around.direction, min_f(PROBE, distance));
    if (!other) {
        motion->side = 0;
        set_off(&around, point, true);
        return true;
    }
    float gap = vec_length(other->offset) - other->touching;
    bool covers_point = vec_within(other->body->at, point, other->touching);
    bool at_end = covers_point && walk_is_near_end(world, self, distance + 1);
    if (!at_end && go_round(&around, nearer_side(&around, other))) return true;
    if (!at_end && gives_way(&around, other->body)) {
        squeeze_past(&around, other, nearer_side(&around, other));
        return true;
    }
    // Pressing on closes up a queue. Now and then it also shakes loose a jam in a doorway.
    Random random = world_random(world, self, DRAW_TURNS);
    bool jostles = other->body->gait == GAIT_WAITING && random_below(&random, 4) == 0;
    if (gap > TOUCHING || jostles || self == world->leader) {
        set_off(&around, point, true);
        return true;
    }
    if (random_below(&random, 4) == 0) motion->side = 0;
    return false;
}

void steer_by_hand(World *world, RoleId self, Vec2 direction) {
    Surroundings around = {world, self, role_at(world, self), direction, .count = 0};
    note_progress(&around);
    look_round(&around, NOBODY, PROBE);
    const Neighbour *other = first_in_way(&around, direction, TOUCHING);
    if (other && try_swerve(&around, nearer_side(&around, other), 3)) return;
    if (other && gives_way(&around, other->body))
        squeeze_past(&around, other, nearer_side(&around, other));
    else
        set_off(&around, vec_along(around.at, direction, role_def(world, self)->speed), false);
}

// Between them they hold the same two spots as before, so nobody else is touched.
static bool trade_places(World *world, RoleId a, RoleId b) {
    Vec2 a_at = role_at(world, a), b_at = role_at(world, b);
    if (role_size(world, a) != role_size(world, b) ||
        !vec_within(a_at, b_at, roles_touch_at(world, a, b) + TOUCHING) ||
        vec_dot(vec_sub(b_at, a_at), angle_vector(world->bodies[a].facing)) <= 0 ||
        !nav_can_walk(role_grid(world, a), a_at, b_at))
        return false;
    world->bodies[a].at = b_at;
    world->bodies[b].at = a_at;
    return true;
}

void steer_give_way(World *world) {
    for (int32_t i = 0; i < world->nudges.count; i++) {
        Nudge nudge = world->nudges.items[i];
        if (nudge.stuck && trade_places(world, nudge.from, nudge.to)) continue;
        uint8_t gait = world->bodies[nudge.to].gait;
        if (gait == GAIT_WALKING || world->pulses[nudge.to].asleep) continue;
        Motion *motion = &world->motions[nudge.to];
        motion->aim = vec_add(role_at(world, nudge.to), nudge.step);
        motion->on_route = false;
        motion->until = world->tick + 1 + ASIDE_TICKS;
        world->pulses[nudge.to].moving = true;
    }
    world->nudges.count = 0;
}
