// `wulin arena`: its fights, its statistics, its outputs, and the workers under it.
#include "support/trial.h"

#include "app/arena/command.h"
#include "app/arena/heat_map.h"
#include "app/arena/label.h"
#include "app/arena/results_file.h"
#include "app/options.h"
#include "platform/workers.h"
#include "sim/ai/actions.h"
#include "sim/ai/tactics.h"

#include <stdlib.h>
#include <string.h>

#define assert_holds(text, part) \
    if (!strstr(text, part)) fail_msg("\"%s\" is not in:\n%s", part, text)

// What `wulin arena LINE` prints, and then its faults. Spaces part the words.
static const char *arena_prints(const char *line) {
    char *words[32] = {"wulin", "arena"}, *copy = arena_format(scratch_arena(), "%s", line);
    int count = 2;
    for (char *word = strtok(copy, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    Options options;
    assert_true(options_parse(&options, count, words));
    const char *path = scratch_write("printed", "", 0);
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    Faults faults = {0};
    arena_command_run(&options.sweep, options.words, NULL, out, &faults);
    fputs(faults_text(&faults), out);
    fclose(out);
    faults_free(&faults);
    options_free(&options);
    return file_read(scratch_arena(), path).bytes;
}

#define ARENA(...) arena_prints(arena_format(scratch_arena(), __VA_ARGS__))

static const char *save_part(const char *name, const char *line) {
    const char *text = ARENA("%s --format json", line);
    return scratch_write(name, text, strlen(text));
}

static Results results_of(const char *line) {
    const char *path = save_part("whole.json", line);
    Results results;
    Faults faults = {0};
    if (!results_file_merge(&results, (PathList){&path, 1, 1}, scratch_arena(), &faults))
        fail_msg("%s", file_read(scratch_arena(), path).bytes);
    return results;
}

static Tally tally_of(const char *line) {
    Results results = results_of(line);
    return results_between(&results, 0, 1);
}

static const char *scenario(const char *text) {
    return arena_format(scratch_arena(), "%s --seeds 1-5", scratch_json("fight.json", text));
}

#define DUEL(red, blue)                                                                        \
    "{" FIELD_40 "'roles': {'a': {" red "}, 'b': {" blue "}}, 'spawns': ["                     \
    "{'role': 'a', 'faction': 'red', 'at': [10, 10]}, {'role': 'b', 'faction': 'blue', 'at': " \
    "[20, 10]}]}"

static void count_visit(void *context, int64_t index, int32_t worker) {
    ((int32_t *)context)[index] += worker >= 0 && worker < 4;
}

TEST(workers_run_each_index_once_loop_after_loop) {
    int32_t visits[100] = {0};
    Workers *workers = workers_open(4);
    assert_int_equal(workers_count(workers), 4);
    for (int32_t count = 0; count < COUNT_OF(visits); count++)
        workers_for(workers, count, count_visit, visits);
    workers_close(workers);
    for (int32_t i = 0; i < COUNT_OF(visits); i++)
        assert_int_equal(visits[i], COUNT_OF(visits) - 1 - i);
}

// Each bound is the rate from which the observed one lies 1.96 standard errors away.
TEST(the_interval_is_wilsons) {
    assert_between(wilson_interval(50, 100).low, 0.40383, 0.40384);
    assert_between(wilson_interval(0, 10).high, 0.27753, 0.27754);
    assert_true(wilson_interval(0, 10).low == 0 && wilson_interval(10, 10).high == 1);
    for (int32_t wins = 1; wins < 37; wins++) {
        Interval interval = wilson_interval(wins, 37);
        double rate = wins / 37.0, low = interval.low, high = interval.high;
        assert_between((rate - low) / sqrt(low * (1 - low) / 37), 1.9599, 1.96);
        assert_between((high - rate) / sqrt(high * (1 - high) / 37), 1.9599, 1.96);
    }
}

TEST(a_stronger_army_wins_whichever_is_named_first) {
    assert_between(tally_win_rate(tally_of("hero:5 hero:3 --seeds 1-20")), 0.95, 1);
    assert_int_equal(tally_of("hero:3 hero:2+hero:3 --seeds 1-20").endings[ENDING_LOSS], 40);
}

TEST(equal_armies_are_even) {
    Tally tally = tally_of("hero:4 hero:4 --seeds 1-300");
    assert_int_equal(tally_fights(tally), 600);
    assert_between(tally_score(tally), 0.43, 0.57);
    assert_between(tally_win_rate(tally), 0.4, 0.57);
}

TEST(a_tactic_and_an_action_replace_the_roles_own) {
    assert_int_equal(tally_of("hero:4:goalleader hero:1 --seeds 1-3").endings[ENDING_LOSS], 6);
    Tally struck_back = tally_of("young_swordsman:1:GoalLeader:Alertness hero:1 --seeds 1-3");
    assert_int_equal(struck_back.endings[ENDING_WIN], 6);
}

// Whoever has the three western spots meets the others together; those come one by one.
TEST(swapping_places_cancels_the_better_ground) {
    Tally tally = tally_of(scenario(
        "{" SIDES "'map': {'size': [120, 9]}, 'roles': {'a': {}}, 'spawns': ["
        "{'role': 'a', 'faction': 'red', 'at': [2, 3]}, {'role': 'a', 'faction': 'red', 'at': [2, "
        "4]}, {'role': 'a', 'faction': 'red', 'at': [2, 5]},"
        "{'role': 'a', 'faction': 'blue', 'at': [9, 4], 'march': [2, 4]},"
        "{'role': 'a', 'faction': 'blue', 'at': [60, 4], 'march': [2, 4]},"
        "{'role': 'a', 'faction': 'blue', 'at': [110, 4], 'march': [2, 4]}]}"));
    assert_int_equal(tally.endings[ENDING_WIN], 5);
    assert_int_equal(tally.endings[ENDING_LOSS], 5);
}

TEST(a_giant_swaps_into_a_spot_too_tight_for_it) {
    Tally tally =
        tally_of(scenario("{" SIDES "'map': {'size': [30, 30], 'blocked': [[0, 1, 9, 1]]},"
                          "'roles': {'giant': {'size': 3, 'hp': 999}}, 'spawns': ["
                          "{'role': 'giant', 'faction': 'red', 'at': [20, 9]},"
                          "{'role': 'hero', 'faction': 'blue', 'area': [4, 0, 1, 1]}]}"));
    assert_int_equal(tally.endings[ENDING_WIN], 10);
}

TEST(nobody_waits_for_a_trigger) {
    Tally tally = tally_of(scenario(
        "{" FIELD_40 "'spawns': [{'role': 'hero', 'faction': 'red', 'at': [5, 5], 'held': true},"
        "{'role': 'hero', 'faction': 'blue', 'at': [30, 5], 'count': 3, 'held': true}]}"));
    assert_int_equal(tally.endings[ENDING_LOSS], 10);
}

TEST(draws_are_told_apart) {
    Tally blind = tally_of(scenario(DUEL("'sight_range': 0", "'sight_range': 0")));
    assert_int_equal(blind.endings[ENDING_STAND_OFF], 10);
    assert_between(tally_mean_seconds(blind), 20, 30);
    Tally endless = tally_of(scenario(DUEL("'hp': 99999", "'hp': 99999")));
    assert_int_equal(endless.endings[ENDING_TIME_OUT], 10);
    assert_between(tally_mean_seconds(endless), 120, 120);
    assert_between(tally_score(endless), 0.5, 0.5);
    assert_between(tally_win_rate(endless), 0, 0);
}

TEST(a_long_march_is_no_stand_off) {
    Tally tally = tally_of(scenario(
        DUEL("'speed': 0.1, 'sight_range': 2, 'damage': 50", "'speed': 0.1, 'sight_range': 2")));
    assert_int_equal(tally.endings[ENDING_WIN], 10);
}

TEST(a_scenarios_leader_fights_and_is_hunted) {
    Results results = results_of(
        scenario("{" FIELD_40 "'roles': {'a': {'hp': 999}, 'b': {'tactic_ai': 'GoalLeader'}},"
                 "'leader': {'role': 'a', 'faction': 'red', 'at': [5, 5]}, 'spawns': ["
                 "{'role': 'b', 'faction': 'green', 'at': [9, 9]},"
                 "{'role': 'b', 'faction': 'blue', 'at': [30, 30]}]}"));
    assert_int_equal(results.armies.count, 2); // green has no foe
    assert_false(results_have_aimless(&results));
    assert_int_equal(results_between(&results, 0, 1).endings[ENDING_WIN], 10);
}

TEST(the_grid_has_every_tactic_and_action_and_marks_the_aimless) {
    Results results = results_of("--grid hero:1+sect_archer:1 --seeds 1-1 --time-limit 1");
    int32_t count = TACTIC_COUNT * ACTION_COUNT;
    assert_int_equal(results.pairings.count, count * (count - 1) / 2);
    const char *svg = heat_map_svg(scratch_arena(), &results);
    for (int32_t i = 0; i < count; i++) {
        const char *name = arena_format(scratch_arena(), "%s %s", TACTICS[i / ACTION_COUNT].name,
                                        ACTIONS[i % ACTION_COUNT].name);
        assert_string_equal(results.armies.items[i].name, name);
        assert_int_equal(results.armies.items[i].is_aimless, i / ACTION_COUNT == TACTIC_GoalLeader);
        assert_holds(svg, name);
    }
}

#define THREE "hero:3 fire_scout:4 cloud_monk:1+cloud_archer:2"

TEST(threads_and_splits_change_no_byte) {
    const char *late = save_part("late.json", THREE " --seeds 5-12 --threads 2");
    const char *early = save_part("early.json", THREE " --seeds 1-4 --threads 3");
    const char *formats[] = {"table", "csv", "json"};
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        const char *whole = ARENA(THREE " --seeds 1-12 --threads 1 --format %s", formats[i]);
        assert_holds(whole, "fire_scout:4");
        assert_string_equal(whole,
                            ARENA(THREE " --seeds 1-12 --threads 7 --format %s", formats[i]));
        assert_string_equal(whole, ARENA("--merge %s %s --format %s", late, early, formats[i]));
    }
}

TEST(a_third_army_leaves_the_first_two_as_they_were) {
    assert_int_equal(tally_of("hero:3 fire_scout:4 --seeds 1-9").ticks,
                     tally_of("hero:3 fire_scout:4 hero:40 --seeds 1-9").ticks);
}

static const char *merged_with(const char *first, const char *line) {
    return ARENA("--merge %s %s", first, save_part("second.json", line));
}

TEST(parts_that_do_not_belong_together_are_refused) {
    const char *first = save_part("first.json", "hero:1 hero:2 --seeds 1-4");
    assert_holds(merged_with(first, "HERO:1 hero:2 --seeds 5-6"), "12 fights");
    assert_holds(merged_with(first, "hero:1 hero:2 --seeds 4-6"), "seeds 4-4 are in both");
    assert_holds(merged_with(first, "hero:1 hero:2 --seeds 7-8"), "seeds 5-6 are missing");
    assert_holds(merged_with(first, "hero:1 hero:3 --seeds 5-6"), "other armies");
    assert_holds(merged_with(first, "hero:1 hero:2 --seeds 5-6 --time-limit 9"), "--time-limit");
    char *text = file_read(scratch_arena(), first).bytes;
    *strpbrk(strstr(strstr(text, "\"pairs\""), "\"wins\""), "0") = '1';
    assert_holds(ARENA("--merge %s", scratch_write("cut.json", text, strlen(text))), "add up");
}

// Fleeing so near death changes no early part of a fight, so only the data can tell.
TEST(the_fingerprint_goes_by_values_and_not_by_paths) {
    const char *first = results_of(scenario(DUEL("'flee_below': 0.01", ""))).fingerprint;
    const char *moved = scratch_json("far/fight.json", DUEL(" 'flee_below':0.010", ""));
    assert_string_equal(first, results_of(moved).fingerprint);
    assert_string_not_equal(first,
                            results_of(scenario(DUEL("'flee_below': 0.02", ""))).fingerprint);
}

TEST(names_stay_text) {
    const char *line = scenario("{'map': {'size': [9, 9]}, 'factions': {'=1+\\'2,': {'hostile': "
                                "'<云&>\\n'}, '<云&>\\n': {}},"
                                "'spawns': [{'role': 'hero', 'faction': '=1+\\'2,', 'at': [2, 2]},"
                                "{'role': 'hero', 'faction': '<云&>\\n', 'at': [7, 7]}]}");
    assert_holds(ARENA("%s --format csv", line), "\n\"'=1+\"\"2,\",\"<云&>?\",10,");
    assert_holds(ARENA("%s", line), "\n=1+\"2,   <云&>?  ");
    assert_holds(ARENA("%s", line), "\n<云&>?   =1+\"2,  ");
    Results results = results_of(line);
    assert_string_equal(results.armies.items[0].name, "=1+\"2,");
    const char *svg = heat_map_svg(scratch_arena(), &results);
    assert_holds(svg, ">&#60;云&#38;&#62;?</text>");
    assert_null(strstr(svg, "<云"));
    assert_string_equal(label_of(scratch_arena(), "caf\xE9 \xC0\xAF é"), "caf? ? é");
}
