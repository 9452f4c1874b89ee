// How a role behaves: chasing, being struck, and fleeing.
#include "support/trial.h"

// The leader is 0 and "it" is 1.
static Trial *start_pair(uint64_t seed, const char *map, const char *me, const char *it,
                         Vec2 my_spot, Vec2 its_spot, const char *script) {
    return trial_start(
        seed,
        SIDES "'map': {'size': [80, 40] %s},"
              "'roles': {'me': {'hp': 100000, 'damage': 1 %s}, 'it': {'hp': 100000 %s}},"
              "'leader': {'role': 'me', 'faction': 'red', 'at': [%g, %g]},"
              "'spawns': [{'name': 'it', 'role': 'it', 'faction': 'blue', 'at': [%g, %g]}],"
              "'script': [%s]",
        map, me, it, my_spot.x, my_spot.y, its_spot.x, its_spot.y, script);
}

static float gap(const Trial *trial) {
    return vec_distance(role_at(trial->world, 0), role_at(trial->world, 1));
}

static double distance_walked(Trial *trial, RoleId role, double seconds) {
    double walked = 0;
    for (int32_t tick = match_ticks_in(seconds); tick > 0; tick--) {
        Vec2 before = role_at(trial->world, role);
        trial_run(trial, 1.0 / TICKS_A_SECOND);
        walked += vec_distance(before, role_at(trial->world, role));
    }
    return walked;
}

#define RUN_OFF "{'t': 2, 'move': [75, 20]}"
#define SHOOT "{'t': 0, 'attack': 'it'}"

TEST(it_walks_into_range_turns_and_attacks) {
    Trial *trial = start_pair(1, "", "", ", 'attack_range': 2", (Vec2){10, 20}, (Vec2){10, 13}, "");
    trial_run(trial, 4);
    assert_between(gap(trial), 1.6, 2.001);
    assert_int_equal(trial->world->bodies[1].facing, 64);
    assert_true(trial->world->hits > 0);
}

TEST(two_that_run_at_each_other_stop_at_the_length_of_their_blades) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Trial *trial = start_pair(seed, "", "", "", (Vec2){10, 20}, (Vec2){17.9f, 20},
                                  "{'t': 1, 'attack': 'it'}");
        trial_run(trial, 4);
        assert_between(gap(trial), 0.75, 1.001);
    }
}

TEST(all_but_persistent_drop_a_target_beyond_sight_and_stop) {
    static const char *const ROLES[] = {", 'action_ai': 'Simple'", ", 'action_ai': 'Alertness'",
                                        ", 'action_ai': 'Cowardice'"};
    for (int32_t i = 0; i < COUNT_OF(ROLES); i++) {
        Trial *trial =
            start_pair(1, "", ", 'speed': 9", ROLES[i], (Vec2){14, 20}, (Vec2){10, 20}, RUN_OFF);
        trial_run(trial, 5);
        assert_int_equal(trial_count(trial, EVENT_TARGET, 1), 2);
        assert_int_equal(trial_target(trial, "it"), NOBODY);
        assert_between(distance_walked(trial, 1, 5), 0, 0);
    }
}

TEST(persistent_follows_beyond_sight) {
    Trial *trial = start_pair(1, "", ", 'speed': 20", ", 'action_ai': 'Persistent'", (Vec2){14, 20},
                              (Vec2){10, 20}, RUN_OFF);
    trial_run(trial, 30);
    assert_int_equal(trial_count(trial, EVENT_TARGET, 1), 1);
    assert_between(gap(trial), 0.45, 1.001);
}

TEST(a_detour_does_not_lose_the_target) {
    static const char *const MAPS[] = {", 'water': [[11, 0, 1, 36]]",
                                       ", 'blocked': [[11, 0, 1, 36]]"};
    for (int32_t i = 0; i < COUNT_OF(MAPS); i++) {
        Trial *trial = start_pair(1, MAPS[i], "", "", (Vec2){12.4f, 3}, (Vec2){10.6f, 3}, "");
        trial_run(trial, 28);
        assert_int_equal(trial_count(trial, EVENT_TARGET, 1), 1);
        assert_between(trial_event(trial, EVENT_HIT, 1, 0).time, 21, 25);
    }
}

TEST(a_target_that_leaves_during_a_detour_is_lost) {
    Trial *trial = start_pair(1, ", 'water': [[11, 0, 1, 36]]", "", "", (Vec2){13, 3},
                              (Vec2){10, 3}, "{'t': 4, 'move': [70, 3]}");
    trial_run(trial, 10);
    assert_int_equal(trial_target(trial, "it"), NOBODY);
}

TEST(blows_never_change_a_simple_roles_target) {
    Trial *trial =
        trial_start(1, FIELD_40 "'roles': {" POST
                                ", 'it': {'hp': 100000, 'tactic_ai': 'TeamAttack'}, " TOUGH "},"
                                "'spawns': [{'role': 'it', 'faction': 'blue', 'at': [10, 10]},"
                                "{'role': 'tough', 'faction': 'red', 'count': 3, 'at': [8, 10]},"
                                "{'role': 'post', 'faction': 'red', 'at': [11, 10]}]");
    trial_run(trial, 10);
    assert_true(trial->world->vitals[0].hp < 99800);
    assert_int_equal(trial_count(trial, EVENT_TARGET, 0), 1);
    assert_int_equal(trial_count(trial, EVENT_FLEE, 0), 0);
}

TEST(nobody_is_shot_for_free) {
    static const char *const ROLES[] = {", 'action_ai': 'Simple'", ", 'action_ai': 'Alertness'",
                                        ", 'action_ai': 'Persistent'",
                                        ", 'action_ai': 'Cowardice'"};
    for (int32_t i = 0; i < COUNT_OF(ROLES); i++) {
        Trial *trial = start_pair(1, "", ", 'attack_range': 16, 'missile_speed': 20, 'speed': 0",
                                  ROLES[i], (Vec2){10, 20}, (Vec2){25, 20}, SHOOT);
        trial_run(trial, 10);
        if (i == 3)
            assert_true(gap(trial) > 16);
        else
            assert_true(trial_count(trial, EVENT_HIT, 1) > 0);
        // Only Alertness takes its target from the blow; the others find theirs by looking.
        if (i < 3)
            assert_int_equal(trial_event(trial, EVENT_TARGET, 1, 0).time ==
                                 trial_event(trial, EVENT_HIT, 0, 0).time,
                             i == 1);
    }
}

TEST(a_target_gained_from_a_blow_is_held_for_ten_seconds) {
    Trial *trial =
        start_pair(1, "", ", 'attack_range': 16", ", 'action_ai': 'Alertness', 'speed': 0.2",
                   (Vec2){10, 20}, (Vec2){25, 20}, SHOOT ", {'t': 0.5, 'move': [2, 20]}");
    trial_run(trial, 12);
    assert_between(trial_event(trial, EVENT_TARGET, 1, 1).time -
                       trial_event(trial, EVENT_TARGET, 1, 0).time,
                   10, 10.11);
}

TEST(one_attacker_never_makes_alertness_flee) {
    Trial *trial = start_pair(1, "", ", 'attack_interval': 0.1", ", 'action_ai': 'Alertness'",
                              (Vec2){10, 20}, (Vec2){11, 20}, SHOOT);
    trial_run(trial, 10);
    assert_int_equal(trial_count(trial, EVENT_FLEE, 1), 0);
    assert_true(trial_count(trial, EVENT_HIT, 1) > 5);
}

// Another attacker strikes once, and then the leader does, this much later.
static Trial *struck_by_two(double delay) {
    Trial *trial = trial_start(
        3, FIELD_40 "'roles': {'it': {'hp': 1000, 'action_ai': 'Alertness', 'damage': 0},"
                    "  'once': {'attack_interval': 100, 'speed': 0}},"
                    "'leader': {'role': 'once', 'faction': 'red', 'at': [20, 19.2]},"
                    "'spawns': [{'name': 'it', 'role': 'it', 'faction': 'blue', 'at': [20, 20]},"
                    "{'role': 'once', 'faction': 'red', 'at': [19.2, 20]}]");
    while (trial_count(trial, EVENT_HIT, 2) == 0)
        trial_run(trial, 1.0 / TICKS_A_SECOND);
    trial_run(trial, delay - 0.3 - 1.0 / TICKS_A_SECOND);
    trial_order(trial, (Order){ORDER_ATTACK, {0, 0}, 1, NONE});
    trial_run(trial, 0.4);
    return trial;
}

TEST(alertness_flees_when_struck_by_two_within_two_seconds) {
    assert_int_equal(trial_count(struck_by_two(2.1), EVENT_FLEE, 1), 0);
    Trial *trial = struck_by_two(2);
    assert_int_equal(trial_count(trial, EVENT_FLEE, 1), 1);
    assert_int_equal(trial_target(trial, "it"), NOBODY);
    int32_t looks = trial_count(trial, EVENT_TACTIC, 1);
    trial_run(trial, 2.1);
    assert_int_equal(trial_count(trial, EVENT_TACTIC, 1), looks); // a fleeing role takes no target
    trial_run(trial, 0.8);
    assert_between(gap(trial), 6, 10);
}

TEST(a_coward_never_gives_chase_but_strikes_what_is_in_reach) {
    Trial *trial = start_pair(1, "", "", ", 'action_ai': 'Cowardice'", (Vec2){10, 20},
                              (Vec2){14, 20}, "{'t': 5, 'move': [13.1, 20]}");
    assert_between(distance_walked(trial, 1, 5), 0, 0);
    assert_int_equal(trial->world->hits, 0);
    assert_between(distance_walked(trial, 1, 5), 0, 0);
    assert_true(trial->world->hits > 0);
}

TEST(a_coward_flees_when_targeted_and_again_when_the_hunter_closes_in) {
    Trial *trial = start_pair(1, "", ", 'speed': 1.5", ", 'action_ai': 'Cowardice'", (Vec2){4, 20},
                              (Vec2){10, 20}, "{'t': 1, 'attack': 'it'}");
    trial_run(trial, 4.5);
    assert_between(trial_event(trial, EVENT_FLEE, 1, 0).time, 1, 1);
    assert_between(vec_distance(trial_at(trial, "it"), (Vec2){10, 20}), 6.5, 9);
    while (trial_count(trial, EVENT_FLEE, 1) == 1 && trial->world->tick < 600)
        trial_run(trial, 1.0 / TICKS_A_SECOND);
    assert_between(gap(trial), 2, 2.6);
    assert_int_equal(trial->world->hits, 0);
}

TEST(flight_leads_away_with_some_randomness) {
    float least_y = 100, most_y = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Trial *trial = start_pair(seed, "", ", 'speed': 0", ", 'action_ai': 'Cowardice'",
                                  (Vec2){20, 20}, (Vec2){24, 20}, SHOOT);
        trial_run(trial, 5);
        assert_between(gap(trial), 9, 13);
        least_y = min_f(least_y, trial_at(trial, "it").y);
        most_y = max_f(most_y, trial_at(trial, "it").y);
        assert_int_equal(trial->world->minds[1].errand, ERRAND_NONE);
    }
    assert_true(most_y - least_y > 3);
}

TEST(a_coward_in_a_dead_end_stands_and_fights_without_jitter) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        Trial *trial = start_pair(
            seed, ", 'blocked': [[10, 19, 12, 1], [10, 21, 12, 1], [21, 20, 1, 1]]", "",
            ", 'action_ai': 'Cowardice'", (Vec2){11.5f, 20.5f}, (Vec2){16.5f, 20.5f}, SHOOT);
        trial_run(trial, 5);
        assert_between(trial_at(trial, "it").x, 19, 21);
        assert_between(distance_walked(trial, 1, 20), 0, 0);
        assert_int_equal(trial_count(trial, EVENT_FLEE, 1), 1);
        assert_true(trial_count(trial, EVENT_HIT, 1) >= 19);
    }
}

TEST(flight_follows_a_corridor_round_its_bend) {
    Trial *trial = start_pair(
        1, ", 'blocked': [[10, 19, 12, 1], [10, 21, 10, 15], [21, 20, 1, 16]]", ", 'speed': 0",
        ", 'action_ai': 'Cowardice'", (Vec2){17.5f, 20.5f}, (Vec2){19.5f, 20.5f}, SHOOT);
    trial_run(trial, 5);
    assert_true(trial_at(trial, "it").y > 25);
}

TEST(flight_does_not_run_into_the_foes_friends) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Trial *trial = trial_start(
            seed,
            FIELD_40 "'roles': {" POST ", 'it': {'action_ai': 'Cowardice'}},"
                     "'leader': {'role': 'post', 'faction': 'red', 'at': [16, 20]},"
                     "'spawns': [{'name': 'it', 'role': 'it', 'faction': 'blue', 'at': [19, 20]},"
                     "{'role': 'post', 'faction': 'red', 'count': 12, 'area': [24, 17, 3, 6]}],"
                     "'script': [" SHOOT "]");
        for (int32_t i = 0; i < 40; i++) {
            trial_run(trial, 0.1);
            for (RoleId post = 2; post < trial->world->role_count; post++)
                assert_false(vec_within(trial_at(trial, "it"), role_at(trial->world, post), 1.5f));
        }
        assert_true(gap(trial) > 6);
    }
}

// Its far target is behind a line of hostiles that fills the corridor.
static RoleId target_when_blocked(const char *role) {
    Trial *trial = trial_start(
        1,
        SIDES "'map': {'size': [20, 1]}, 'roles': {" POST ", 'it': {%s}},"
              "'leader': {'role': 'post', 'faction': 'red', 'at': [9, 0.5]},"
              "'spawns': [{'name': 'it', 'role': 'it', 'faction': 'blue', 'at': [3, 0.5]},"
              "{'role': 'post', 'faction': 'red', 'at': [6, 0.5]},"
              "{'role': 'post', 'faction': 'red', 'at': [10, 0.5]}]",
        role);
    trial_run(trial, 6);
    if (trial_count(trial, EVENT_TARGET, 1) > 1) // it walks for 0.8 s, then is blocked for a second
        assert_between(trial_event(trial, EVENT_TARGET, 1, 1).time -
                           trial_event(trial, EVENT_TARGET, 1, 0).time,
                       1.6, 2.4);
    return trial_target(trial, "it");
}

TEST(a_blocked_role_takes_a_hostile_within_reach_unless_single_minded) {
    assert_int_equal(target_when_blocked("'tactic_ai': 'TeamAttack'"), 2);
    assert_int_equal(target_when_blocked("'tactic_ai': 'TeamAttack', 'action_ai': 'Persistent'"),
                     3);
    assert_int_equal(target_when_blocked("'tactic_ai': 'GoalLeader'"), 0);
}

TEST(a_blow_neither_moves_nor_delays_its_victim) {
    Trial *trial =
        start_pair(1, "", ", 'attack_interval': 0.1", "", (Vec2){10, 20}, (Vec2){11, 20}, SHOOT);
    assert_between(distance_walked(trial, 1, 12), 0, 0);
    assert_between(trial_event(trial, EVENT_HIT, 1, 10).time -
                       trial_event(trial, EVENT_HIT, 1, 0).time,
                   9.999, 10.001);
}

TEST(walls_stop_blows_and_water_does_not) {
    const char *reach = ", 'attack_range': 5, 'speed': 0";
    Trial *trial = start_pair(1, ", 'blocked': [[11, 0, 1, 40]]", reach, reach, (Vec2){10.7f, 20},
                              (Vec2){12.3f, 20}, SHOOT);
    trial_run(trial, 5);
    assert_int_equal(trial->world->hits, 0);
    trial = start_pair(1, ", 'water': [[11, 0, 1, 40]]", reach, reach, (Vec2){10.7f, 20},
                       (Vec2){12.3f, 20}, SHOOT);
    trial_run(trial, 5);
    assert_true(trial->world->hits >= 8);
}

TEST(a_missile_takes_time_and_a_wall_stops_it) {
    const char *archer = ", 'attack_range': 12, 'sight_range': 12, 'missile_speed': 5, "
                         "'attack_interval': 50, 'speed': 0";
    Trial *trial = start_pair(1, ", 'blocked': [[11, 21, 1, 9]]", "", archer, (Vec2){10, 20},
                              (Vec2){20, 20}, "");
    trial_run(trial, 5);
    assert_between(trial_event(trial, EVENT_HIT, 1, 0).time -
                       trial_event(trial, EVENT_SWING, 1, 0).time,
                   1.85, 2);
    trial = start_pair(1, ", 'blocked': [[11, 21, 1, 9]]", "", archer, (Vec2){10, 20},
                       (Vec2){20, 20}, "{'t': 1.5, 'move': [10.5, 25]}");
    trial_run(trial, 8);
    assert_int_equal(trial_count(trial, EVENT_SWING, 1), 1);
    assert_int_equal(trial->world->hits + trial->world->missiles.count, 0);
}

TEST(two_can_fell_each_other_on_one_tick) {
    Trial *trial = trial_start(
        1, FIELD_40
        "'roles': {'r': {'hp': 10}}, 'spawns': [{'role': 'r', 'faction': 'red', 'at': [5, 5]},"
        "{'role': 'r', 'faction': 'blue', 'at': [6, 5]}]");
    trial->world->pulses[1] = trial->world->pulses[0];
    trial_run(trial, 3);
    assert_int_equal(trial_count(trial, EVENT_DEATH, ANYONE), 2);
    assert_int_equal(trial->world->hits, 2);
}

TEST(a_coward_strikes_one_at_hand_though_it_watches_another_and_marches_on) {
    Trial *trial = trial_start(
        1, FIELD_40
        "'roles': {" POST
        ", 'it': {'action_ai': 'Cowardice', 'tactic_ai': 'TeamAttack'}}, 'spawns': ["
        "{'name': 'it', 'role': 'it', 'faction': 'blue', 'at': [10, 10], 'march': [30, 10]},"
        "{'role': 'post', 'hp': 20, 'faction': 'red', 'at': [14, 10.8]}, {'role': 'post', "
        "'faction': 'red', 'at': [14, 14]}]");
    trial_run(trial, 14);
    assert_int_equal(trial->world->deaths, 1);
    assert_true(vec_within(trial_at(trial, "it"), (Vec2){30, 10}, 0.05f));
}

TEST(one_that_dare_not_face_an_archer_runs_and_does_not_pace) {
    static const char *const ROLES[] = {", 'movement': 'evade'",
                                        ", 'movement': 'pattern', 'damage': 0",
                                        ", 'extends': 'tier_advanced', 'damage': 0"};
    for (int32_t i = 0; i < COUNT_OF(ROLES); i++) {
        Trial *trial = start_pair(1, "", ", 'attack_range': 20, 'speed': 0", ROLES[i],
                                  (Vec2){10, 20}, (Vec2){20, 20}, SHOOT);
        trial_run(trial, 30);
        assert_in_range(trial_count(trial, EVENT_SEARCH, 1), 0, 1);
    }
}

TEST(a_foe_heard_in_a_sealed_room_does_not_hold_a_role_for_ever) {
    Trial *trial = trial_start(
        1, SIDES "'map': {'size': [40, 40], 'blocked': [[11, 0, 1, 40]]}, 'roles': {" POST
                 ", " TOUGH ", 'bow': {'attack_range': 20, 'speed': 0}},"
                 "'leader': {'role': 'bow', 'faction': 'red', 'at': [10, 35]},"
                 "'spawns': [{'name': 'it', 'role': 'tough', 'faction': 'blue', 'at': [10.6, 20]}, "
                 "{'role': 'post', 'faction': 'red', 'at': [12.3, 20]}],"
                 "'script': [{'t': 2, 'attack': 'it'}]");
    trial_run(trial, 25);
    assert_true(trial_count(trial, EVENT_HIT, 1) > 0);
}

TEST(nobody_goes_looking_for_an_attacker_that_fell_as_it_struck) {
    Trial *trial = trial_start(1, FIELD_40 "'roles': {'a': {'hp': 99}, 'b': {'hp': 10}}, 'spawns': "
                                           "[{'role': 'a', 'faction': 'red', 'at': [5, 5]},"
                                           "{'role': 'b', 'faction': 'blue', 'at': [6, 5]}]");
    trial->world->pulses[1] = trial->world->pulses[0];
    trial_run(trial, 3);
    assert_int_equal(trial->world->hits, 2);
    assert_int_equal(trial_count(trial, EVENT_SEARCH, 0), 0);
}
