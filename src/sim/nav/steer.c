#include "sim/nav/steer.h"

#include "sim/nav/walk.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NEIGHBOURS = 32,
    SWERVES = 4,
    WIDE_SWERVES = 6,                       // round bodies that are there to stay
    FAN = 2 * WIDE_SWERVES,                 // left ones, then right ones
    STUCK_TICKS = TICKS_A_SECOND * 4 / 5,   // then allies trade places
    LEADER_STUCK_TICKS = TICKS_A_SECOND / 5 // the player has less patience
};

#define MELEE_GAP 1.5f
#define BRUSH 0.92f // a body that it would only brush is not in the way

// Swerves in steps of 24 degrees.
static const float FAN_AHEAD[FAN] = {0.9135f, 0.6691f, 0.3090f, -0.1045f, -0.5f, -0.8090f,
                                     0.9135f, 0.6691f, 0.3090f, -0.1045f, -0.5f, -0.8090f};
static const float FAN_ASIDE[FAN] = {-0.4067f, -0.7431f, -0.9511f, -0.9945f, -0.8660f, -0.5878f,
                                     0.4067f,  0.7431f,  0.9511f,  0.9945f,  0.8660f,  0.5878f};

typedef struct {
    const Body *body;
    float ahead, aside; // to the right
    float touching;
} Neighbour;

typedef struct {
    World *world;
    RoleId self;
    Vec2 at, point, direction;
    Neighbour neighbours[MOST_NEIGHBOURS];
    int32_t count;
    int32_t barred[FAN];
} Surroundings;

static void look_round(Surroundings *around, World *world, RoleId self, Vec2 point, RoleId quarry) {
    around->world = world;
    around->self = self;
    around->at = role_at(world, self);
    around->point = point;
    around->direction = vec_direction(around->at, point);
    around->count = 0;
    CrowdScan scan;
    crowd_scan(&scan, &world->crowd, around->at,
               PROBE + (role_size(world, self) + world->widest) / 2);
    for (const Body *body; around->count < MOST_NEIGHBOURS && (body = crowd_next(&scan));) {
        Vec2 offset = vec_sub(body->at, around->at);
        around->neighbours[around->count] = (Neighbour){body, vec_dot(offset, around->direction),
                                                        vec_cross(around->direction, offset),
                                                        roles_touch_at(world, self, body->id)};
        around->count += (body->id != self) & (body->id != quarry);
    }
}

// One that walks ahead at the same pace clears the way by itself.
static bool leads_the_way(const Surroundings *around, const Body *body) {
    return body->gait == GAIT_WALKING &&
           abs(angle_between(angle_of(around->direction), body->facing)) < 56 &&
           role_speed(around->world, body->id) >= role_speed(around->world, around->self);
}

// The first body that it would meet within `probe` tiles, or NULL.
static const Neighbour *first_in_way(const Surroundings *around, float probe) {
    const Neighbour *first = NULL;
    for (int32_t i = 0; i < around->count; i++) {
        const Neighbour *other = &around->neighbours[i];
        float overlap = other->touching * other->touching * BRUSH - other->aside * other->aside;
        float gap = other->ahead - sqrtf(max_f(overlap, 0));
        if (min_f(min_f(other->ahead, overlap), probe - gap) <= 0 ||
            leads_the_way(around, other->body))
            continue;
        probe = gap;
        first = other;
    }
    return first;
}

// With no branches, so that the compiler tries several swerves at once.
static void find_barred_swerves(Surroundings *around) {
    int32_t barred[FAN] = {0};
    for (int32_t i = 0; i < around->count; i++) {
        Neighbour other = around->neighbours[i];
        float spare = other.ahead * other.ahead + other.aside * other.aside -
                      other.touching * other.touching * BRUSH;
        // It meets a body whose centre lies further than this along the swerve.
        const float probe = PROBE * 0.9f;
        float least = spare <= probe * probe ? sqrtf(max_f(spare, 0)) : (spare / probe + probe) / 2;
        for (int32_t way = 0; way < FAN; way++)
            barred[way] |= other.ahead * FAN_AHEAD[way] + other.aside * FAN_ASIDE[way] > least;
    }
    memcpy(around->barred, barred, sizeof barred);
}

static void set_off(const Surroundings *around, Vec2 aim, bool on_route) {
    World *world = around->world;
    Motion *motion = &world->motions[around->self];
    motion->aim = aim;
    motion->on_route = on_route;
    motion->rush = 0;
    motion->until = world->tick + TICKS_A_FRAME;
    motion->last_at = around->at;
    world->pulses[around->self].moving = true;
    world->bodies[around->self].gait = motion->blocked_since == NONE ? GAIT_WALKING : GAIT_WAITING;
    world->bodies[around->self].facing = angle_of(around->direction);
}

// Progress is ground gained toward the point during the last frame. True if it could not move at
// all.
static bool note_progress(const Surroundings *around) {
    World *world = around->world;
    Motion *motion = &world->motions[around->self];
    int32_t set_off_at = motion->until - TICKS_A_FRAME;
    if (!world->pulses[around->self].moving || set_off_at >= world->tick) return false;
    float full =
        min_f(role_speed(world, around->self) * (float)(world->tick - set_off_at) / TICKS_A_SECOND,
              PROBE);
    Vec2 moved = vec_sub(around->at, motion->last_at);
    bool gains = vec_dot(moved, around->direction) >= full * 0.6f;
    if (!gains && motion->blocked_since == NONE) {
        motion->blocked_since = set_off_at;
        motion->blocked_at = around->at;
    }
    // Winning back ground that it gave up is no progress, or it could pace for ever unnoticed.
    if (gains && vec_dot(vec_sub(around->at, motion->blocked_at), around->direction) >= full * 0.6f)
        motion->blocked_since = NONE;
    return vec_dot(moved, moved) < full * full / 100;
}

// Stuck fast, it asks all round it for a little room.
static void ask_for_room(const Surroundings *around) {
    World *world = around->world;
    for (const Neighbour *other = around->neighbours; other < around->neighbours + around->count;
         other++) {
        const Body *body = other->body;
        if (body->gait != GAIT_WAITING || roles_are_hostile(world, around->self, body->id))
            continue;
        Vec2 step = vec_scale(vec_direction(around->at, body->at), TOUCHING);
        ARRAY_PUSH(&world->nudges, (Nudge){around->self, body->id, step, NUDGE_ASKS});
    }
}

// It must still have its way open from there, or it would pace at the mouth of a door.
static bool try_swerve(const Surroundings *around, int32_t side, int32_t swerve) {
    int32_t way = (side > 0 ? WIDE_SWERVES : 0) + swerve - 1;
    if (around->barred[way]) return false;
    const NavGrid *grid = role_grid(around->world, around->self);
    Vec2 direction = vec_turn(around->direction, (Vec2){FAN_AHEAD[way], FAN_ASIDE[way]});
    Vec2 aim = vec_along(around->at, direction, PROBE);
    Vec2 onward = vec_mix(aim, around->point, min_f(1.5f / vec_distance(aim, around->point), 1));
    if (!nav_can_walk(grid, around->at, aim) || !nav_can_walk(grid, aim, onward)) return false;
    around->world->motions[around->self].side = (int16_t)side;
    set_off(around, aim, false);
    return true;
}

// Once it has begun to go round on one side it keeps to it, so it never paces in a hollow.
static bool go_round(const Surroundings *around, int32_t nearer_side, int32_t swerves) {
    int32_t side = around->world->motions[around->self].side;
    for (int32_t swerve = 1; swerve <= (side ? swerves : SWERVES); swerve++) {
        if (try_swerve(around, side ? side : nearer_side, swerve)) return true;
        if (!side && try_swerve(around, -nearer_side, swerve)) return true;
    }
    return false;
}

// One that fights from afar, or only watches, loses nothing by stepping aside.
static bool stands_off(const World *world, RoleId role) {
    RoleId target = world->pulses[role].target;
    return target == NOBODY || !vec_within(role_at(world, role), role_at(world, target),
                                           roles_touch_at(world, role, target) + MELEE_GAP);
}

static bool gives_way(const Surroundings *around, const Body *other) {
    const World *world = around->world;
    if (roles_are_hostile(world, around->self, other->id)) return false;
    bool is_rooted = role_def(world, other->id)->speed == 0;
    if (around->self == world->leader)
        return !is_rooted || roles_are_allies(world, around->self, other->id);
    if (is_rooted) return false;
    if (other->gait == GAIT_STANDING) return true;
    if (other->gait == GAIT_FIGHTING)
        return walk_blocked_ticks(world, around->self) >= STUCK_TICKS / 2 &&
               stands_off(world, other->id);
    return abs(angle_between(angle_of(around->direction), other->facing)) > 84;
}

// Two that want the same spot to fight from would trade it for ever.
static bool may_take_place_of(const Surroundings *around, const Body *other) {
    const World *world = around->world;
    return other->gait != GAIT_FIGHTING || around->self == world->leader ||
           world->pulses[around->self].target == NOBODY ||
           role_def(world, around->self)->attack_range < role_def(world, other->id)->attack_range;
}

// Each takes one side of a narrow way. If that fails too, they trade places.
static void squeeze_past(const Surroundings *around, const Neighbour *other, int32_t side) {
    World *world = around->world;
    Vec2 aside = vec_scale(vec_right(around->direction), (float)side);
    int32_t patience = around->self == world->leader ? LEADER_STUCK_TICKS : STUCK_TICKS;
    bool stuck = walk_blocked_ticks(world, around->self) >= patience &&
                 may_take_place_of(around, other->body);
    Vec2 step =
        vec_along(vec_scale(around->direction, other->body->gait == GAIT_FIGHTING ? PROBE : 0.1f),
                  aside, -other->touching);
    ARRAY_PUSH(&world->nudges,
               (Nudge){around->self, other->body->id, step, stuck ? NUDGE_INSISTS : NUDGE_ASKS});
    set_off(around, vec_add(vec_along(around->at, around->direction, 0.4f), vec_scale(aside, 0.3f)),
            false);
}

// Away from the body's middle; to the right if it is dead ahead, so that two who meet agree.
static int32_t nearer_side(const Neighbour *other) {
    return other->aside > 0.03f ? -1 : 1;
}

bool steer_toward(World *world, RoleId self, Vec2 point, RoleId quarry) {
    Surroundings around;
    look_round(&around, world, self, point, quarry);
    if (note_progress(&around)) ask_for_room(&around);
    Motion *motion = &world->motions[self];
    float distance = vec_distance(around.at, point);
    const Neighbour *other = first_in_way(&around, min_f(PROBE, distance));
    motion->blocker = other ? other->body->id : NOBODY;
    if (!other) {
        motion->side = 0;
        set_off(&around, point, true);
        return true;
    }
    bool queues = other->body->gait == GAIT_WAITING;
    bool fills_the_goal = quarry == NOBODY && vec_within(other->body->at, point, other->touching) &&
                          walk_is_near_end(world, self, distance + 1);
    if (!fills_the_goal) {
        find_barred_swerves(&around);
        if (go_round(&around, nearer_side(other), queues ? SWERVES : WIDE_SWERVES)) return true;
        if (gives_way(&around, other->body)) {
            squeeze_past(&around, other, nearer_side(other));
            return true;
        }
    }
    if (self == world->leader ||
        !vec_within(around.at, other->body->at, other->touching + TOUCHING)) {
        set_off(&around, point, true); // to close up the queue
        return true;
    }
    if (queues) ARRAY_PUSH(&world->nudges, (Nudge){self, other->body->id, {0, 0}, NUDGE_JAMMED});
    Random random = world_random(world, self, DRAW_TURNS);
    if (random_below(&random, 4) == 0) motion->side = 0;
    return false;
}

void steer_by_hand(World *world, RoleId self, Vec2 direction) {
    Surroundings around;
    Vec2 point = vec_along(role_at(world, self), direction, 2 + role_def(world, self)->speed);
    look_round(&around, world, self, point, NOBODY);
    note_progress(&around);
    find_barred_swerves(&around);
    const Neighbour *other = first_in_way(&around, TOUCHING);
    if (other && try_swerve(&around, nearer_side(other), 3)) return;
    if (other && gives_way(&around, other->body))
        squeeze_past(&around, other, nearer_side(other));
    else
        set_off(&around, point, false);
}
