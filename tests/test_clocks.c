// The interval trigger, the action trigger, the leader, and sleep.
#include "support/trial.h"

TEST(the_tactic_runs_on_every_third_count) {
    Trial *trial =
        trial_start(1, FIELD_40 "'roles': {'r': {}}, 'spawns': [{'role': 'r', 'at': [5, 5]}]");
    trial_run(trial, 10);
    assert_int_equal(trial_count(trial, EVENT_TACTIC, 0), 4);
    double first = trial_event(trial, EVENT_TACTIC, 0, 0).time;
    assert_between(first, 0, 0.99);
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(trial_event(trial, EVENT_TACTIC, 0, i).event.amount, 3 * i);
        assert_between(trial_event(trial, EVENT_TACTIC, 0, i).time - first - 3 * i, -1e-6, 1e-6);
    }
}

TEST(the_period_is_the_roles_own) {
    Trial *trial = trial_start(
        1,
        FIELD_40 "'roles': {'r': {'tactic_period': 5}}, 'spawns': [{'role': 'r', 'at': [5, 5]}]");
    trial_run(trial, 11);
    assert_int_equal(trial_count(trial, EVENT_TACTIC, 0), 3);
    assert_int_equal(trial_event(trial, EVENT_TACTIC, 0, 2).event.amount, 10);
}

TEST(the_count_wraps_to_zero) {
    Trial *trial = trial_start(
        1,
        FIELD_40 "'roles': {'r': {'tactic_period': 1}}, 'spawns': [{'role': 'r', 'at': [5, 5]}]");
    trial->world->minds[0].interval_count = INT32_MAX;
    trial_run(trial, 3);
    assert_int_equal(trial_event(trial, EVENT_TACTIC, 0, 0).event.amount, INT32_MAX);
    assert_int_equal(trial_event(trial, EVENT_TACTIC, 0, 1).event.amount, 0);
    assert_int_equal(trial_event(trial, EVENT_TACTIC, 0, 2).event.amount, 1);
}

TEST(a_crowd_thinks_on_every_tick_of_the_second) {
    Trial *trial = trial_start(
        1, FIELD_40
        "'roles': {'r': {}}, 'spawns': [{'role': 'r', 'count': 600, 'area': [0, 0, 40, 40]}]");
    for (int32_t tick = 0; tick < TICKS_A_SECOND; tick++) {
        trial_run(trial, 1.0 / TICKS_A_SECOND);
        assert_in_range(trial->world->events.count, 5, 40);
    }
    assert_int_equal(trial_count(trial, EVENT_TACTIC, ANYONE), 600);
}

TEST(a_role_with_a_target_runs_no_tactic) {
    Trial *trial = trial_start(1, FIELD_40 "'roles': {" POST ", 'r': {}}, 'spawns': ["
                                           "{'role': 'r', 'faction': 'red', 'at': [5, 5]},"
                                           "{'role': 'post', 'faction': 'blue', 'at': [8, 5]}]");
    trial_run(trial, 10);
    assert_int_equal(trial_count(trial, EVENT_TACTIC, 0), 1);
}

TEST(a_marcher_looks_every_second_and_marches_on_after_a_fight) {
    Trial *trial = trial_start(
        1, FIELD_40 "'roles': {" POST ", 'r': {'sight_range': 3}}, 'spawns': ["
                    "{'role': 'r', 'faction': 'red', 'at': [2.5, 5.5], 'march': [37.5, 5.5]},"
                    "{'role': 'post', 'hp': 20, 'faction': 'blue', 'at': [20.5, 7]}]");
    trial_run(trial, 20);
    for (int32_t i = 0; i < 4; i++)
        assert_int_equal(trial_event(trial, EVENT_TACTIC, 0, i).event.amount, i);
    assert_int_equal(trial->world->deaths, 1);
    assert_true(vec_within(role_at(trial->world, 0), (Vec2){37.5f, 5.5f}, 0.05f));
    int32_t looks = trial_count(trial, EVENT_TACTIC, 0);
    trial_run(trial, 9);
    assert_int_equal(trial_count(trial, EVENT_TACTIC, 0), looks + 3);
}

TEST(swings_keep_their_interval_and_land_on_the_hit_frame) {
    static const double INTERVALS[] = {0.1, 0.25, 1, 1.575, 4};
    for (int32_t i = 0; i < COUNT_OF(INTERVALS); i++) {
        Trial *trial = trial_start(
            1,
            FIELD_40 "'roles': {" POST ", 'r': {'damage': 7, 'attack_interval': %g}}, 'spawns': ["
                     "{'role': 'r', 'faction': 'red', 'at': [5, 5]},"
                     "{'role': 'post', 'faction': 'blue', 'at': [6, 5]}]",
            INTERVALS[i]);
        trial_run(trial, 2 + 21 * INTERVALS[i]);
        double first = trial_event(trial, EVENT_HIT, 0, 0).time;
        double wind_up = fmin(INTERVALS[i], 0.6) / 2;
        assert_between(first - trial_event(trial, EVENT_TARGET, 0, 0).time, wind_up - 0.02,
                       wind_up + 0.11);
        assert_between(trial_event(trial, EVENT_HIT, 0, 20).time - first - 20 * INTERVALS[i], -0.04,
                       0.04);
        assert_int_equal(trial->world->vitals[1].hp, 1000000 - 7 * trial->world->hits);
    }
}

#define DUEL                                                                \
    FIELD_40 "'roles': {" POST ", 'me': {'hp': 100000, 'action_ai': '%s'}," \
             "  'foe': {'hp': 100000, 'speed': 0, 'attack_range': 4}},"     \
             "'leader': {'role': 'me', 'faction': 'red', 'at': [10.5, 10.5]},"

TEST(the_leader_has_no_tactic_and_never_flees) {
    static const char *const ACTION_NAMES[] = {"Simple", "Alertness", "Persistent", "Cowardice"};
    for (int32_t i = 0; i < COUNT_OF(ACTION_NAMES); i++) {
        Trial *trial =
            trial_start(1,
                        DUEL "'spawns': [{'role': 'foe', 'faction': 'blue', 'at': [11.3, 10.5]},"
                             "{'role': 'foe', 'faction': 'blue', 'at': [9.7, 10.5]}]",
                        ACTION_NAMES[i]);
        trial_run(trial, 8);
        assert_int_equal(trial_count(trial, EVENT_TACTIC, 0), 0);
        assert_true(vec_within(trial_at(trial, "leader"), (Vec2){10.5f, 10.5f}, 0));
        assert_int_equal(trial_count(trial, EVENT_HIT, 0) > 0, i > 0); // all but Simple strike back
    }
}

TEST(the_leaders_action_decides_how_far_it_follows) {
    Trial *trial = trial_start(
        1, DUEL "'spawns': [{'role': 'foe', 'faction': 'blue', 'at': [14, 10.5]}]", "Alertness");
    trial_run(trial, 5);
    assert_true(trial_count(trial, EVENT_HIT, 0) > 0);
    trial = trial_start(1, DUEL "'spawns': [{'role': 'foe', 'faction': 'blue', 'at': [14, 10.5]}]",
                        "Cowardice");
    trial_run(trial, 5);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){10.5f, 10.5f}, 0));
}

TEST(the_leader_keeps_an_order_whatever_happens) {
    Trial *trial =
        trial_start(1,
                    DUEL "'spawns': [{'role': 'foe', 'faction': 'blue', 'at': [11.5, 12]},"
                         "{'role': 'foe', 'faction': 'blue', 'at': [13.5, 9]},"
                         "{'name': 'far', 'role': 'post', 'faction': 'blue', 'at': [38, 10.5]}],"
                         "'script': [{'t': 1, 'attack': 'far'}]",
                    "Cowardice");
    trial_run(trial, 14);
    assert_int_equal(trial_target(trial, "leader"), trial_role(trial, "far"));
    assert_true(trial->world->vitals[trial_role(trial, "far")].hp < 1000000);
}

TEST(a_new_order_replaces_the_last_at_once) {
    Trial *trial = trial_start(
        1, DUEL "'script': [{'t': 1, 'move': [10.5, 30.5]}, {'t': 0, 'move': [30.5, 10.5]}]",
        "Simple");
    trial_run(trial, 1);
    assert_between(trial_at(trial, "leader").x, 13.49, 13.51);
    trial_run(trial, 8);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){10.5f, 30.5f}, 0.03f));
    trial_order(trial, (Order){ORDER_STEER, {5, 0}, NOBODY, NONE});
    assert_between(trial_at(trial, "leader").x, 10.57, 10.63);
    trial_order(trial, (Order){ORDER_STEER, {0, 0}, NOBODY, NONE});
    trial_run(trial, 1);
    assert_between(trial_at(trial, "leader").x, 10.57, 10.63);
}

TEST(roles_beyond_wake_range_sleep_until_the_leader_nears) {
    Trial *trial =
        trial_start(1, SIDES "'map': {'size': [200, 20]}, 'wake_range': 15, 'roles': {" TOUGH "},"
                             "'leader': {'role': 'hero', 'faction': 'green', 'at': [2, 2]},"
                             "'spawns': [{'role': 'tough', 'faction': 'red', 'at': [100, 10]},"
                             "{'role': 'tough', 'faction': 'blue', 'at': [101, 10]}],"
                             "'script': [{'t': 0, 'move': [190, 2]}]");
    trial_run(trial, 28); // at x = 86, still 16 tiles off
    assert_int_equal(trial->log.count, 0);
    trial_run(trial, 12);
    int64_t hits = trial->world->hits;
    assert_true(hits > 8);
    trial_run(trial, 20);
    assert_int_equal(trial->world->hits, hits);
    assert_int_equal(trial->world->active.count, 1); // far sleepers are not even visited
}

TEST(without_wake_range_the_whole_map_lives) {
    Trial *trial =
        trial_start(1, SIDES "'map': {'size': [900, 20]}, 'roles': {" TOUGH "},"
                             "'leader': {'role': 'hero', 'faction': 'green', 'at': [2, 2]},"
                             "'spawns': [{'role': 'tough', 'faction': 'red', 'at': [890, 10]},"
                             "{'role': 'tough', 'faction': 'blue', 'at': [891, 10]}]");
    trial_run(trial, 3);
    assert_true(trial->world->hits >= 4);
}

TEST(rest_heals_only_out_of_the_fight) {
    Trial *trial = trial_start(
        1, FIELD_40
        "'roles': {'r': {'rest_heal': 7, 'sight_range': 0, 'speed': 0}, 'foe': {'damage': 0}},"
        "'spawns': [{'role': 'r', 'faction': 'red', 'hp': 50, 'at': [5, 5]},"
        "{'role': 'r', 'faction': 'red', 'hp': 50, 'at': [30, 30]},"
        "{'role': 'foe', 'faction': 'blue', 'at': [31, 30]}]");
    trial_run(trial, 5);
    assert_int_equal(trial->world->vitals[0].hp, 85);
    trial_run(trial, 5);
    assert_int_equal(trial->world->vitals[0].hp, 100);
    assert_in_range(trial->world->vitals[1].hp, 50, 64);
}

TEST(a_far_sleeper_with_long_sight_keeps_nobody_in_play) {
    Trial *trial = trial_start(1, "'map': {'size': [200, 20]}, 'wake_range': 10, 'roles': {'r': "
                                  "{}, 'seer': {'sight_range': 200}},"
                                  "'leader': {'role': 'r', 'at': [2, 2]},"
                                  "'spawns': [{'role': 'r', 'count': 50, 'area': [50, 0, 100, "
                                  "20]}, {'role': 'seer', 'at': [190, 9]}]");
    assert_int_equal(trial->world->active.count, 1);
}
