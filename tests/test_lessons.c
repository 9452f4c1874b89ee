// The training hall: each lesson can be won, but not by waiting, and together they show every mind.
#include "support/trial.h"

#include "sim/ai/actions.h"
#include "sim/ai/movements.h"
#include "sim/ai/tactics.h"

#include <string.h>

enum { SEEDS = 5, LONGEST_SOLUTION = 60, READING_TIME = 5 }; // the times are in seconds

typedef LIST_OF(const char *) Ids;

// They outlive the trial that they were read from.
static Ids lesson_ids(void) {
    const Defs *defs = trial_open(1, "sandbox")->world->defs;
    Ids ids = {arena_new(scratch_arena(), (size_t)defs->scenarios.count, sizeof(char *)), 0};
    for (int32_t i = 0; i < defs->scenarios.count; i++) {
        const ScenarioDef *scenario = &defs->scenarios.items[i];
        if (scenario->shelf)
            ids.items[ids.count++] = arena_format(scratch_arena(), "%s", scenario->head.id);
    }
    assert_true(ids.count > 0);
    return ids;
}

static void play_out(Trial *trial, int32_t most_ticks) {
    while (trial->world->outcome == OUTCOME_OPEN && trial->world->tick < most_ticks)
        trial_run(trial, 1);
}

TEST(every_solution_wins) {
    Ids ids = lesson_ids();
    for (int32_t i = 0; i < ids.count; i++) {
        for (int32_t seed = 1; seed <= SEEDS; seed++) {
            Trial *trial = trial_open((uint64_t)seed, ids.items[i]);
            match_show_solution(&trial->match);
            play_out(trial, match_ticks_in(LONGEST_SOLUTION));
            if (trial->world->outcome != OUTCOME_WON)
                fail_msg("%s, seed %d: the solution meets only %d goals", ids.items[i], seed,
                         trial->world->goals_met);
        }
    }
}

TEST(standing_still_loses_but_leaves_time_to_read) {
    Ids ids = lesson_ids();
    for (int32_t i = 0; i < ids.count; i++) {
        for (int32_t seed = 1; seed <= SEEDS; seed++) {
            Trial *trial = trial_open((uint64_t)seed, ids.items[i]);
            const World *world = trial->world;
            int32_t hp = world->vitals[world->leader].hp;
            trial_run(trial, READING_TIME);
            if (world->outcome != OUTCOME_OPEN || world->vitals[world->leader].hp < hp)
                fail_msg("%s, seed %d: there is no time to read", ids.items[i], seed);
            play_out(trial, world->scenario->time_limit_ticks + 1);
            if (world->outcome != OUTCOME_LOST)
                fail_msg("%s, seed %d: standing still does not lose", ids.items[i], seed);
        }
    }
}

TEST(every_tactic_action_and_movement_is_shown) {
    bool tactics[TACTIC_COUNT] = {0}, actions[ACTION_COUNT] = {0}, movements[MOVEMENT_COUNT] = {0};
    Ids ids = lesson_ids();
    for (int32_t i = 0; i < ids.count; i++) {
        const World *world = trial_open(1, ids.items[i])->world;
        for (RoleId role = 0; role < world->role_count; role++) {
            if (roles_are_allies(world, role, world->leader)) continue;
            tactics[world->vitals[role].tactic] = true;
            actions[world->vitals[role].action] = true;
            movements[world->minds[role].movement] = true;
        }
    }
    for (int32_t i = 0; i < TACTIC_COUNT; i++)
        if (!tactics[i]) fail_msg("no lesson shows %s", TACTICS[i].name);
    for (int32_t i = 0; i < ACTION_COUNT; i++)
        if (!actions[i]) fail_msg("no lesson shows %s", ACTIONS[i].name);
    for (int32_t i = 0; i < MOVEMENT_COUNT; i++)
        if (!movements[i]) fail_msg("no lesson shows %s", MOVEMENTS[i].name);
}

static void check_length(const char *id, const char *text, size_t most) {
    if (!text || strlen(text) > most)
        fail_msg("%s: \"%s\" should have 1 to %zu characters", id, text ? text : "", most);
}

TEST(every_text_fits_the_hall) {
    Ids ids = lesson_ids();
    for (int32_t i = 0; i < ids.count; i++) {
        const ScenarioDef *lesson = trial_open(1, ids.items[i])->world->scenario;
        check_length(ids.items[i], lesson->title, 18);
        check_length(ids.items[i], lesson->about, 170);
        assert_non_null(lesson->victory);
        assert_in_range(lesson->goals.count, 1, 3);
        for (int32_t goal = 0; goal < lesson->goals.count; goal++)
            check_length(ids.items[i], lesson->goals.items[goal].text, 55);
    }
}
