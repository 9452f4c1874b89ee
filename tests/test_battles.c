// Whole battles: determinism, fairness, and seeded random scenarios.
#include "support/trial.h"

#include "sim/ai/actions.h"
#include "sim/ai/movements.h"
#include "sim/ai/senses.h"
#include "sim/ai/tactics.h"
#include "sim/story/goals.h"

// Walls, water, and armies of every mind, size and speed.
static Trial *random_battle(uint64_t seed, uint64_t world_seed) {
    Arena *arena = scratch_arena();
    Random random = {seed};
    const char *areas[2] = {"[0, 0, 1, 1]", "[1, 0, 1, 1]"}, *roles = "'r': {}", *spawns = "";
    for (int32_t i = 0; i < 14; i++) {
        int32_t x = random_below(&random, 30), y = random_below(&random, 30);
        int32_t length = 1 + random_below(&random, 8), across = random_below(&random, 2);
        areas[i % 3 / 2] = arena_format(arena, "%s, [%d, %d, %d, %d]", areas[i % 3 / 2], x, y,
                                        across ? length : 1, across ? 1 : length);
    }
    for (int32_t i = 0; i < 10; i++) {
        static const double SPEEDS[] = {0, 1, 3, 3, 3, 5, 12, 60},
                            SIZES[] = {0.45, 0.45, 0.45, 0.8, 1.7};
        int32_t tactic = random_below(&random, TACTIC_COUNT),
                action = random_below(&random, ACTION_COUNT);
        double speed = SPEEDS[random_below(&random, COUNT_OF(SPEEDS))];
        double size = SIZES[random_below(&random, COUNT_OF(SIZES))];
        static const char *const TRAITS[] = {
            "'leash': 5",
            "'extends': 'tier_simple'",
            "'extends': 'tier_intermediate'",
            "'extends': 'tier_advanced'",
            "'skills': ['fireball', 'taunt', 'feign_death', 'meditate', 'cloud_step']",
            "'keep_range': 3",
            "'skills': ['whirlwind', 'healing_palm', 'iron_shirt', 'pressure_point', 'venom_dart']",
            "'level': 3"};
        const char *trait = TRAITS[random_below(&random, COUNT_OF(TRAITS))];
        int32_t movement = random_below(&random, 2) ? 0 : random_below(&random, MOVEMENT_COUNT);
        bool archer = random_below(&random, 4) == 0, marches = random_below(&random, 2);
        roles = arena_format(
            arena,
            "%s, 'r%d': {'tactic_ai': %d, 'action_ai': %d, 'speed': %g, 'size': %g, 'hp': 60, "
            "'movement': %d, %s %s}",
            roles, i, tactic, action, speed, size, movement, trait,
            archer ? ", 'profession': 'archer', 'attack_range': 6, 'missile_speed': 9" : "");
        spawns = arena_format(
            arena, "%s{'role': 'r%d', 'faction': '%s', 'count': 6, 'area': [0, 0, 30, 30] %s},",
            spawns, i, i % 2 ? "red" : "blue", marches ? ", 'march': [15, 15]" : "");
    }
    return trial_start(
        world_seed,
        SIDES
        "'map': {'size': [30, 30], 'blocked': [%s], 'water': [%s]}, 'roles': {%s}, 'spawns': [%s],"
        "'leader': {'role': 'r', 'faction': 'red', 'area': [0, 0, 30, 30]}, 'script': [{'move': "
        "[15, 15]}]",
        areas[0], areas[1], roles, spawns);
}

TEST(random_battles_break_no_rule) {
    int64_t deaths = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Trial *trial = random_battle(seed, seed);
        trial_run(trial, 25);
        deaths += trial->world->deaths;
        assert_int_equal(trial->world->hits, trial_count(trial, EVENT_HIT, ANYONE));
        assert_int_equal(trial->world->active.count,
                         trial->world->role_count - trial->world->deaths);
    }
    assert_true(deaths > 200);
}

static uint64_t hash_of_battle(uint64_t world_seed) {
    Trial *trial = random_battle(5, world_seed);
    trial_run(trial, 20);
    return world_hash(trial->world);
}

TEST(the_same_seed_gives_the_same_hash_and_another_another) {
    uint64_t hash = hash_of_battle(11);
    assert_int_equal(hash_of_battle(11), hash);
    assert_int_not_equal(hash_of_battle(12), hash);
}

// CI builds this with two compilers at two levels of optimisation. A change to the rules changes
// the number: check that it was meant, and put the new one here.
TEST(the_hash_is_the_same_with_every_compiler) {
    assert_int_equal(hash_of_battle(11), 0xd32bb4b0195a7eadu);
}

TEST(the_order_of_spawning_gives_no_side_an_edge) {
    static const char *const AREAS[][2] = {{"[10, 10, 8, 8]", "[10, 10, 8, 8]"},
                                           {"[10, 10, 4, 8]", "[16, 10, 4, 8]"}};
    for (int32_t layout = 0; layout < COUNT_OF(AREAS); layout++) {
        int32_t wins[2] = {0};
        for (uint64_t seed = 0; seed < 300; seed++) {
            Trial *trial =
                trial_start(seed,
                            FIELD_40 "'roles': {'r': {'hp': 30, 'sight_range': 20}}, 'spawns': ["
                                     "{'role': 'r', 'faction': 'red', 'count': 8, 'area': %s},"
                                     "{'role': 'r', 'faction': 'blue', 'count': 8, 'area': %s}]",
                            AREAS[layout][0], AREAS[layout][1]);
            trial_run(trial, 40);
            const World *world = trial->world;
            if (world->active.count == 0) continue;
            assert_int_equal(world->active.items[0] / 8,
                             world->active.items[world->active.count - 1] / 8);
            wins[world->active.items[0] / 8]++;
        }
        assert_between(wins[0] - wins[1], -52, 52); // three standard deviations
    }
}

TEST(every_mind_works_with_every_profession_and_a_mortal_fight_with_pursuers_ends) {
    static const char *const PROFESSIONS[] = {"swordsman", "archer", "monk"};
    for (int32_t i = 0; i < TACTIC_COUNT * ACTION_COUNT * COUNT_OF(PROFESSIONS); i++) {
        int32_t tactic = i % TACTIC_COUNT, action = i / TACTIC_COUNT % ACTION_COUNT;
        Trial *trial = trial_start(
            (uint64_t)i,
            SIDES
            "'map': {'size': [24, 24], 'blocked': [[10, 8, 3, 3]]}, 'professions': {'hunter': {}},"
            "'roles': {'r': {'tactic_ai': %d, 'action_ai': %d, 'profession': '%s', 'damage': 1},"
            "'hunter': {'profession': 'hunter', 'action_ai': 'Persistent', 'sight_range': 40, "
            "'hearing_range': 40, 'hp': 9999}},"
            "'leader': {'role': 'hunter', 'faction': 'red', 'at': [12, 14]},"
            "'spawns': [{'role': 'r', 'faction': 'blue', 'count': 3, 'area': [14, 13, 3, 3]},"
            "{'role': 'hunter', 'faction': 'red', 'count': 3, 'area': [1, 1, 3, 3]}]",
            tactic, action, PROFESSIONS[i / (TACTIC_COUNT * ACTION_COUNT)]);
        while (trial->world->deaths < 3 && trial->world->tick < 400 * TICKS_A_SECOND)
            trial_run(trial, 1);
        assert_int_equal(trial->world->deaths, 3);
        int32_t acts = 0;
        for (RoleId role = 1; role <= 3; role++)
            acts += trial_count(trial, action == ACTION_Cowardice ? EVENT_FLEE : EVENT_HIT, role);
        assert_true(acts > 0);
    }
}

TEST(a_crowd_after_a_walled_in_target_stops_searching) {
    Trial *trial = trial_start(
        1, SIDES "'map': {'size': [60, 60], 'water': [[27, 27, 7, 1], [27, 33, 7, 1], [27, 27, 1, "
                 "7], [33, 27, 1, 7]]},"
                 "'roles': {" POST ", 'r': {'sight_range': 60}}, 'spawns': [{'role': 'post', "
                 "'faction': 'red', 'at': [30.5, 30.5]},"
                 "{'role': 'r', 'faction': 'blue', 'count': 500, 'area': [0, 0, 60, 25]}]");
    trial_run(trial, 20);
    int64_t work = 0;
    for (int32_t tick = 0; tick < 5 * TICKS_A_SECOND; tick++) {
        trial->world->finder.work = 0;
        trial_run(trial, 1.0 / TICKS_A_SECOND);
        work += trial->world->finder.work;
    }
    assert_in_range(work, 0, 500 * 5 * 20); // nodes: under 20 a second for each
    assert_int_equal(trial->world->hits, 0);
}

TEST(goals_are_met_in_order) {
    Trial *trial = trial_start(
        1, FIELD_40
        "'roles': {" POST "}, 'leader': {'role': 'hero', 'faction': 'red', 'at': [5, 5]},"
        "'spawns': [{'name': 'foe', 'role': 'post', 'hp': 10, 'faction': 'blue', 'at': [20, 5]}],"
        "'goals': [{'text': 'a', 'defeat': 'foe'}, {'text': 'b', 'reach': [5, 5], 'within': 1}],"
        "'script': [{'t': 1, 'attack': 'foe'}, {'t': 8, 'move': [5, 5]}]");
    trial_run(trial, 8);
    assert_int_equal(trial->world->goals_met, 1);
    assert_int_equal(trial->world->outcome, OUTCOME_OPEN);
    trial_run(trial, 5);
    assert_int_equal(trial->world->outcome, OUTCOME_WON);
}

TEST(a_goal_that_can_no_longer_be_met_loses) {
    Trial *trial = trial_start(
        1, FIELD_40
        "'roles': {" POST "}, 'leader': {'role': 'hero', 'faction': 'red', 'at': [5, 5]},"
        "'spawns': [{'name': 'foe', 'role': 'post', 'hp': 10, 'faction': 'blue', 'at': [6, 5]}],"
        "'goals': [{'text': 'a', 'event': 'flee', 'who': 'foe'}], 'script': [{'attack': 'foe'}]");
    trial_run(trial, 1);
    assert_int_equal(trial->world->outcome, OUTCOME_LOST);
}

// A bot that only heads for the goal and strikes the nearest foe, through the player's own orders.
static Outcome bot_plays(const char *scenario, uint64_t seed, bool fights) {
    Trial *trial = trial_open(seed, scenario);
    const World *world = trial->world;
    while (world->outcome == OUTCOME_OPEN && world->tick < 400 * TICKS_A_SECOND) {
        RoleId foe = fights ? senses_nearest_hostile(world, world->leader, 4) : NOBODY;
        trial_order(trial, (Order){foe == NOBODY ? ORDER_MOVE : ORDER_ATTACK,
                                   goals_whereabouts(world, goals_current(world)), foe, NONE});
        trial_run(trial, 0.6);
    }
    return world->outcome;
}

TEST(the_first_level_can_be_won_but_not_by_looking_on) {
    int32_t fighting = 0, looking_on = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        fighting += bot_plays("cloud_gate", seed, true) == OUTCOME_WON;
        looking_on += bot_plays("cloud_gate", seed, false) == OUTCOME_WON;
    }
    assert_in_range(fighting, 3, 8);
    assert_int_equal(looking_on, 0);
}

TEST(each_region_can_be_won) {
    static const char *const REGIONS[] = {"village", "bamboo", "fort",   "river",
                                          "cave",    "halls",  "temple", "battlefield"};
    for (int32_t i = 0; i < COUNT_OF(REGIONS); i++) {
        uint64_t seed = 1;
        while (seed <= 6 && bot_plays(REGIONS[i], seed, true) != OUTCOME_WON)
            seed++;
        if (seed > 6) fail_msg("the bot never won %s", REGIONS[i]);
    }
}
