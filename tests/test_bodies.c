// Walking among walls and other bodies. The trial itself checks that none enters a wall or another.
#include "support/trial.h"

static int32_t count_beyond(const Trial *trial, int32_t spawn, float least_x, float most_x) {
    const World *world = trial->world;
    int32_t count = 0;
    for (RoleId role = world->spawn_starts[spawn]; role < world->spawn_starts[spawn + 1]; role++)
        count += role_at(world, role).x > least_x && role_at(world, role).x < most_x;
    return count;
}

static double crowd_travel(Trial *trial, double seconds) {
    Vec2 before[400];
    double travel = 0;
    int32_t count = min_i(trial->world->role_count, COUNT_OF(before));
    for (int32_t tick = match_ticks_in(seconds); tick > 0; tick--) {
        for (RoleId role = 0; role < count; role++)
            before[role] = role_at(trial->world, role);
        trial_run(trial, 1.0 / TICKS_A_SECOND);
        for (RoleId role = 0; role < count; role++)
            travel += vec_distance(before[role], role_at(trial->world, role));
    }
    return travel;
}

TEST(a_walk_in_the_open_is_straight_and_at_full_speed) {
    Trial *trial = trial_start(
        1, FIELD_40 "'leader': {'role': 'hero', 'at': [2, 2]}, 'script': [{'move': [26, 9]}]");
    trial_run(trial, 5);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){2 + 24 * 0.6f, 2 + 7 * 0.6f}, 0.02f));
}

TEST(a_route_round_a_wall_is_straightened) {
    Trial *trial = trial_start(
        1, SIDES "'map': {'size': [40, 40], 'blocked': [[20, 0, 1, 12]]},"
                 "'leader': {'role': 'hero', 'at': [2.5, 4.5]}, 'script': [{'move': [38.5, 4.5]}]");
    assert_between(crowd_travel(trial, 13.5), 39, 40.3); // along the grid it would be 42.6
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){38.5f, 4.5f}, 0.03f));
}

TEST(a_chaser_rounds_the_end_of_a_wall_without_pacing) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        float its_y = random_between(&random, 8.5f, 9.9f),
              my_y = random_between(&random, 8.9f, 9.4f);
        Trial *trial = trial_start(
            seed,
            SIDES "'map': {'size': [40, 40], 'blocked': [[20, 0, 1, 10]]}, 'roles': {" POST
                  ", 'r': {}},"
                  "'spawns': [{'role': 'r', 'faction': 'red', 'at': [19.7, %g]},"
                  "{'role': 'post', 'faction': 'blue', 'at': [21.3, %g]}]",
            its_y, my_y);
        assert_between(crowd_travel(trial, 3), 1, 4.2);
        assert_true(trial->world->hits > 0);
    }
}

TEST(no_corner_is_cut) {
    Trial *trial =
        trial_start(1, SIDES "'map': {'size': [10, 10], 'blocked': [[5, 0, 1, 5], [4, 5, 1, 5]]},"
                             "'leader': {'role': 'hero', 'at': [4.5, 4.5]},"
                             "'script': [{'move': [5.5, 5.5]}, {'t': 2, 'steer': [1, 1]}]");
    trial_run(trial, 4);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){4.775f, 4.775f}, 0.01f));
}

TEST(an_unreachable_goal_leads_to_the_nearest_reachable_spot) {
    Trial *trial =
        trial_start(1, SIDES "'map': {'size': [40, 40], 'blocked': [[20, 20, 9, 1], [20, 28, 9, "
                             "1], [20, 20, 1, 9], [28, 20, 1, 9]]},"
                             "'leader': {'role': 'hero', 'at': [2.5, 2.5]},"
                             "'script': [{'move': [27.5, 24.5]}, {'t': 20, 'move': [500, 24.5]}]");
    trial_run(trial, 20);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){29.225f, 24.5f}, 0.03f));
    trial_run(trial, 5);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){39.775f, 24.5f}, 0.03f));
}

TEST(a_long_winding_way_is_followed_at_any_speed) {
    static const double SPEEDS[] = {3, 25, 200};
    const char *walls = "[1, 0, 1, 1]";
    for (int32_t x = 2; x < 38; x += 2)
        walls = arena_format(scratch_arena(), "%s, [%d, %d, 1, 9]", walls, x, x / 2 % 2);
    for (int32_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        Trial *trial = trial_start(
            1,
            SIDES "'map': {'size': [40, 10], 'blocked': [%s]}, 'roles': {'r': {'speed': %g}},"
                  "'leader': {'role': 'r', 'at': [3.5, 5.5]}, 'script': [{'move': [39.5, 5.5]}]",
            walls, SPEEDS[i]);
        trial_run(trial, 150 / SPEEDS[i]);
        assert_true(trial_at(trial, "leader").x < 38); // the way is about 175 tiles
        trial_run(trial, 40 / SPEEDS[i] + 0.5);
        assert_true(vec_within(trial_at(trial, "leader"), (Vec2){39.5f, 5.5f}, 0.03f));
    }
}

TEST(nothing_passes_a_wall_at_any_speed_or_under_any_crush) {
    Trial *trial = trial_start(
        1, SIDES
        "'map': {'size': [30, 12], 'blocked': [[15, 0, 1, 12]]},"
        "'roles': {'slow': {}, 'fast': {'speed': 200}},"
        "'leader': {'role': 'fast', 'at': [14, 1]}, 'script': [{'steer': [1, 0.01]}],"
        "'spawns': [{'role': 'slow', 'count': 150, 'area': [0, 0, 15, 12], 'march': [16.5, 6]},"
        "{'role': 'fast', 'count': 100, 'area': [0, 0, 15, 12], 'march': [16.5, 6]}]");
    trial_run(trial, 8);
    for (RoleId role = 0; role < trial->world->role_count; role++)
        assert_true(role_at(trial->world, role).x < 15);
}

TEST(attackers_surround_a_target_and_settle) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        Trial *trial = trial_start(
            seed, FIELD_40 "'roles': {" POST ", 'r': {'sight_range': 15}}, 'spawns': ["
                           "{'role': 'r', 'faction': 'red', 'count': 8, 'area': [10, 18, 3, 4]},"
                           "{'name': 'post', 'role': 'post', 'faction': 'blue', 'at': [20, 20]}]");
        trial_run(trial, 9);
        for (RoleId role = 0; role < 8; role++)
            assert_true(trial_count(trial, EVENT_HIT, role) > 0);
        assert_true(count_beyond(trial, 0, 20, 40) >= 2);
        assert_between(crowd_travel(trial, 3), 0, 0);
    }
}

TEST(those_with_no_room_to_attack_wait_calmly) {
    Trial *trial = trial_start(
        1, FIELD_40 "'roles': {" POST ", 'r': {'sight_range': 20}}, 'spawns': ["
                    "{'role': 'r', 'faction': 'red', 'count': 40, 'area': [8, 15, 6, 10]},"
                    "{'role': 'post', 'faction': 'blue', 'at': [20, 20]}]");
    trial_run(trial, 15);
    int64_t hits = trial->world->hits;
    assert_between(crowd_travel(trial, 10), 0, 20); // of 1200, if all walked
    assert_true(trial->world->hits - hits >= 90);
}

TEST(a_crowd_queues_through_a_door_and_settles) {
    for (uint64_t seed = 0; seed < 5; seed++) {
        Trial *trial = trial_start(
            seed, SIDES
            "'map': {'size': [40, 21], 'blocked': [[20, 0, 1, 10], [20, 11, 1, 10]]}, 'roles': "
            "{'r': {}},"
            "'spawns': [{'role': 'r', 'count': 100, 'area': [5, 2, 12, 17], 'march': [32, 10.5]}]");
        trial_run(trial, 40);
        assert_int_equal(count_beyond(trial, 0, 25, 40), 100);
        assert_between(crowd_travel(trial, 2), 0, 1);
    }
}

#define CORRIDOR                                                                                 \
    SIDES "'map': {'size': [40, 21], 'blocked': [[14, 0, 12, 10], [14, 11, 12, 10]]}, 'roles': " \
          "{'r': {'sight_range': 0}},"

TEST(two_pass_in_a_corridor) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        Trial *trial = trial_start(
            seed, CORRIDOR "'spawns': [{'role': 'r', 'at': [12.5, 10.5], 'march': [30.5, 10.5]},"
                           "{'role': 'r', 'at': [27.5, 10.5], 'march': [9.5, 10.5]}]");
        trial_run(trial, 7); // 6 with nobody in the way
        assert_int_equal(count_beyond(trial, 0, 30, 40) + count_beyond(trial, 1, 0, 10), 2);
    }
}

TEST(two_crowds_pass_in_a_corridor) {
    for (uint64_t seed = 0; seed < 5; seed++) {
        Trial *trial = trial_start(
            seed, CORRIDOR
            "'spawns': [{'role': 'r', 'count': 20, 'area': [6, 6, 6, 9], 'march': [35, 10.5]},"
            "{'role': 'r', 'count': 20, 'area': [28, 6, 6, 9], 'march': [5, 10.5]}]");
        trial_run(trial, 45);
        assert_int_equal(count_beyond(trial, 0, 27, 40) + count_beyond(trial, 1, 0, 13), 40);
    }
}

TEST(idle_allies_give_way_in_a_corridor_and_enemies_do_not) {
    static const char *const ORDERS[] = {"'move': [30.5, 10.5]", "'steer': [1, 0]"};
    for (int32_t i = 0; i < 2 * COUNT_OF(ORDERS); i++) {
        Trial *trial = trial_start(
            1,
            CORRIDOR
            "'leader': {'role': 'hero', 'faction': 'red', 'at': [12.5, 10.5]}, 'script': [{%s}],"
            "'spawns': [{'role': 'r', 'faction': '%s', 'at': [14.5, 10.5]},"
            "{'role': 'r', 'faction': 'red', 'count': 5, 'at': [20.5, 10.5]}]",
            ORDERS[i / 2], i % 2 ? "blue" : "red");
        trial_run(trial, 9);
        assert_int_equal(trial_at(trial, "leader").x > 30, i % 2 == 0);
    }
}

TEST(a_walker_goes_round_a_hollow_of_bodies) {
    const char *posts = "";
    for (int32_t i = -5; i <= 5; i++)
        posts = arena_format(scratch_arena(), "%s, {'role': 'post', 'at': [%g, %g]}", posts,
                             20 - 0.03 * i * i, 20 + 0.5 * i);
    Trial *trial = trial_start(
        1,
        FIELD_40 "'roles': {" POST ", 'r': {}},"
                 "'spawns': [{'name': 'r', 'role': 'r', 'at': [15, 20.1], 'march': [25, 20]} %s]",
        posts);
    assert_between(crowd_travel(trial, 8), 10, 16);
    assert_true(vec_within(trial_at(trial, "r"), (Vec2){25, 20}, 0.05f));
}

TEST(spawns_that_do_not_fit_stand_round_their_spot) {
    Trial *trial = trial_start(
        1, SIDES
        "'map': {'size': [40, 40], 'blocked': [[12, 0, 1, 40]]}, 'roles': {'r': {}}, 'spawns': ["
        "{'role': 'r', 'count': 120, 'area': [9, 9, 3, 3]}, {'role': 'r', 'count': 30, 'at': [11, "
        "30]},"
        "{'name': 'own', 'role': 'r', 'at': [10.1, 10.1]}, {'role': 'r', 'at': [10.1, 10.1]},"
        "{'role': 'r', 'count': 100, 'area': [20, 20, 5, 5]}]");
    trial_run(trial, 0.2);
    assert_int_equal(count_beyond(trial, 0, 4, 12) + count_beyond(trial, 1, 7, 12), 150);
    assert_int_equal(count_beyond(trial, 4, 20, 25), 100);
    assert_true(vec_within(trial_at(trial, "own"), (Vec2){10.1f, 10.1f}, 0));
}

#define TWO_DOORS                                                                              \
    SIDES "'map': {'size': [40, 21], 'blocked': [[20, 0, 1, 10], [20, 11, 1, 3], [20, 15, 1, " \
          "6]]},"

TEST(a_walker_takes_another_door_when_one_is_held) {
    Trial *trial = trial_start(
        1, TWO_DOORS "'roles': {" POST
                     "}, 'leader': {'role': 'hero', 'faction': 'red', 'at': [15.5, 10.5]},"
                     "'spawns': [{'role': 'post', 'faction': 'blue', 'at': [20.5, 10.5]}], "
                     "'script': [{'move': [25.5, 10.5]}]");
    trial_run(trial, 10);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){25.5f, 10.5f}, 0.03f));
}

TEST(a_walker_backs_out_of_a_cup_of_bodies) {
    const char *posts = "";
    for (int32_t angle = -80; angle <= 80; angle += 10) {
        Vec2 at = vec_along((Vec2){20, 20}, angle_vector((Angle)angle), 2.2f);
        posts =
            arena_format(scratch_arena(), "%s{'role': 'post', 'at': [%g, %g]},", posts, at.x, at.y);
    }
    Trial *trial =
        trial_start(1,
                    FIELD_40 "'roles': {" POST
                             "}, 'leader': {'role': 'hero', 'faction': 'red', 'at': [20, 20]},"
                             "'spawns': [%s], 'script': [{'move': [30, 20]}]",
                    posts);
    trial_run(trial, 15);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){30, 20}, 0.03f));
}

TEST(the_player_gets_past_a_companion_that_cannot_move) {
    Trial *trial =
        trial_start(1, SIDES "'map': {'size': [20, 1]}, 'roles': {" POST
                             "}, 'leader': {'role': 'hero', 'faction': 'red', 'at': [2, 0.5]},"
                             "'spawns': [{'role': 'post', 'faction': 'red', 'at': [6, 0.5]}], "
                             "'script': [{'move': [12, 0.5]}]");
    trial_run(trial, 6);
    assert_true(trial_at(trial, "leader").x > 11.9f);
}

TEST(an_archer_in_a_door_lets_a_swordsman_by) {
    static const double SIZES[] = {0.45, 0.75};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        Trial *trial = trial_start(1,
                                   SIDES "'map': {'size': [20, 1]}, 'roles': {" POST
                                         ", 'sword': {'size': %g, 'sight_range': 12}, 'bow': "
                                         "{'extends': 'sword', 'attack_range': 7}},"
                                         "'spawns': [{'role': 'sword', 'faction': 'red', 'at': [2, "
                                         "0.5]}, {'role': 'bow', 'faction': 'red', 'at': [6, 0.5]},"
                                         "{'role': 'post', 'faction': 'blue', 'at': [12, 0.5]}]",
                                   SIZES[i]);
        trial_run(trial, 8);
        assert_true(trial_count(trial, EVENT_HIT, 0) > 0 && trial_count(trial, EVENT_HIT, 1) > 5);
    }
}

TEST(a_whole_army_sets_out_at_once_for_a_walled_in_goal) {
    enum { SOLDIERS = 400 };
    Trial *trial = trial_start(
        1,
        "'map': {'size': [300, 300], 'blocked': [[100, 100, 150, 150]]}, 'roles': {'r': {}},"
        "'spawns': [{'role': 'r', 'count': %d, 'area': [0, 0, 60, 60], 'march': [200, 190]}]",
        SOLDIERS);
    Vec2 before[SOLDIERS];
    for (RoleId role = 0; role < SOLDIERS; role++)
        before[role] = role_at(trial->world, role);
    trial_run(trial, 1);
    for (RoleId role = 0; role < SOLDIERS; role++)
        assert_false(vec_within(before[role], role_at(trial->world, role), 1));
}
