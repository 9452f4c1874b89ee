#include "sim/ai/errands.h"

#include "sim/ai/deeds.h"
#include "sim/ai/mind.h"
#include "sim/ai/movements.h"
#include "sim/ai/orders.h"
#include "sim/ai/reactions.h"
#include "sim/ai/refuge.h"
#include "sim/ai/senses.h"
#include "sim/nav/steer.h"
#include "sim/nav/walk.h"

// Bodies may fill a goal. A role that they block this long, near it, has come as near as it can.
enum { SETTLE_TICKS = TICKS_A_SECOND * 2 / 3 };

enum { JOINING_TICKS = 5 * TICKS_A_SECOND };

bool errands_start_flight(World *world, RoleId self, RoleId threat) {
    Mind *mind = &world->minds[self];
    float speed = role_def(world, self)->speed;
    Vec2 refuge;
    if (speed == 0 || !refuge_find(world, self, threat, &refuge)) return false;
    float seconds = min_f(1 + 2 * vec_distance(role_at(world, self), refuge) / speed, 60);
    walk_stop(world, self, GAIT_STANDING);
    mind->errand = ERRAND_FLEE;
    mind->strayed = true;
    mind->has_spot = false;
    mind->errand_point = refuge;
    mind->errand_role = threat;
    mind->errand_until = world->tick + (int32_t)(seconds * TICKS_A_SECOND);
    return true;
}

void errands_start_search(World *world, RoleId self, RoleId attacker, const char *why) {
    Mind *mind = &world->minds[self];
    if (role_def(world, self)->speed == 0) return;
    if (mind->errand != ERRAND_SEARCH) world_emit(world, EVENT_SEARCH, self, attacker, why);
    mind->errand = ERRAND_SEARCH;
    mind->strayed = true;
    mind->has_spot = world->motions[self].strolls = false;
    mind->errand_point = role_at(world, attacker);
}

bool errands_travel(World *world, RoleId self, Vec2 goal, float crowd_radius) {

    bool crowded_out = walk_blocked_ticks(world, self) >= SETTLE_TICKS &&
                       walk_is_near_end(world, self, crowd_radius + role_size(world, self));
    if (!crowded_out && walk_toward(world, self, goal, NOBODY) == WALK_UNDER_WAY) return false;
    walk_stop(world, self, GAIT_STANDING);
    return true;
}

static void run_away(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    if (errands_travel(world, self, mind->errand_point, 1.5f) ||
        world->tick >= mind->errand_until) {
        mind->errand = ERRAND_NONE;
        walk_stop(world, self, GAIT_STANDING);
    }
    if (walk_blocked_ticks(world, self) > role_def(world, self)->blocked_patience_ticks)
        reactions_make_a_stand(world, self, mind->errand_role);
}

static void search(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    float near = min_f(senses_attack_range(role_def(world, self)), 1);
    Vec2 at = role_at(world, self);
    bool there = vec_within(at, mind->errand_point, near) &&
                 senses_line_is_open(world, at, mind->errand_point);
    if (there || errands_travel(world, self, mind->errand_point, 2)) {
        mind->errand = ERRAND_NONE;
        walk_stop(world, self, GAIT_STANDING);
    }
}

// An army gathers round its goal. One that meets those who have arrived works round them for a
// while, so that the gathering stays round and does not grow back along the road.
void errands_march(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    const SpawnDef *spawn = role_spawn(world, self);
    RoleId blocker = world->motions[self].blocker;
    mind->home = role_at(world, self); // so a leash counts from where it left the road
    bool joins = blocker != NOBODY && !world->minds[blocker].marching &&
                 is_given(role_spawn(world, blocker)->march.place) &&
                 vec_within(role_spawn(world, blocker)->march.at, spawn->march.at, 1);
    if (joins && mind->errand_until < world->tick - JOINING_TICKS)
        mind->errand_until = world->tick + JOINING_TICKS;
    float radius = 0.5f + 0.7f * role_size(world, self) * sqrtf((float)spawn->count);
    if (joins && world->tick >= mind->errand_until)
        walk_stop(world, self, GAIT_STANDING);
    else if (!errands_travel(world, self, spawn->march.at, joins ? radius : 0.5f))
        return;
    mind->marching = false;
}

void errands_check_leash(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    float leash = role_def(world, self)->leash;
    bool drawn = world->pulses[self].target != NOBODY || mind->errand == ERRAND_SEARCH;
    if (leash == 0 || !drawn || self == world->leader ||
        vec_within(role_at(world, self), mind->home, leash))
        return;
    mind_set_target(world, self, NOBODY, "too far from its post");
    walk_stop(world, self, GAIT_STANDING);
    world_emit(world, EVENT_RETURN, self, NOBODY, "too far from its post");
    mind->errand = ERRAND_HOME;
    mind->leashed = true;
}

void errands_run(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    switch ((Errand)mind->errand) {
    case ERRAND_NONE:
        if (self == world->leader || deeds_try(world, self)) break;
        if (mind->marching)
            errands_march(world, self);
        else
            MOVEMENTS[mind->mode].idle(world, self);
        break;
    case ERRAND_SEARCH:
        search(world, self);
        break;
    case ERRAND_FLEE:
        run_away(world, self);
        break;
    case ERRAND_HOME:
    case ERRAND_MOVE:
        if (errands_travel(world, self,
                           mind->errand == ERRAND_HOME ? mind->home : mind->errand_point, 0.6f))
            mind->errand = ERRAND_NONE;
        break;
    case ERRAND_STEER:
        steer_by_hand(world, self, mind->errand_point);
        break;
    case ERRAND_CAST:
        orders_carry_on_casting(world);
        break;
    }
}
