// One tick, phase by phase.
#include "sim/world.h"

#include "sim/ai/hate.h"
#include "sim/ai/mind.h"
#include "sim/ai/orders.h"
#include "sim/ai/reactions.h"
#include "sim/combat/blows.h"
#include "sim/combat/missiles.h"
#include "sim/combat/skill_effects.h"
#include "sim/nav/give_way.h"
#include "sim/nav/move.h"

#include "sim/nav/walk.h"
#include "sim/story/doors.h"
#include "sim/story/goals.h"
#include "sim/story/triggers.h"

// How far the leader may stray before the far sleepers are looked at again.
#define ACTIVE_SLACK 6.0f

static bool has_sleepers(const World *world) {
    return world->leader != NOBODY && world->scenario->wake_range > 0;
}

// Sleepers don't move, so only the leader's own steps can bring one into play. Those that a waking
// role could see or bump stay active, asleep.
static void gather_active(World *world) {
    bool all = !has_sleepers(world);
    Vec2 centre = all ? (Vec2){0} : role_at(world, world->leader);
    if (world->tick > 0 && vec_within(centre, world->active_centre, ACTIVE_SLACK)) return;
    float wakeable = world->scenario->wake_range + ACTIVE_SLACK, range = 0;
    for (RoleId role = 0; role < world->role_count && !all; role++)
        if (vec_within(role_at(world, role), centre, wakeable + ACTIVE_SLACK))
            range = max_f(range, role_def(world, role)->sight_range);
    range += wakeable + ACTIVE_SLACK + world->widest;
    world->active_centre = centre;
    world->active.count = 0;
    for (RoleId role = 0; role < world->role_count; role++)
        if ((all || vec_within(role_at(world, role), centre, range)) && role_is_alive(world, role))
            ARRAY_PUSH(&world->active, role);
}

static void wake_and_sleep(World *world) {
    if (!has_sleepers(world)) return;
    Vec2 centre = role_at(world, world->leader);
    for (int32_t i = 0; i < world->active.count; i++) {
        RoleId role = world->active.items[i];
        Pulse *pulse = &world->pulses[role];
        pulse->asleep = (pulse->asleep && world->minds[role].held) ||
                        !vec_within(role_at(world, role), centre, world->scenario->wake_range);
        pulse->moving &= !pulse->asleep;
    }
}

// Who is due is as good as random, so they are listed without a branch first.
static void fire_triggers(World *world) {
    int32_t phase = world->tick % TICKS_A_SECOND, count = 0;
    RoleId *due = world_scratch_list(world);
    for (int32_t i = 0; i < world->active.count; i++) {
        const Pulse *pulse = &world->pulses[due[count] = world->active.items[i]];
        count += (pulse->asleep == false) &
                 ((pulse->phase == phase) | (pulse->next_frame <= world->tick));
    }
    for (int32_t i = 0; i < count; i++) {
        const Pulse *pulse = &world->pulses[due[i]];
        if (pulse->phase == phase) mind_on_interval(world, due[i]);
        if (pulse->next_frame <= world->tick) mind_on_frame(world, due[i]);
    }
}

void world_sweep(World *world) {
    if (world->someone_hid) hate_wipe_the_hidden(world);
    int32_t kept = 0;
    for (int32_t i = 0; i < world->active.count; i++) {
        RoleId role = world->active.items[i];
        if (!role_is_alive(world, role)) continue;
        world->active.items[kept++] = role;
        RoleId target = world->pulses[role].target;
        if (!role_is_in_play(world, target == NOBODY ? role : target))
            mind_drop_the_fallen(world, role);
    }
    world->active.count = kept;
    world->someone_left = world->someone_hid = false;
}

// Minds answer only once every blow of the tick has landed, so the fallen don't.
static void settle_blows(World *world) {
    skill_effects_apply(world);
    blows_land(world);
    if (world->someone_left) world_sweep(world);
    for (int32_t i = 0; i < world->blows.count; i++)
        reactions_on_struck(world, world->blows.items[i]);
    world->blows.count = 0;
    for (int32_t i = 0; i < world->menaces.count; i++)
        reactions_on_menace(world, world->menaces.items[i]);
    world->menaces.count = 0;
}

void world_find_crowd(World *world) {
    gather_active(world);
    wake_and_sleep(world);
    world_sort_crowd(world);
}

void world_step(World *world, const Order *orders, int32_t order_count) {
    world->events.count = 0;
    world_find_crowd(world);

    orders_follow_script(world);
    for (int32_t i = 0; i < order_count; i++)
        orders_give(world, orders[i]);
    fire_triggers(world);
    walk_plan_routes(world);
    move_bodies(world);
    give_way(world);

    missiles_fly(world);
    settle_blows(world);
    triggers_check(world);
    doors_move(world);
    goals_check(world);
    world->tick++;
}
