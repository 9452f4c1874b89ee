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

static bool is_met(const World *world, const GoalDef *goal) {
    if (goal->defeat.count > 0) return nearest_survivor(world, goal, true) == NOBODY;
    return vec_within(role_at(world, world->leader), goal->reach.at, goal->within);
}

const GoalDef *goals_current(const World *world) {
    const GoalsField *goals = &world->scenario->goals;
    return world->goals_met < goals->count ? &goals->items[world->goals_met] : NULL;
}

Outcome goals_outcome(const World *world) {
    if (world->goals_met > 0 && !goals_current(world)) return OUTCOME_WON;
    bool fallen = world->leader != NOBODY && !role_is_alive(world, world->leader);
    return fallen ? OUTCOME_LOST : OUTCOME_OPEN;
}

void goals_check(World *world) {
    const GoalDef *goal = goals_current(world);
    if (!goal || goals_outcome(world) != OUTCOME_OPEN || !is_met(world, goal)) return;
    world_emit(world, (Event){EVENT_GOAL, world->leader, NOBODY, world->goals_met++, NULL});
}

Vec2 goals_whereabouts(const World *world, const GoalDef *goal) {
    if (goal->defeat.count == 0) return goal->reach.at;
    RoleId survivor = nearest_survivor(world, goal, false);
    return role_at(world, survivor != NOBODY ? survivor : world->leader);
}
