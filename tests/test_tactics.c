// Whom a role picks, and what it can notice.
#include "support/trial.h"

#include "sim/ai/hate.h"
#include "sim/ai/tactics.h"

#include <float.h>

enum { WATCHERS = 600, FOES = 4 };

// A crowd of watchers that all see the same few foes. Counts the picks of each foe, then of none.
static void count_picks(const char *tactic, int32_t picks[FOES + 1]) {
    Trial *trial = trial_start(
        7,
        FIELD_40 "'roles': {" POST ", 'monk_post': {'extends': 'post', 'profession': 'monk'},"
                 "  'archer_post': {'extends': 'post', 'profession': 'archer'},"
                 "  'watcher': {'speed': 0, 'sight_range': 60, 'tactic_ai': '%s'}},"
                 "'leader': {'role': 'post', 'faction': 'blue', 'at': [1, 1]},"
                 "'spawns': [{'role': 'monk_post', 'faction': 'blue', 'at': [9, 1]},"
                 "{'role': 'archer_post', 'faction': 'blue', 'at': [20, 1]},"
                 "{'role': 'post', 'faction': 'blue', 'at': [5, 2]},"
                 "{'role': 'watcher', 'faction': 'red', 'count': %d, 'area': [0, 10, 40, 30]},"
                 "{'role': 'post', 'faction': 'green', 'at': [30, 1]}]",
        tactic, WATCHERS);
    trial_run(trial, 1);
    for (RoleId role = FOES; role < FOES + WATCHERS; role++) {
        RoleId target = trial->world->pulses[role].target;
        assert_true(target < FOES);
        picks[target == NOBODY ? FOES : target]++;
    }
}

TEST(goal_leader_picks_the_leader) {
    int32_t picks[FOES + 1] = {0};
    count_picks("GoalLeader", picks);
    assert_int_equal(picks[0], WATCHERS);
}

TEST(goal_leader_picks_nobody_else) {
    static const char *const LEADERS[] = {
        "", "'leader': {'role': 'post', 'faction': 'blue', 'at': [35, 35]},",
        "'leader': {'role': 'post', 'faction': 'green', 'at': [5, 6]},"};
    for (int32_t i = 0; i < COUNT_OF(LEADERS); i++) {
        Trial *trial =
            trial_start(1,
                        FIELD_40 "%s 'roles': {" POST ", 'r': {'tactic_ai': 0}}, 'spawns': ["
                                 "{'role': 'post', 'faction': 'blue', 'at': [6, 5]},"
                                 "{'name': 'r', 'role': 'r', 'faction': 'red', 'at': [5, 5]}]",
                        LEADERS[i]);
        trial_run(trial, 7);
        assert_int_equal(trial_count(trial, EVENT_TARGET, ANYONE), 0);
        assert_true(vec_within(trial_at(trial, "r"), (Vec2){5, 5}, 0)); // it guards where it stands
    }
}

// The bounds are four standard deviations.
TEST(free_fighting_picks_each_equally) {
    int32_t picks[FOES + 1] = {0};
    count_picks("FreeFighting", picks);
    for (int32_t foe = 0; foe < FOES; foe++)
        assert_in_range(picks[foe], 108, 192);
    assert_int_equal(picks[FOES], 0);
}

TEST(team_attack_picks_the_last_spawned) {
    int32_t picks[FOES + 1] = {0};
    count_picks("TeamAttack", picks);
    assert_int_equal(picks[FOES - 1], WATCHERS);
}

TEST(martial_battle_picks_other_professions_equally) {
    int32_t picks[FOES + 1] = {0};
    count_picks("MartialBattle", picks);
    assert_int_equal(picks[1] + picks[2], WATCHERS);
    assert_in_range(picks[1], 251, 349);
}

TEST(martial_battle_ignores_its_own_profession) {
    Trial *trial = trial_start(1, FIELD_40 "'roles': {" POST
                                           ", 'r': {'tactic_ai': 'MartialBattle'}}, 'spawns': ["
                                           "{'role': 'r', 'faction': 'red', 'at': [5, 5]},"
                                           "{'role': 'post', 'faction': 'blue', 'at': [6, 5]}]");
    trial_run(trial, 7);
    assert_int_equal(trial_count(trial, EVENT_TARGET, ANYONE), 0);
}

static bool notices(const char *map, const char *watcher, double x, double y) {
    Trial *trial =
        trial_start(1,
                    SIDES "'map': {'size': [40, 40] %s}, 'roles': {" POST ", 'r': {'speed': 0 %s}},"
                          "'spawns': [{'role': 'r', 'faction': 'blue', 'at': [10.7, 10.5]},"
                          "{'role': 'post', 'faction': 'red', 'at': [%g, %g]}]",
                    map, watcher, x, y);
    trial_run(trial, 1);
    return trial_count(trial, EVENT_TARGET, 0) > 0;
}

TEST(sight_runs_straight_from_centre_to_centre_and_is_inclusive) {
    assert_true(notices("", "", 18.7, 10.5));
    assert_false(notices("", "", 18.72, 10.5));
    assert_true(notices("", ", 'sight_range': 5", 13.7, 14.5));
    assert_false(notices("", ", 'sight_range': 5", 14.7, 14.5));
    assert_true(notices("", ", 'size': 2.45", 19.7, 10.5));
    assert_false(notices("", ", 'size': 2.45", 19.8, 10.5));
}

TEST(walls_stop_sight_and_water_does_not) {
    assert_false(notices(", 'blocked': [[13, 0, 1, 40]]", "", 15, 10.5));
    assert_true(notices(", 'water': [[13, 0, 1, 40]]", "", 15, 10.5));
    assert_true(notices(", 'blocked': [[13, 0, 1, 10], [13, 11, 1, 9]]", "", 15, 10.5));
}

TEST(hearing_passes_walls_but_never_exceeds_sight) {
    const char *wall = ", 'blocked': [[11, 0, 1, 40]]";
    assert_true(notices(wall, "", 12.7, 10.5));
    assert_false(notices(wall, "", 12.8, 10.5));
    assert_true(notices(wall, ", 'hearing_range': 5", 15, 10.5));
    assert_false(notices(wall, ", 'sight_range': 1.5", 12.5, 10.5));
}

TEST(the_dead_are_not_picked) {
    Trial *trial =
        trial_start(1, FIELD_40 "'roles': {" POST ", 'r': {'tactic_ai': 'TeamAttack'}}, 'spawns': ["
                                "{'role': 'r', 'faction': 'red', 'at': [5, 5]},"
                                "{'role': 'post', 'faction': 'blue', 'at': [7, 5]},"
                                "{'role': 'post', 'hp': 1, 'faction': 'blue', 'at': [6, 5]}]");
    trial_run(trial, 5);
    assert_int_equal(trial_event(trial, EVENT_TARGET, 0, 0).event.other, 2);
    assert_int_equal(trial_event(trial, EVENT_TARGET, 0, 1).event.other, NOBODY);
    assert_int_equal(trial_event(trial, EVENT_TARGET, 0, 2).event.other, 1);
}

// A line is in doubt if it passes within a hair of a corner.
static bool is_hidden(Obstacles map, Vec2 from, Vec2 to, bool *in_doubt) {
    float deepest = -1;
    for (int32_t step = 0; step <= 2000; step++) {
        Vec2 at = vec_mix(from, to, (float)step / 2000);
        for (int32_t corner = 0; corner < 4; corner++) {
            int32_t x = floor_i(at.x + (corner % 2 ? 0.02f : -0.02f)),
                    y = floor_i(at.y + (corner / 2 ? 0.02f : -0.02f));
            if (map.blocks[y * map.width + x] == BLOCKS_ALL)
                deepest = max_f(deepest, 0.5f - max_f(fabsf(at.x - (float)x - 0.5f),
                                                      fabsf(at.y - (float)y - 0.5f)));
        }
    }
    *in_doubt |= deepest > -1 && deepest < 0.001f;
    return deepest > 0;
}

// Higher is better, and equals are all allowed.
static double plain_rating(const World *world, RoleId self, RoleId foe) {
    switch (world->vitals[self].tactic) {
    case TACTIC_GoalLeader:
        return foe == 0 ? 0 : -DBL_MAX;
    case TACTIC_TeamAttack:
        return foe;
    case TACTIC_MartialBattle:
        return role_def(world, foe)->profession != role_def(world, self)->profession ? 0 : -DBL_MAX;
    case TACTIC_Nearest:
        return -vec_distance(role_at(world, self), role_at(world, foe));
    case TACTIC_Weakest:
        return -world->vitals[foe].hp;
    case TACTIC_Threat:
        return hate_score(world, self, foe, NULL).total;
    default:
        return 0;
    }
}

static bool agrees_with_brute_force(const Trial *trial, RoleId self) {
    const World *world = trial->world;
    RoleId chosen = tactics_choose(world, self);
    double best = -DBL_MAX, rating_of_chosen = -DBL_MAX;
    bool in_doubt = false;
    for (RoleId foe = 0; foe < world->role_count; foe++) {
        float distance = vec_distance(role_at(world, self), role_at(world, foe));
        in_doubt |= fabsf(distance - 6) < 0.001f;
        if (world->bodies[foe].faction == world->bodies[self].faction || distance > 6 ||
            (distance > 2 && is_hidden(trial->match.content.obstacles, role_at(world, self),
                                       role_at(world, foe), &in_doubt)))
            continue;
        best = fmax(best, plain_rating(world, self, foe));
        if (foe == chosen) rating_of_chosen = plain_rating(world, self, foe);
    }
    if (in_doubt) return false;
    assert_true(rating_of_chosen == best && (chosen == NOBODY) == (best == -DBL_MAX));
    return chosen != NOBODY;
}

TEST(each_tactic_agrees_with_a_brute_force_search) {
    int32_t picks[TACTIC_COUNT] = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        const char *walls = "[0, 0, 1, 1]";
        for (int32_t i = 0; i < 25; i++) {
            int32_t x = random_below(&random, 20);
            walls = arena_format(scratch_arena(), "%s, [%d, %d, %d, 1]", walls, x,
                                 random_below(&random, 20), 1 + i % 3);
        }
        Trial *trial = trial_start(
            seed,
            SIDES "'map': {'size': [20, 20], 'blocked': [%s]}, 'roles': {'a': {'sight_range': 6}, "
                  "'b': {'extends': 'a', 'profession': 'monk'}},"
                  "'leader': {'role': 'a', 'faction': 'red', 'area': [7, 7, 6, 6]}, 'spawns': ["
                  "{'role': 'a', 'faction': 'blue', 'count': 30, 'area': [0, 0, 20, 20]}, {'role': "
                  "'b', 'faction': 'red', 'count': 10, 'area': [0, 0, 20, 20]},"
                  "{'role': 'a', 'faction': 'red', 'count': 10, 'area': [0, 0, 20, 20]}]",
            walls);
        World *world = trial->world;
        for (RoleId role = 0; role < world->role_count; role++)
            world->vitals[role].hp = 1 + random_below(&random, 100);
        for (RoleId role = 1; role < world->role_count; role++) {
            uint8_t tactic = world->vitals[role].tactic =
                (uint8_t)random_below(&random, TACTIC_Threat + 1);
            picks[tactic] += agrees_with_brute_force(trial, role);
        }
    }
    for (int32_t tactic = 0; tactic <= TACTIC_Threat; tactic++)
        assert_true(picks[tactic] >= 5);
}
