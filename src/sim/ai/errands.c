#include "sim/ai/errands.h"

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
    mind->errand_point = refuge;
    mind->threat = threat;
    mind->errand_until = world->tick + (int32_t)(seconds * TICKS_A_SECOND);
    return true;
}

void errands_start_search(World *world, RoleId self, RoleId attacker, const char *why) {
    Mind *mind = &world->minds[self];
    if (role_def(world, self)->speed == 0) return;
    if (mind->errand != ERRAND_SEARCH)
        world_emit(world, (Event){EVENT_SEARCH, self, attacker, 0, why});
    mind->errand = ERRAND_SEARCH;
    mind->errand_point = role_at(world, attacker);
}

// True once it is there, or as near as it can get. `crowd_radius` is how far others may fill it.
static bool travel(World *world, RoleId self, Vec2 goal, float crowd_radius) {
    if (walk_is_waiting(world, self)) return false;
    bool crowded_out = walk_blocked_ticks(world, self) >= SETTLE_TICKS &&
                       walk_is_near_end(world, self, crowd_radius + role_size(world, self));
    if (!crowded_out && walk_toward(world, self, goal, NOBODY) == WALK_UNDER_WAY) return false;
    walk_stop(world, self, GAIT_STANDING);
    return true;
}

static ErrandResult run_away(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    if (travel(world, self, mind->errand_point, 1.5f) || world->tick >= mind->errand_until) {
        mind->errand = ERRAND_NONE;
        walk_stop(world, self, GAIT_STANDING);
    }
    bool hemmed_in =
        walk_blocked_ticks(world, self) >= role_def(world, self)->blocked_patience_ticks;
    return hemmed_in ? ERRAND_CORNERED : ERRAND_GOES_ON;
}

static void search(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    float near = min_f(senses_attack_range(role_def(world, self)), 1);
    Vec2 at = role_at(world, self);
    bool there = vec_within(at, mind->errand_point, near) &&
                 senses_line_is_open(world, at, mind->errand_point);
    if (there || travel(world, self, mind->errand_point, 2)) {
        mind->errand = ERRAND_NONE;
        walk_stop(world, self, GAIT_STANDING);
    }
}

// An army gathers round its goal. One that meets those who have arrived works round them for a
// while, so that the gathering stays round and does not grow back along the road.
static void march(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    const SpawnDef *spawn = role_spawn(world, self);
    RoleId blocker = world->motions[self].blocker;
    bool joins = blocker != NOBODY && !world->minds[blocker].marching &&
                 is_given(role_spawn(world, blocker)->march.place) &&
                 vec_within(role_spawn(world, blocker)->march.at, spawn->march.at, 1);
    if (joins && mind->errand_until < world->tick - JOINING_TICKS)
        mind->errand_until = world->tick + JOINING_TICKS;
    float radius = 0.5f + 0.7f * role_size(world, self) * sqrtf((float)spawn->count);
    if (joins && world->tick >= mind->errand_until)
        walk_stop(world, self, GAIT_STANDING);
    else if (!travel(world, self, spawn->march.at, joins ? radius : 0.5f))
        return;
    mind->marching = false;
}

ErrandResult errands_run(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    switch ((Errand)mind->errand) {
    case ERRAND_NONE:
        if (mind->marching) march(world, self);
        break;
    case ERRAND_SEARCH:
        search(world, self);
        break;
    case ERRAND_FLEE:
        return run_away(world, self);
    case ERRAND_MOVE:
        if (travel(world, self, mind->errand_point, 0.6f)) mind->errand = ERRAND_NONE;
        break;
    case ERRAND_STEER:
        steer_by_hand(world, self, mind->errand_point);
        break;
    }
    return ERRAND_GOES_ON;
}
