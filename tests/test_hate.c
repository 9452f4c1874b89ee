// Each factor of hate alone, the margins, taunts and feigned death.
#include "support/trial.h"

#include "sim/ai/hate.h"

enum { ME, IT, RIVAL };

// "it" stands between the leader and a rival, five tiles from each. With nothing to choose between
// them it would take the leader, so the rival stands a hair nearer.
static Trial *start(const char *me, const char *it, const char *rival, const char *more_spawns,
                    const char *script) {
    return trial_start(
        1,
        FIELD_40
        "'roles': {" POST ", 'me': {'hp': 1000, 'qi': 9999, 'attack_range': 30, 'skills': "
        "['fireball', 'taunt', 'feign_death', 'meditate', 'healing_palm'] %s},"
        "'it': {'hp': 100000, 'level': 10, 'speed': 0, 'damage': 0, 'tactic_ai': 'Threat' %s},"
        "'rival': {'extends': 'post', 'hp': 1000 %s}},"
        "'leader': {'role': 'me', 'faction': 'red', 'at': [15, 20]},"
        "'spawns': [{'name': 'it', 'role': 'it', 'faction': 'blue', 'at': [20, 20]},"
        "{'name': 'rival', 'role': 'rival', 'faction': 'red', 'at': [24.95, 20]} %s], 'script': "
        "[%s]",
        me, it, rival, more_spawns, script);
}

static RoleId target_after(Trial *trial, double seconds) {
    trial_run(trial, seconds);
    return trial->world->pulses[IT].target;
}

static Hate hate_for(const Trial *trial, RoleId foe) {
    return hate_score(trial->world, IT, foe, hate_find(trial->world, IT, foe));
}

TEST(the_nearer_scores_higher) {
    assert_int_equal(target_after(start("", "", "", "", ""), 1), RIVAL);
    assert_int_equal(
        target_after(start("", "", "", ", {'role': 'post', 'faction': 'red', 'at': [20, 23]}", ""),
                     1),
        3);
}

TEST(distance_is_the_heaviest_standing_weight) {
    Trial *trial = start(", 'level': 1", "", ", 'level': 99",
                         ", {'role': 'rival', 'faction': 'red', 'at': [20, 21]}", "");
    trial->world->vitals[ME].hp = 1;
    assert_int_equal(target_after(trial, 1), 3);
}

TEST(a_lower_level_draws_more) {
    assert_int_equal(target_after(start("", "", ", 'level': 10", "", ""), 1), ME);
    assert_int_equal(target_after(start(", 'level': 20", "", ", 'level': 40", "", ""), 1), ME);
}

TEST(a_nearly_dead_foe_draws_more) {
    Trial *trial = start("", "", "", "", "");
    trial->world->vitals[ME].hp = 100;
    assert_int_equal(target_after(trial, 1), ME);
}

TEST(meditating_draws_most_then_running_then_walking) {
    static const char *const ORDERS[] = {"", "{'steer': [0, 1]}", "{'steer': [0, 1]}",
                                         "{'cast': 'meditate'}"};
    float last = -1;
    for (int32_t i = 0; i < COUNT_OF(ORDERS); i++) {
        Trial *trial = start(i == 1 ? ", 'speed': 1" : "", "", "", "", ORDERS[i]);
        trial_run(trial, 0.5);
        assert_true(hate_for(trial, ME).factors[HATE_STANCE] > last);
        last = hate_for(trial, ME).factors[HATE_STANCE];
    }
    assert_int_equal(target_after(start("", "", "", "", ORDERS[3]), 4), ME);
}

TEST(damage_adds_up) {
    Trial *trial =
        start(", 'damage': 5", ", 'hate_repetition': 0", "", "", "{'t': 1, 'attack': 'it'}");
    assert_int_equal(target_after(trial, 4.1), RIVAL);
    assert_between(hate_for(trial, ME).factors[HATE_DAMAGE], 15, 15);
    assert_int_equal(target_after(trial, 6), ME);
}

TEST(a_weight_can_be_overridden) {
    assert_int_equal(
        target_after(start("", ", 'hate_damage': 0", "", "", "{'t': 1, 'attack': 'it'}"), 30),
        RIVAL);
}

TEST(healing_its_foes_adds_up) {
    Trial *trial = start("", "", "", "", "{'t': 1, 'cast': 'healing_palm'}");
    trial->world->vitals[ME].hp = 990;
    assert_int_equal(target_after(trial, 5), RIVAL);
    trial->world->vitals[ME].hp = 940;
    trial_order(trial,
                (Order){ORDER_CAST, {0, 0}, ME, role_def(trial->world, ME)->skills.items[4]});
    assert_int_equal(target_after(trial, 4), ME);
    assert_between(hate_for(trial, ME).factors[HATE_HEALING], 70, 70);
}

TEST(killing_its_kin_in_its_sight_is_a_large_grudge) {
    const char *kill = "{'t': 1, 'attack': 'kin'}";
    assert_int_equal(
        target_after(
            start("", "", "",
                  ", {'name': 'kin', 'role': 'post', 'hp': 1, 'faction': 'blue', 'at': [18, 24]}",
                  kill),
            5),
        ME);
    assert_int_equal(
        target_after(
            start("", "", "",
                  ", {'name': 'kin', 'role': 'post', 'hp': 1, 'faction': 'blue', 'at': [10, 24]}",
                  kill),
            5),
        RIVAL);
    assert_int_equal(
        target_after(
            start("", "", "",
                  ", {'name': 'kin', 'role': 'post', 'hp': 1, 'faction': 'green', 'at': [18, 24]}",
                  kill),
            5),
        RIVAL);
}

TEST(old_hate_fades_slowly_but_lasts) {
    Trial *trial =
        start(", 'damage': 100", "", "", "", "{'attack': 'it'}, {'t': 0.5, 'steer': [0, 0]}");
    float before = hate_for(trial, ME).total;
    trial_run(trial, 10);
    assert_between(hate_for(trial, ME).total - before, 80, 95);
    trial_run(trial, 110);
    assert_between(hate_for(trial, ME).total - before, 5, 30);
}

#define FIREBALL(t) "{'t': " #t ", 'cast': 'fireball', 'target': 'it'},"

static float grudge_after(const char *script, int32_t rages) {
    Trial *trial = start("", ", 'hate_fade': 0", "", "", script);
    float before = hate_for(trial, ME).total;
    trial_run(trial, 9);
    assert_int_equal(trial_count(trial, EVENT_ENRAGE, IT), rages);
    assert_int_equal(role_has(trial->world, IT, STATUS_ENRAGED), rages > 0);
    return hate_for(trial, ME).total - before;
}

TEST(repetition_counts_for_more_and_the_third_fireball_enrages) {
    float one = grudge_after(FIREBALL(1), 0), two = grudge_after(FIREBALL(1) FIREBALL(3), 0);
    assert_true(two > 2.1f * one);
    assert_true(grudge_after(FIREBALL(1) FIREBALL(3) FIREBALL(5), 1) > 6 * one);
    grudge_after(FIREBALL(1) FIREBALL(3) "{'t': 4, 'attack': 'it'}," FIREBALL(5), 0);
}

// The leader's hate is set to this multiple of the rival's.
static bool challenger_wins(float distance, float multiple) {
    Trial *trial = start("", ", 'hate_fade': 0", "", "",
                         "{'t': 1, 'attack': 'it'}, {'t': 1.4, 'steer': [0, 0]}");
    trial_run(trial, 1.5);
    trial->world->bodies[ME].at.x = 20 - distance;
    Grudge *grudge = (Grudge *)hate_find(trial->world, IT, ME);
    grudge->factors[HATE_TAUNT] +=
        hate_for(trial, RIVAL).total * multiple - hate_for(trial, ME).total;
    return target_after(trial, 6) == ME;
}

TEST(a_challenger_needs_ten_per_cent_in_melee_and_thirty_from_afar) {
    assert_false(challenger_wins(1, 1.09f));
    assert_true(challenger_wins(1, 1.11f));
    assert_false(challenger_wins(4, 1.29f));
    assert_true(challenger_wins(4, 1.31f));
}

TEST(a_persistent_role_does_not_reconsider) {
    assert_int_equal(target_after(start(", 'damage': 500", ", 'action_ai': 'Persistent'", "", "",
                                        "{'t': 1, 'attack': 'it'}"),
                                  20),
                     RIVAL);
}

TEST(threat_remembers_one_beyond_sight_for_ten_seconds) {
    Trial *trial =
        start(", 'damage': 500, 'speed': 100", "", "", "",
              "{'move': [2, 20]}, {'t': 1, 'attack': 'it'}, {'t': 1.5, 'steer': [0, 0]}");
    assert_int_equal(target_after(trial, 11.2), ME);
    assert_int_equal(target_after(trial, 4), RIVAL);
    assert_true(hate_for(trial, ME).factors[HATE_DAMAGE] > 0);
}

#define TAUNT "{'t': 2, 'cast': 'taunt', 'target': 'it'}"

TEST(a_taunt_turns_any_mind_at_once_but_a_persistent_one) {
    for (int32_t mind = 0; mind < 7 * 4; mind++) {
        Trial *trial = trial_start(
            1,
            FIELD_40
            "'roles': {" POST
            ", 'me': {'skills': ['taunt'], 'hp': 9999}, 'it': {'tactic_ai': %d, 'action_ai': %d}},"
            "'leader': {'role': 'me', 'faction': 'red', 'at': [5, 20]},"
            "'spawns': [{'name': 'it', 'role': 'it', 'faction': 'blue', 'at': [13.5, 20]},"
            "{'role': 'post', 'faction': 'red', 'at': [14.5, 20]}], 'script': [" TAUNT "]",
            mind / 4, mind % 4);
        while (trial_count(trial, EVENT_HIT, ME) == 0 && trial->world->tick < 300)
            trial_run(trial, 1.0 / TICKS_A_SECOND);
        assert_int_equal(trial_target(trial, "it") == ME, mind % 4 != 2);
    }
}

TEST(a_taunter_stays_on_top_until_out_hated) {
    Trial *trial =
        start("", "", "", ", {'role': 'post', 'faction': 'red', 'at': [20, 20.5]}", TAUNT);
    assert_int_equal(target_after(trial, 300), ME);
    assert_int_equal(trial_count(trial, EVENT_TARGET, IT), 2);
    trial = start("", "", ", 'damage': 20, 'sight_range': 8, 'attack_range': 8", "", TAUNT);
    assert_int_equal(target_after(trial, 7), ME);
    assert_int_equal(target_after(trial, 20), RIVAL);
}

TEST(feigning_death_wipes_hate_and_hides_until_the_next_act) {
    static const char *const MINDS[] = {"", ", 'action_ai': 'Persistent'"};
    for (int32_t i = 0; i < COUNT_OF(MINDS); i++) {
        Trial *trial = start(", 'damage': 500", MINDS[i], "", "",
                             "{'attack': 'it'}, {'t': 4, 'cast': 'feign_death', 'target': 'it'}, "
                             "{'t': 30, 'move': [19, 20]}");
        trial->world->pulses[IT].phase = 20;
        trial->world->bodies[RIVAL].at.x = 35;
        assert_int_equal(target_after(trial, 4), ME);
        assert_int_equal(target_after(trial, 0.1), NOBODY);
        assert_null(hate_find(trial->world, IT, ME));
        assert_int_equal(target_after(trial, 25.8), NOBODY);
        assert_int_equal(target_after(trial, 4), ME);
    }
}

TEST(a_fireball_that_lands_after_feigning_gives_nobody_away) {
    Trial *trial = start("", ", 'action_ai': 'Alertness', 'sight_range': 1", "", "",
                         FIREBALL(1) "{'t': 1.3, 'cast': 'feign_death'}");
    assert_int_equal(target_after(trial, 5), NOBODY);
    assert_int_equal(trial->world->hits, 1);
    assert_int_equal(trial->world->hate_tables[IT].count, 0);
}

TEST(hate_ends_with_a_death) {
    Trial *trial = trial_start(
        1,
        FIELD_40 "'roles': {'r': {'hp': 30, 'tactic_ai': 'Threat', 'sight_range': 30}}, 'spawns': ["
                 "{'role': 'r', 'faction': 'red', 'count': 30, 'area': [10, 10, 9, 9]},"
                 "{'role': 'r', 'faction': 'blue', 'count': 30, 'area': [10, 10, 9, 9]}]");
    trial_run(trial, 4);
    assert_true(trial->world->hate_tables[trial->world->active.items[0]].count > 0);
    trial_run(trial, 86);
    for (RoleId role = 0; role < trial->world->role_count; role++)
        assert_int_equal(trial->world->hate_tables[role].count, 0);
}

TEST(a_taunt_is_not_a_second_attacker) {
    Trial *trial = start("", ", 'action_ai': 'Alertness'",
                         ", 'damage': 1, 'sight_range': 20, 'attack_range': 20", "", TAUNT);
    assert_int_equal(target_after(trial, 8), ME);
    assert_int_equal(trial_count(trial, EVENT_CORNERED, IT), 0); // it can't move, so it would be
}

TEST(a_killer_that_it_never_saw_is_hated_but_not_hunted) {
    Trial *trial =
        start(", 'speed': 100", "", "",
              ", {'name': 'kin', 'role': 'post', 'hp': 1, 'faction': 'blue', 'at': [18, 24]}",
              "{'move': [1, 20]}, {'t': 1, 'attack': 'kin'}");
    assert_int_equal(target_after(trial, 8), RIVAL);
    assert_true(hate_for(trial, ME).factors[HATE_KIN] > 0);
}
