#include "sim/story/goals.h"

#include <float.h>

// Of those that the goal wants defeated, the one nearest to the leader; or NOBODY.
static RoleId nearest_survivor(const World *world, const GoalDef *goal, bool any_will_do) {
    RoleId nearest = NOBODY;
    float least = FLT_MAX;
    for (int32_t i = 0; i < goal->defeat.count; i++) {
        const RoleId *starts = &world->spawn_starts[goal->defeat.items[i].spawn];
        for (RoleId role = starts[0]; role < starts[1]; role++) {
            if (!role_is_alive(world, role)) continue;
            if (any_will_do) return role;
            float distance =
                vec_distance_squared(role_at(world, role), role_at(world, world->leader));
            if (distance < least) nearest = role;
            least = min_f(least, distance);
        }
    }
    return nearest;
}

static bool is_of(const World *world, RoleId role, const NameField *name) {
    return !is_given(name->place) || (role != NOBODY && world->minds[role].spawn == name->spawn);
}

static bool is_in_place(const World *world, const GoalDef *goal, RoleId role) {
    return role_is_alive(world, role) && is_of(world, world->pulses[role].target, &goal->targets) &&
           (!is_given(goal->reach.place) ||
            vec_within(role_at(world, role), goal->reach.at, goal->within));
}

static bool holds(const World *world, const GoalDef *goal) {
    if (nearest_survivor(world, goal, true) != NOBODY) return false;
    if (!is_given(goal->reach.place) && !is_given(goal->targets.place)) return true;
    const RoleId *starts = &world->spawn_starts[goal->who.spawn];
    for (RoleId role = starts[0]; role < starts[1]; role++)
        if (is_in_place(world, goal, role)) return true;
    return false;
}

// `goal_progress` counts its events, or else the ticks that it has held.
static bool is_met(World *world, const GoalDef *goal) {
    bool so = holds(world, goal);
    if (goal->event == NONE) {
        world->goal_progress = so ? world->goal_progress + 1 : 0;
        return world->goal_progress > goal->hold_ticks;
    }
    for (int32_t i = 0; i < world->events.count && so; i++) {
        const Event *event = &world->events.items[i];
        world->goal_progress +=
            (int32_t)event->kind == goal->event && is_of(world, event->who, &goal->who) &&
            is_of(world, event->other, &goal->whom) &&
            (goal->skill == NONE || event->skill == skill_def(world, goal->skill));
    }
    return world->goal_progress >= goal->times;
}

static bool is_wiped_out(const World *world, const NameField *name) {
    return is_given(name->place) && world_spawn_has_fallen(world, name->spawn);
}

static bool is_out_of_reach(const World *world, const GoalDef *goal) {
    return is_wiped_out(world, &goal->who) || is_wiped_out(world, &goal->targets) ||
           (goal->event != EVENT_DEATH && is_wiped_out(world, &goal->whom));
}

static bool is_lost(const World *world) {
    const ScenarioDef *scenario = world->scenario;
    for (int32_t i = 0; i < world->events.count && scenario->protect.count > 0; i++)
        for (int32_t j = 0; j < scenario->protect.count; j++)
            if (world->events.items[i].kind == EVENT_DEATH &&
                is_of(world, world->events.items[i].who, &scenario->protect.items[j]))
                return true;
    return (world->leader != NOBODY && !role_is_alive(world, world->leader)) ||
           (scenario->time_limit_ticks > 0 && world->tick >= scenario->time_limit_ticks);
}

const GoalDef *goals_current(const World *world) {
    const GoalsField *goals = &world->scenario->goals;
    return world->goals_met < goals->count ? &goals->items[world->goals_met] : NULL;
}

void goals_check(World *world) {
    if (world->outcome != OUTCOME_OPEN) return;
    const GoalDef *goal = goals_current(world);
    bool met = goal && is_met(world, goal);
    world->ended_at = world->tick;
    if (is_lost(world) || (goal && !met && is_out_of_reach(world, goal))) {
        world->outcome = OUTCOME_LOST;
    } else if (met) {
        world_emit(world, EVENT_GOAL, world->leader, NOBODY, NULL)->amount = world->goals_met++;
        world->goal_progress = 0;
        if (!goals_current(world)) world->outcome = OUTCOME_WON;
    }
}

Vec2 goals_whereabouts(const World *world, const GoalDef *goal) {
    RoleId survivor = nearest_survivor(world, goal, false);
    if (survivor != NOBODY) return role_at(world, survivor);
    return is_given(goal->reach.place) ? goal->reach.at
                                       : role_at(world, world->spawn_starts[goal->who.spawn]);
}
