#include "sim/nav/give_way.h"

#include "sim/nav/steer.h"

enum { ASIDE_TICKS = 4 }; // how long a role steps aside for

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

static void step_aside(World *world, RoleId role, Vec2 step) {
    if (world->bodies[role].gait == GAIT_WALKING || world->pulses[role].asleep ||
        world->swings[role].committed)
        return;
    Motion *motion = &world->motions[role];
    motion->last_at = role_at(world, role);
    motion->aim = vec_add(motion->last_at, step);
    motion->on_route = false;
    motion->rush = 0;
    motion->until = world->tick + 1 + ASIDE_TICKS;
    world->pulses[role].moving = true;
}

// Two that wait for each other, as at a door, would wait for ever. By lot, one of them steps back
// and the other goes first.
static void undo_jam(World *world, RoleId self, RoleId other) {
    if (world->motions[other].blocker != self || world->pulses[other].moving) return;
    Random random = world_random(world, self, DRAW_JAM);
    RoleId first = random_below(&random, 2) ? self : other, second = first == self ? other : self;
    Vec2 away = vec_direction(role_at(world, first), role_at(world, second));
    step_aside(world, second,
               vec_scale(vec_sub(away, angle_vector(world->bodies[second].facing)), TOUCHING));
    step_aside(world, first, vec_scale(angle_vector(world->bodies[first].facing), PROBE));
}

void give_way(World *world) {
    for (int32_t i = 0; i < world->nudges.count; i++) {
        Nudge nudge = world->nudges.items[i];
        if (nudge.kind == NUDGE_JAMMED)
            undo_jam(world, nudge.from, nudge.to);
        else if (nudge.kind == NUDGE_ASKS || !trade_places(world, nudge.from, nudge.to))
            step_aside(world, nudge.to, nudge.step);
    }
    world->nudges.count = 0;
}
