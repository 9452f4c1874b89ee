#include "sim/ai/movements.h"

#include "sim/ai/approach.h"
#include "sim/ai/deeds.h"
#include "sim/ai/errands.h"
#include "sim/ai/mind.h"
#include "sim/ai/refuge.h"
#include "sim/ai/senses.h"
#include "sim/combat/blows.h"
#include "sim/nav/walk.h"

enum { RETREAT_TICKS = 3 * TICKS_A_SECOND / 2 }; // then it looks for a better way

static void close_in(World *world, RoleId self, RoleId target) {
    approach_target(world, self, target);
}

static void hesitate(World *world, RoleId self, RoleId target) {
    if (world->minds[self].closing_in &&
        world->vitals[self].hp > role_def(world, self)->hesitant_above)
        approach_target(world, self, target);
    else
        mind_face(world, self, target);
}

// False if it has nowhere to go.
static bool retreat(World *world, RoleId self, RoleId target) {
    Mind *mind = &world->minds[self];
    if (world->tick >= mind->errand_until) {
        mind->has_spot = refuge_find(world, self, target, &mind->errand_point);
        mind->errand_until = world->tick + RETREAT_TICKS;
    }
    if (mind->has_spot && errands_travel(world, self, mind->errand_point, 1)) {
        mind->has_spot = false;
        mind->errand_until = world->tick;
    }
    return mind->has_spot;
}

static void evade(World *world, RoleId self, RoleId target) {
    world->minds[self].shunned = target;
    if (!senses_within(world, self, target, role_def(world, self)->sight_range) ||
        !retreat(world, self, target))
        mind_face(world, self, target);
}

bool movements_keep_away(World *world, RoleId self, RoleId target) {
    float range = role_def(world, self)->keep_range;
    if (world->minds[self].mode == MOVEMENT_evade) return retreat(world, self, target);
    if (range == 0 || self == world->leader) return false;
    // Once it has begun it goes a little further, or it would shuffle at the border.
    if (world->bodies[self].gait == GAIT_WALKING) range += 1;
    range = min_f(range, role_def(world, self)->attack_range - 0.6f);
    return senses_within(world, self, target, range) && retreat(world, self, target);
}

static void stand(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    if (mind->strayed && role_def(world, self)->leash > 0)
        mind->strayed = !errands_travel(world, self, mind->home, 0.6f);
    else if (world->bodies[self].gait != GAIT_STANDING)
        walk_stop(world, self, GAIT_STANDING);
}

// True on arriving.
static bool stroll(World *world, RoleId self, Vec2 goal) {
    world->motions[self].strolls = true;
    bool arrived = errands_travel(world, self, goal, 1);
    world->motions[self].strolls = !arrived;
    return arrived;
}

static void wander(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    Random random = world_random(world, self, DRAW_WANDER);
    if (mind->has_spot && stroll(world, self, mind->errand_point)) {
        mind->has_spot = false;
        mind->errand_until =
            world->tick + TICKS_A_SECOND / 2 + random_below(&random, 2 * TICKS_A_SECOND);
    } else if (!mind->has_spot && world->tick >= mind->errand_until) {
        float range = role_def(world, self)->wander_range * sqrtf(random_between(&random, 0, 1));
        mind->errand_point =
            vec_along(mind->home, angle_vector((Angle)random_below(&random, 256)), range);
        // Never behind a wall, which could be a long way round; and never a mere shuffle.
        mind->has_spot = nav_can_walk(role_grid(world, self), mind->home, mind->errand_point) &&
                         !vec_within(role_at(world, self), mind->errand_point, min_f(range, 1));
    }
}

static void patrol(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    const PointsField *waypoints = &role_spawn(world, self)->waypoints;
    if (waypoints->count == 0) {
        stand(world, self);
        return;
    }
    mind->home = role_at(world, self); // so a leash counts from where it left its round
    if (stroll(world, self, waypoints->items[mind->errand_number % waypoints->count].at))
        mind->errand_number = (mind->errand_number + 1) % waypoints->count;
}

const Movement MOVEMENTS[MOVEMENT_COUNT] = {
#define MOVEMENT(name, engage, idle, does) {#name, engage, idle, does},
#include "sim/ai/movements.def"
#undef MOVEMENT
};

static bool is_plain_style(const void *context, int32_t style) {
    (void)context;
    return style != MOVEMENT_pattern;
}

void movements_reconsider(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    if (mind->movement != MOVEMENT_pattern) return;
    RulesField pattern = role_def(world, self)->pattern;
    Facts facts = deeds_facts(world, self, pattern);
    const RuleDef *rule = rules_match(pattern, &facts);
    Random random = world_random(world, self, DRAW_MOVEMENT);
    int32_t style = rule ? weights_draw(rule->move, &random, is_plain_style, NULL) : NONE;
    if (style == NONE || style == mind->mode) return;
    mind->mode = (uint8_t)style;
    mind->has_spot = false;
    mind->errand_until = world->tick;
    walk_stop(world, self, world->pulses[self].target == NOBODY ? GAIT_STANDING : GAIT_FIGHTING);
    world_emit(world, EVENT_MOVEMENT, self, NOBODY, MOVEMENTS[style].name);
}

void movements_on_interval(World *world, RoleId self) {
    movements_reconsider(world, self);
    Mind *mind = &world->minds[self];
    const RoleDef *def = role_def(world, self);
    RoleId target = world->pulses[self].target;
    if (mind->mode != MOVEMENT_hesitant_chase || target == NOBODY) return;
    Random random = world_random(world, self, DRAW_WANDER);
    mind->closing_in = world->vitals[self].hp > def->hesitant_above &&
                       random_between(&random, 0, 1) < def->hesitant_chance;
    if (!mind->closing_in) blows_restore(world, self, def->hesitant_regain);
}
