// Skills, their effects, and the rules that choose among them.
#include "support/trial.h"

#include "sim/combat/statuses.h"

enum { ME, FOE };

#define ALL_SKILLS                                                                     \
    "'skills': ['fireball', 'whirlwind', 'cloud_step', 'healing_palm', 'iron_shirt', " \
    "'pressure_point', 'venom_dart', 'meditate']"

static Trial *start(const char *walls, const char *foe, double foe_x, const char *more_spawns,
                    const char *script) {
    return trial_start(1,
                       SIDES "'map': {'size': [40, 40], 'blocked': [%s]}, 'roles': {" POST
                             ", 'me': {'hp': 1000, " ALL_SKILLS "}, 'foe': {'extends': 'post' %s}},"
                             "'leader': {'role': 'me', 'faction': 'red', 'at': [10, 20]},"
                             "'spawns': [{'name': 'foe', 'role': 'foe', 'faction': 'blue', 'at': "
                             "[%g, 20]} %s], 'script': [%s]",
                       walls, foe, foe_x, more_spawns, script);
}

static int32_t lost(const Trial *trial, RoleId role) {
    return role_def(trial->world, role)->hp - trial->world->vitals[role].hp;
}

#define CAST(t, skill) "{'t': " #t ", 'cast': '" #skill "', 'target': 'foe'},"
#define FIGHTS ", 'damage': 10, 'sight_range': 8"

TEST(a_cast_walks_into_range_costs_qi_and_happens_once) {
    Trial *trial = start("", "", 25, "", CAST(0, fireball));
    trial_run(trial, 8);
    assert_between(trial_at(trial, "leader").x, 16, 16.4);
    assert_int_equal(trial->world->hits, 1);
    assert_string_equal(trial_event(trial, EVENT_HIT, ME, 0).event.skill->head.id, "fireball");
    assert_int_equal(role_qi(trial->world, ME), 85);
    assert_int_equal(trial_target(trial, "leader"), NOBODY);
}

TEST(a_cast_waits_for_its_cooldown_and_its_qi) {
    Trial *trial = start("", "", 18, "", CAST(0, fireball) CAST(0.6, fireball) CAST(4, fireball));
    trial_run(trial, 3);
    assert_between(trial_event(trial, EVENT_CAST, ME, 1).time -
                       trial_event(trial, EVENT_CAST, ME, 0).time,
                   1.5, 1.6);
    trial->world->arts[ME].qi_spent = 86;
    trial_run(trial, 3);
    assert_int_equal(trial_count(trial, EVENT_CAST, ME), 2);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){10, 20}, 0));
}

TEST(a_cast_cut_short_costs_nothing) {
    Trial *trial = start("", "", 18, "", CAST(0, fireball) "{'t': 0.1, 'move': [5, 20]}");
    trial_run(trial, 3);
    assert_int_equal(trial->world->hits, 0);
    assert_int_equal(role_qi(trial->world, ME), 100);
}

TEST(an_area_catches_hostiles_in_its_radius_and_not_through_walls) {
    Trial *trial = start("[8, 19, 1, 3]", "", 12.5,
                         ", {'role': 'post', 'faction': 'blue', 'at': [10, 22.6]}, {'role': "
                         "'post', 'faction': 'blue', 'at': [7.7, 20]},"
                         "{'role': 'post', 'faction': 'red', 'at': [10, 19]}, {'role': 'post', "
                         "'faction': 'green', 'at': [11, 19]},"
                         "{'role': 'post', 'faction': 'blue', 'at': [11, 21]}",
                         CAST(0, whirlwind));
    trial_run(trial, 2);
    assert_int_equal(trial->world->hits, 2);
    assert_int_equal(lost(trial, FOE) + lost(trial, 6), 30);
}

TEST(a_dash_goes_its_range_and_stops_at_a_wall) {
    Trial *trial = start(
        "[7, 0, 1, 40]", "", 30, "",
        "{'cast': 'cloud_step', 'at': [10, 39]}, {'t': 3, 'cast': 'cloud_step', 'at': [1, 25]}");
    trial_run(trial, 0.5);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){10, 25}, 0.01f));
    trial_run(trial, 4);
    assert_between(trial_at(trial, "leader").x, 8.22, 8.3);
}

TEST(an_order_during_a_dash_is_obeyed_after_it) {
    Trial *trial = start("", "", 30, "",
                         "{'cast': 'cloud_step', 'at': [10, 39]}, {'t': 0.15, 'move': [13, 25]}");
    trial_run(trial, 1.6);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){13, 25}, 0.03f));
}

TEST(a_buff_lasts_its_time) {
    Trial *trial = start("", FIGHTS, 11, "", CAST(0, iron_shirt));
    trial_run(trial, 10);
    assert_int_equal(trial_event(trial, EVENT_HIT, FOE, 4).event.amount, 5);
    assert_int_equal(trial_event(trial, EVENT_HIT, FOE, 7).event.amount, 10);
}

TEST(a_stun_stops_its_victim_for_its_time) {
    Trial *trial = start("", FIGHTS ", 'attack_interval': 0.2", 11, "", CAST(2, pressure_point));
    trial_run(trial, 2.3);
    int32_t before = lost(trial, ME);
    trial_run(trial, 1.9);
    assert_int_equal(lost(trial, ME), before);
    trial_run(trial, 0.5);
    assert_true(lost(trial, ME) > before);
}

TEST(poison_bites_once_a_second_and_is_no_new_attack) {
    Trial *trial = start("", ", 'action_ai': 'Alertness'", 15, "", CAST(0, venom_dart));
    trial_run(trial, 20);
    assert_int_equal(lost(trial, FOE), 6 * 4);
    assert_between(trial->world->minds[FOE].struck_at, 10, 20);
}

TEST(meditation_restores_qi_until_a_blow_or_an_order_ends_it) {
    Trial *trial = start("", FIGHTS ", 'speed': 3", 17.9, "", CAST(0, meditate));
    trial->world->arts[ME].qi_spent = 100;
    trial_run(trial, 10);
    assert_in_range(role_qi(trial->world, ME), 40, 80);
    trial = start("", "", 30, "", CAST(0, meditate) "{'t': 2.1, 'move': [5, 5]}");
    trial->world->arts[ME].qi_spent = 100;
    trial_run(trial, 10);
    assert_int_equal(role_qi(trial->world, ME), 40);
}

TEST(an_ai_healer_heals_the_most_wounded_ally_and_nobody_else) {
    Trial *trial =
        trial_start(1, FIELD_40 "'roles': {'r': {'hp': 100, 'sight_range': 0}, 'healer': "
                                "{'extends': 'r', 'skills': ['healing_palm']}}, 'spawns': ["
                                "{'role': 'healer', 'faction': 'red', 'at': [10, 10]}, {'role': "
                                "'r', 'hp': 50, 'faction': 'red', 'at': [11, 10]},"
                                "{'role': 'r', 'hp': 30, 'faction': 'red', 'at': [15, 10]}, "
                                "{'role': 'r', 'hp': 90, 'faction': 'red', 'at': [9, 10]},"
                                "{'role': 'r', 'hp': 5, 'faction': 'blue', 'at': [10, 12]}, "
                                "{'role': 'r', 'hp': 5, 'faction': 'red', 'at': [30, 10]}]");
    trial_run(trial, 20);
    assert_int_equal(trial_count(trial, EVENT_HEAL, 0), 2);
    assert_int_equal(trial_event(trial, EVENT_HEAL, 0, 0).event.other, 2);
    assert_int_equal(trial->world->vitals[1].hp, 100);
}

TEST(an_ai_caster_never_fires_into_a_wall_and_falls_back_on_blows) {
    Trial *trial = start(
        "[11, 14, 1, 12]",
        FIGHTS ", 'speed': 3, 'hearing_range': 8, 'qi': 45, 'skills': ['fireball']", 14, "", "");
    trial_run(trial, 15);
    assert_int_equal(trial_count(trial, EVENT_CAST, FOE), 3);
    int32_t landed = 0;
    for (int32_t i = 0; i < trial->world->hits; i++)
        landed += trial_event(trial, EVENT_HIT, FOE, i).event.skill != NULL;
    assert_int_equal(landed, 3);
    assert_true(trial->world->hits > 6);
}

TEST(an_ai_role_dashes_to_strike_feigns_death_and_gets_up) {
    Trial *trial =
        trial_start(1, FIELD_40 "'skills': {'pounce': {'range': 7, 'cooldown': 99, 'effects': "
                                "[{'do': 'dash'}, {'do': 'strike', 'amount': 7}]}},"
                                "'roles': {'me': {'hp': 999, 'speed': 0}, 'foe': {'qi': 20, "
                                "'skills': ['pounce', 'feign_death']}},"
                                "'spawns': [{'role': 'me', 'faction': 'red', 'at': [10, 20]}, "
                                "{'role': 'foe', 'faction': 'blue', 'at': [16, 20]}]");
    while (!role_has(trial->world, FOE, STATUS_FEIGNING) && trial->world->tick < 300)
        trial_run(trial, 0.1);
    assert_int_equal(trial_event(trial, EVENT_HIT, FOE, 0).event.amount, 7);
    int64_t hits = trial->world->hits;
    trial_run(trial, 4.8);
    assert_int_equal(trial->world->hits, hits);
    trial_run(trial, 5);
    assert_true(trial->world->hits > hits);
}

#define JAB "'skills': {'jab': {'cooldown': 0, 'cast_time': 0.1, 'effects': [{'do': 'strike'}]}},"

static int32_t count_jabs(int32_t hp) {
    Trial *trial = trial_start(
        1,
        FIELD_40 JAB "'roles': {" POST
                     ", 'foe': {'attack_interval': 0.1, 'damage': 0, 'skills': ['jab'], 'rules': ["
                     "{'hp': {'over': 20}, 'choose': {'attack': 9, 'jab': 1}}, {'choose': "
                     "{'attack': 1, 'jab': 4}}]}},"
                     "'spawns': [{'role': 'post', 'faction': 'red', 'at': [10, 20]}, {'role': "
                     "'foe', 'hp': %d, 'faction': 'blue', 'at': [11, 20]}]",
        hp);
    while (trial->world->hits < 2000)
        trial_run(trial, 0.1);
    return trial_count(trial, EVENT_CAST, FOE);
}

// The bounds are four standard deviations.
TEST(the_first_rule_that_holds_gives_the_weights) {
    assert_in_range(count_jabs(21), 146, 254);
    assert_in_range(count_jabs(20), 1528, 1672);
}

TEST(each_condition_of_a_rule_is_asked) {
    static const struct {
        const char *holds, *fails;
    } CONDITIONS[] = {
        {"'health': {'up_to': 0.5}", "'health': {'over': 0.5}"},
        {"'qi': {'over': 99}", "'qi': {'up_to': 99}"},
        {"'distance': {'over': 0.9, 'up_to': 1}", "'distance': {'over': 1}"},
        {"'target_health': {'over': 0.9}", "'target_health': {'up_to': 0.9}"},
        {"'strength': {'over': 1}", "'strength': {'up_to': 1}"},
        {"'friends': {'over': 1, 'up_to': 2}", "'friends': {'over': 2}"},
        {"'foes': {'up_to': 1}", "'foes': {'over': 1}"},
        {"'status': 'enraged'", "'status': 'poisoned'"},
        {"'target_status': 'stunned'", "'target_status': 'enraged'"},
        {"'ready': 'jab'", "'ready': 'fireball'"},
    };
    for (int32_t i = 0; i < 2 * COUNT_OF(CONDITIONS); i++) {
        Trial *trial = trial_start(
            1,
            FIELD_40 JAB "'roles': {" POST
                         ", 'foe': {'skills': ['jab'], 'rules': [{%s, 'choose': {'jab': 1}}]}},"
                         "'spawns': [{'role': 'post', 'faction': 'red', 'at': [10, 20]}, {'role': "
                         "'foe', 'hp': 50, 'faction': 'blue', 'at': [11, 20]},"
                         "{'role': 'post', 'faction': 'blue', 'count': 2, 'at': [15, 20]}, "
                         "{'role': 'post', 'faction': 'blue', 'at': [35, 20]}]",
            i % 2 ? CONDITIONS[i / 2].fails : CONDITIONS[i / 2].holds);
        statuses_give(trial->world, FOE, STATUS_ENRAGED, 999);
        statuses_give(trial->world, ME, STATUS_STUNNED, 999);
        trial_run(trial, 2);
        assert_true(trial->world->hits > 0);
        assert_int_equal(trial_count(trial, EVENT_CAST, FOE) > 0, i % 2 == 0);
    }
}
