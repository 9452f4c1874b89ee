#include "sim/story/goals.h"

static RoleId first_survivor(const World *world, int32_t spawn) {
    for (RoleId role = world->spawn_starts[spawn]; role < world->spawn_starts[spawn + 1]; role++)
        if (role_is_alive(world, role)) return role;
    return NOBODY;
}

static bool is_met(const World *world, const GoalDef *goal) {
    if (is_given(goal->defeat.place)) return first_survivor(world, goal->defeat.spawn) == NOBODY;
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
    if (!is_given(goal->defeat.place)) return goal->reach.at;
    RoleId survivor = first_survivor(world, goal->defeat.spawn);
    return role_at(world, survivor != NOBODY ? survivor : world->leader);
}
