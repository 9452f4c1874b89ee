// The three tiers, the leash, temperaments and movement styles.
#include "support/trial.h"

#include "sim/ai/actions.h"
#include "sim/ai/movements.h"
#include "sim/ai/tactics.h"

enum { ME, IT };

// The leader can strike "it" from anywhere.
static Trial *start(uint64_t seed, const char *it, int32_t hp, const char *more_spawns,
                    const char *script) {
    return trial_start(seed,
                       SIDES
                       "'map': {'size': [200, 60]}, 'roles': {" POST
                       ", 'me': {'hp': 5000, 'attack_range': 200, 'speed': 6},"
                       "'it': {%s}, 'friend': {'extends': 'tier_intermediate', 'sight_range': 0}},"
                       "'leader': {'role': 'me', 'faction': 'red', 'at': [14, 30]},"
                       "'spawns': [{'name': 'it', 'role': 'it', 'hp': %d, 'faction': 'blue', 'at': "
                       "[20, 30]} %s], 'script': [%s]",
                       it, hp, more_spawns, script);
}

#define SHOOT "{'attack': 'it'}"

TEST(the_simple_tier_heals_and_flees_near_death_but_not_too_often) {
    Trial *trial = start(1, "'extends': 'tier_simple', 'hp': 200, 'damage': 0", 70, "", SHOOT);
    trial_run(trial, 2);
    assert_int_equal(trial_count(trial, EVENT_FLEE, IT) + trial_count(trial, EVENT_HEAL, IT), 0);
    trial_run(trial, 0.5); // the third blow leaves a fifth
    assert_int_equal(trial_count(trial, EVENT_FLEE, IT), 1);
    assert_int_equal(trial_event(trial, EVENT_HEAL, IT, 0).event.amount, 50);
    for (int32_t second = 0; second < 32; second++) {
        trial->world->vitals[IT].hp = 30;
        trial_run(trial, 1);
    }
    assert_between(trial_event(trial, EVENT_HEAL, IT, 1).time -
                       trial_event(trial, EVENT_HEAL, IT, 0).time,
                   9.99, 11);
    assert_between(trial_event(trial, EVENT_FLEE, IT, 1).time -
                       trial_event(trial, EVENT_FLEE, IT, 0).time,
                   14.99, 16);
    assert_int_equal(trial_count(trial, EVENT_CALL, IT), 0);
}

TEST(a_plain_role_never_flees_calls_or_heals) {
    Trial *trial =
        start(1, "", 100, ", {'role': 'friend', 'faction': 'blue', 'at': [22, 30]}", SHOOT);
    trial_run(trial, 11);
    assert_int_equal(trial->world->deaths, 1);
    assert_int_equal(trial_count(trial, EVENT_FLEE, IT) + trial_count(trial, EVENT_HEAL, IT) +
                         trial_count(trial, EVENT_CALL, IT),
                     0);
}

static const char *friends_in_a_row(int32_t count, double spacing) {
    const char *spawns = "";
    for (int32_t i = 1; i <= count; i++)
        spawns = arena_format(scratch_arena(),
                              "%s, {'role': 'friend', 'hp': 50, 'faction': 'blue', 'at': [%g, 30]}",
                              spawns, 20 + spacing * i);
    return spawns;
}

TEST(the_intermediate_tier_flees_at_half_and_calls_the_eight_nearest) {
    static const struct {
        double spacing;
        int32_t answer;
    } CASES[] = {{1, 8}, {3.9, 3}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Trial *trial = start(1, "'extends': 'tier_intermediate', 'sight_range': 0, 'speed': 0.01",
                             70, friends_in_a_row(20, CASES[i].spacing), SHOOT);

        trial_run(trial, 1.2);
        assert_int_equal(trial_count(trial, EVENT_CALL, ANYONE), 0);
        trial_run(trial, 0.2);
        assert_int_equal(trial_count(trial, EVENT_FLEE, IT), 1);
        for (RoleId role = 2; role < 22; role++)
            assert_int_equal(trial->world->pulses[role].target,
                             role < 2 + CASES[i].answer ? ME : NOBODY);
        trial_order(trial, (Order){ORDER_ATTACK, {0, 0}, 2, NONE});
        trial_run(trial, 2);
        assert_int_equal(trial_count(trial, EVENT_FLEE, 2), 1);
        assert_int_equal(trial_count(trial, EVENT_CALL, ANYONE), 1); // they don't call on
    }
}

TEST(the_advanced_tier_attacks_the_weakest_together_or_withdraws) {
    // The leader's 5000 x 10 is over twice 240 x 100, but not twice that and two friends' 50 x 10.
    const char *it = "'extends': 'tier_advanced', 'hp': 240, 'damage': 100";
    const char *weakling = ", {'role': 'post', 'hp': 900, 'faction': 'red', 'at': [20, 37]}";
    Trial *trial = start(1, it, 240, weakling, "");
    trial_run(trial, 1);
    assert_int_equal(trial_count(trial, EVENT_FLEE, IT), 1);
    assert_int_equal(trial_count(trial, EVENT_TARGET, IT), 0);
    trial = start(1, it, 240,
                  arena_format(scratch_arena(), "%s%s", weakling, friends_in_a_row(2, 1)), "");
    trial_run(trial, 1);
    assert_int_equal(trial_count(trial, EVENT_FLEE, IT), 0);
    assert_int_equal(trial_count(trial, EVENT_CALL, ANYONE), 1);
    assert_int_equal(trial->world->pulses[IT].target, 2);
    assert_int_equal(trial->world->pulses[4].target, 2);
}

TEST(a_leash_walks_any_guard_home_and_it_stays_there) {
    for (int32_t action = 0; action < ACTION_Cowardice; action++) {
        Trial *trial = start(
            1,
            arena_format(scratch_arena(), "'leash': 4, 'sight_range': 12, 'action_ai': %d", action),
            100, "", "{'move': [10, 30]}");
        trial_run(trial, 30);
        assert_int_equal(trial_count(trial, EVENT_RETURN, IT), 1); // it does not run to and fro
        assert_true(vec_within(trial_at(trial, "it"), (Vec2){20, 30}, 0.05f));
        trial_order(trial, (Order){ORDER_MOVE, {17, 30}, NOBODY, NONE});
        trial_run(trial, 7);
        assert_true(trial_count(trial, EVENT_HIT, IT) > 0);
    }
}

TEST(a_guard_with_a_leash_goes_back_after_losing_its_target) {
    Trial *trial = start(1, "'leash': 50", 100, "", "{'t': 2, 'move': [14, 2]}");
    trial_run(trial, 15);
    assert_int_equal(trial_count(trial, EVENT_TARGET, IT), 2);
    assert_true(vec_within(trial_at(trial, "it"), (Vec2){20, 30}, 0.05f));
}

enum { CROWD = 2000 };

static void count_temperaments(const char *role, int32_t *tactics, int32_t *actions) {
    Trial *trial = trial_start(1,
                               "'map': {'size': [60, 60]}, 'roles': {'r': {'race': 'human', %s}},"
                               "'spawns': [{'role': 'r', 'count': %d, 'area': [0, 0, 60, 60]}]",
                               role, CROWD);
    for (RoleId id = 0; id < CROWD; id++) {
        tactics[trial->world->vitals[id].tactic]++;
        actions[trial->world->vitals[id].action]++;
    }
}

// The bounds are four standard deviations.
TEST(alignment_gives_a_temperament_from_the_table) {
    int32_t tactics[3][TACTIC_COUNT] = {0}, actions[3][ACTION_COUNT] = {0};
    count_temperaments("'alignment': 'good'", tactics[0], actions[0]);
    count_temperaments("'alignment': 'Evil'", tactics[1], actions[1]);
    count_temperaments("'alignment': 'evil', 'action_ai': 'Simple'", tactics[2], actions[2]);
    assert_in_range(actions[0][ACTION_Persistent], 910, 1090);
    assert_in_range(tactics[0][TACTIC_MartialBattle], 712, 888);
    assert_int_equal(actions[0][ACTION_Cowardice] + tactics[0][TACTIC_Weakest], 0);
    assert_in_range(actions[1][ACTION_Cowardice], 712, 888);
    assert_in_range(tactics[2][TACTIC_Weakest], 712, 888);
    assert_int_equal(actions[2][ACTION_Simple], CROWD);
}

TEST(a_hesitant_chaser_closes_in_two_seconds_of_three_and_else_regains_five) {
    Trial *trial =
        start(1, "'movement': 'hesitant_chase', 'hp': 90000, 'speed': 0.003", 1000, "", "");
    trial_run(trial, 900);
    int32_t stayed = (trial->world->vitals[IT].hp - 1000) / 5;
    assert_in_range(stayed, 244, 356);
    assert_between((20 - trial_at(trial, "it").x) / 0.003 + stayed, 880, 920);
}

TEST(a_hesitant_chaser_stays_at_or_below_its_threshold) {
    Trial *trial = start(1, "'movement': 'hesitant_chase', 'hp': 300", 150, "", "");
    trial_run(trial, 11);
    assert_int_equal(trial->world->vitals[IT].hp, 205);
    assert_true(vec_within(trial_at(trial, "it"), (Vec2){20, 30}, 0));
    trial_run(trial, 12);
    assert_true(trial_count(trial, EVENT_HIT, IT) > 0);
}

TEST(an_evader_moves_away_from_its_target) {
    Trial *trial = start(1, "'movement': 'evade'", 100, "", "{'t': 3, 'move': [22, 30]}");
    trial_run(trial, 12);
    assert_between(vec_distance(trial_at(trial, "it"), trial_at(trial, "leader")), 8, 9);
    assert_int_equal(trial->world->hits, 0);
}

TEST(a_wanderer_roams_about_its_home_and_not_through_walls) {
    Trial *trial = trial_start(1, "'map': {'size': [40, 40], 'blocked': [[22, 0, 1, 39]]}, "
                                  "'roles': {'r': {'movement': 'wander'}},"
                                  "'spawns': [{'name': 'it', 'role': 'r', 'at': [20, 20]}]");
    bool quarters[4] = {0};
    for (int32_t i = 0; i < 200; i++) {
        trial_run(trial, 0.5);
        Vec2 at = trial_at(trial, "it");
        assert_true(vec_within(at, (Vec2){20, 20}, 4.01f) && at.x < 22);
        if (!vec_within(at, (Vec2){20, 20}, 1)) quarters[(at.x > 20) + 2 * (at.y > 20)] = true;
    }
    assert_true(quarters[0] && quarters[1] && quarters[2] && quarters[3]);
}

TEST(a_patrol_goes_round_its_waypoints_and_on_after_a_fight) {
    static const Vec2 POINTS[] = {{15.5f, 5.5f}, {15.5f, 15.5f}, {5.5f, 5.5f}};
    Trial *trial = trial_start(
        1, SIDES "'map': {'size': [40, 40], 'blocked': [[10, 0, 1, 12]]}, 'roles': {" POST
                 ", 'r': {'movement': 'patrol'}},"
                 "'spawns': [{'name': 'it', 'role': 'r', 'faction': 'red', 'at': [5, 5], "
                 "'waypoints': [[15.5, 5.5], [15.5, 15.5], [5.5, 5.5]]},"
                 "{'role': 'post', 'hp': 20, 'faction': 'blue', 'at': [20, 12]}]");
    int32_t passed = 0;
    for (int32_t i = 0; i < 700; i++) {
        trial_run(trial, 0.1);
        passed += vec_within(trial_at(trial, "it"), POINTS[passed % 3], 0.2f);
    }
    assert_in_range(passed, 6, 8);
    assert_int_equal(trial->world->deaths, 1);
}

TEST(the_stock_pattern_chases_the_weak_evades_the_strong_and_else_wanders) {
    Trial *trial = start(1, "'movement': 'pattern', 'hp': 6000", 6000, "", "");
    trial_run(trial, 4);
    assert_true(trial_count(trial, EVENT_HIT, IT) > 0);
    trial->world->vitals[IT].hp = 100;
    while (trial_target(trial, "it") == ME && trial->world->tick < 600)
        trial_run(trial, 0.1);
    assert_true(vec_distance(trial_at(trial, "it"), trial_at(trial, "leader")) > 8);
    trial_order(trial, (Order){ORDER_MOVE, {190, 2}, NOBODY, NONE});
    trial_run(trial, 20);
    assert_int_equal(trial->world->minds[IT].mode, MOVEMENT_wander);
}

TEST(an_archer_keeps_its_distance_and_still_shoots) {
    Trial *trial = trial_start(
        1, FIELD_40 "'roles': {'slow': {'speed': 1, 'hp': 9999}, 'it': {'attack_range': 6, "
                    "'keep_range': 3.5, 'missile_speed': 14, 'attack_interval': 1.5}},"
                    "'spawns': [{'role': 'slow', 'faction': 'red', 'at': [5, 20]}, {'role': 'it', "
                    "'faction': 'blue', 'at': [10, 20]}]");
    trial_run(trial, 20);
    assert_int_equal(trial_count(trial, EVENT_HIT, 0), 0);
    assert_true(trial_count(trial, EVENT_HIT, 1) >= 12);
}

TEST(a_big_body_takes_only_a_way_that_it_fits) {
    static const struct {
        double size, least_seconds, most_seconds;
    } CASES[] = {{0.9, 2, 4.5}, {1.8, 6, 9}, {2.9, 12, 16}};
    for (int32_t i = 0; i <= COUNT_OF(CASES); i++) {
        Trial *trial =
            trial_start(1,
                        SIDES "'map': {'size': [40, 40], 'blocked': [[20, 0, 1, 5], [20, 6, 1, 8], "
                              "[20, 16, 1, 8], [20, 27, 1, 13]]},"
                              "'roles': {" POST
                              ", 'big': {'size': %g, 'hearing_range': 12, 'sight_range': 12}},"
                              "'spawns': [{'role': 'big', 'faction': 'red', 'at': [15.5, 5.5]}, "
                              "{'role': 'post', 'faction': 'blue', 'at': [25.5, 5.5]}]",
                        i < COUNT_OF(CASES) ? CASES[i].size : 3.5);
        trial_run(trial, 20);
        if (i < COUNT_OF(CASES))
            assert_between(trial_event(trial, EVENT_HIT, 0, 0).time, CASES[i].least_seconds,
                           CASES[i].most_seconds);
        else
            assert_true(trial->world->hits == 0 &&
                        vec_within(role_at(trial->world, 0), (Vec2){18.3f, 5.5f}, 0.3f));
    }
}
