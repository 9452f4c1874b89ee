// Files that change as the game runs, and the Mods screen.
#include "support/player.h"

#include "app/reload.h"
#include "base/watch.h"
#include "config.h"
#include "sim/ai/actions.h"
#include "sim/carry.h"

#include <stdlib.h>
#include <string.h>

#define FIGHT(guard, more_spawns)                                                             \
    "{" FIELD_40 "'weather': [], 'roles': {'me': {'hp': 1000, 'damage': 0}, 'guard': {" guard \
    "}},"                                                                                     \
    "'leader': {'role': 'me', 'faction': 'red', 'at': [20, 20]}, 'spawns': [" more_spawns     \
    "{'name': 'g', 'role': 'guard', 'faction': 'blue', 'at': [24, 20]}]}"

static ModList mods;
static Trial *trial;

// The folder of mods is another for each test.
static void start(const char *home, const char *scenario, Screen screen) {
    const char *order = scratch_json(arena_format(scratch_arena(), "%s/note.txt", home), "");
    ModSources sources = {.folder = path_beside(scratch_arena(), order, "mods"),
                          .order = path_beside(scratch_arena(), order, "mods.json")};
    trial = trial_start(1, "'map': {'size': [4, 4]}");
    match_close(&trial->match, &game_faults);
    watch_begin();
    mods = mod_list_read(sources);
    mod_list_vet(&mods, scenario);
    assert_true(match_open_with(&trial->match, &mods, scenario, 1, NULL, &game_faults));
    open_game(trial, screen, 640, 600);
}

static void stop(void) {
    close_game();
    mod_list_free(&mods);
    watch_end();
}

static const World *world(void) {
    return trial->match.world;
}

static void let_a_second_pass(void) {
    frame((Input){0});
    hold((Input){0}, 1);
    frame((Input){0});
}

static int32_t hp_of_hero(void) {
    const Defs *defs = &trial->match.content.defs;
    int32_t role = 0;
    while (strcmp(defs->roles.items[role].head.id, "hero") != 0)
        role++;
    return defs->roles.items[role].hp;
}

TEST(a_saved_file_shows_within_a_second_with_the_fight_going_on) {
    start("one", scratch_json("fight.json", FIGHT("'damage': 10", "")), SCREEN_PLAY);
    hold((Input){0}, 5);
    int32_t tick = world()->tick, hp = world()->vitals[0].hp;
    Vec2 at = role_at(world(), 1);
    assert_true(hp < 1000 && at.x < 21.1f);

    scratch_json("fight.json", FIGHT("'damage': 100, 'action_ai': 'Persistent'",
                                     "{'role': 'me', 'faction': 'green', 'at': [5, 5]},"));
    let_a_second_pass();
    assert_string_equal(game.notice.heading, "Reloaded");
    assert_in_range(world()->tick - tick, 30, 32);
    assert_int_equal(world()->role_count, 3);
    assert_true(vec_within(role_at(world(), 2), at, 0.01f));
    assert_int_equal(world()->pulses[2].target, 0);
    assert_int_equal(world()->vitals[2].action, ACTION_Persistent);
    assert_true(world()->vitals[0].hp < hp);
    hp = world()->vitals[0].hp;
    hold((Input){0}, 2);
    assert_int_equal(hp - world()->vitals[0].hp, 200);
    stop();
}

TEST(a_broken_file_leaves_the_last_good_data_and_shows_its_place) {
    const char *good = FIGHT("'damage': 10", "");
    start("two", scratch_json("fight.json", good), SCREEN_PLAY);
    const World *before = world();
    const char *broken[] = {"", "{'roles': {'guard': {'dam", FIGHT("'damage': 'lots'", ""),
                            FIGHT("'sprite': 'torn.json'", ""),
                            FIGHT("", "{'role': 'me', 'at': [99, 1]},")};
    scratch_json("torn.json",
                 "{'frames': [{'frame': {'w': 1, 'h': 1}}], 'meta': {'image': 'torn.json'}}");
    for (int32_t i = 0; i < COUNT_OF(broken); i++) {
        int32_t tick = world()->tick;
        game.notice.seconds_left = 0;
        scratch_json("fight.json", broken[i]);
        let_a_second_pass();
        assert_true(game.screen == SCREEN_PLAY && world() == before && world()->tick > tick + 29);
        assert_true(game.notice.seconds_left > 1000 && strstr(game.notice.text, ".json:1:"));
    }
    scratch_json("fight.json", good);
    let_a_second_pass();
    assert_true(game.notice.seconds_left < 2 && game_faults.errors == 0);
    stop();
}

static void paint_sprite(uint32_t color) {
    Image image = image_new(40, 80);
    for (int32_t i = 0; i < 40 * 80; i++)
        image.pixels[i] = color;
    assert_true(
        image_save(&image, scratch_write("three/mods/paint/block.png", "", 0), &game_faults));
    image_free(&image);
}

static int32_t pixels_of(uint32_t color) {
    Image picture = still_picture((Input){0});
    int32_t count = 0;
    for (int32_t i = 0; i < picture.width * picture.height; i++)
        count += (picture.pixels[i] & 0xF0F0F0) == (color & 0xF0F0F0);
    image_free(&picture);
    return count;
}

TEST(a_mod_dropped_in_and_an_image_painted_over_both_show) {
    start("three",
          scratch_json(
              "lone.json",
              "{'map': {'size': [9, 9]}, 'hour': 12, 'leader': {'role': 'hero', 'at': [4, 4]}}"),
          SCREEN_PLAY);
    paint_sprite(0xFFF808F8);
    scratch_json("three/mods/paint/sheet.json",
                 "{'frames': [{'frame': {'w': 40, 'h': 80}}], 'meta': {'image': 'block.png'}}");
    scratch_json("three/mods/paint/a.json", "{'roles': {'hero': {'sprite': 'sheet.json'}}}");
    let_a_second_pass();
    assert_true(pixels_of(0xF808F8) > 3000);
    scratch_write("three/mods/paint/block.png", "\x89PNG", 4);
    let_a_second_pass();
    assert_true(pixels_of(0xF808F8) > 1000 && strstr(game.notice.text, "block.png"));
    paint_sprite(0xFF08F8F8);
    let_a_second_pass();
    assert_true(pixels_of(0x08F8F8) > 1000 && pixels_of(0xF808F8) == 0);
    stop();
}

TEST(the_mods_screen_orders_and_switches_them_and_that_lasts) {
    scratch_json("four/mods/a/x.json",
                 "{'roles': {'hero': {'hp': 1, 'qi': 1, 'skills': {'add': 'taunt'}}}}");
    scratch_json("four/mods/b/x.json",
                 "{'roles': {'hero': {'hp': 2, 'skills': {'add': 'cleave'}}}}");
    scratch_json("four/mods/c/x.json", "{'scenarios': {'cloud_gate': null}}");
    const char *order = scratch_json(
        "four/mods.json", "{'version': 7, 'later': 1, 'mods': [{'file': 'away', 'on': false}]}");
    start("four", FIRST_LEVEL, SCREEN_MODS);
    assert_int_equal(hp_of_hero(), 2);
    assert_non_null(mods.items.items[2].faults);
    assert_int_equal(trial->match.content.clashes.count, 1);
    assert_string_equal(trial->match.content.clashes.items[0].what, "role hero: hp");
    press(BUTTON_RIGHT);
    assert_int_equal(hp_of_hero(), 1);
    stop();

    start("four", FIRST_LEVEL, SCREEN_MODS);
    assert_int_equal(hp_of_hero(), 1);
    press(BUTTON_DOWN);
    press(BUTTON_CONFIRM);
    assert_int_equal(hp_of_hero(), 2);
    stop();

    start("four", FIRST_LEVEL, SCREEN_MODS);
    assert_int_equal(hp_of_hero(), 2);
    const char *kept = file_read(scratch_arena(), order).bytes;
    assert_true(strstr(kept, "\"away\"") && strstr(kept, "\"later\"") && strstr(kept, "7,"));
    press(BUTTON_BACK);
    assert_int_equal(game.screen, SCREEN_TITLE);
    stop();
}

static void choose_in_hall(const char *id) {
    for (int32_t i = 0; i < game.hall.entries.count; i++)
        if (strcmp(game.hall.entries.items[i].id, id) == 0) game.hall.focus = i;
    assert_string_equal(game.hall.entries.items[game.hall.focus].id, id);
    game.screen = SCREEN_HALL;
    frame((Input){0});
    press(BUTTON_CONFIRM);
}

#define EXTRAS(more)                                                                          \
    "{'flights': {'mine': {'extends': 'lantern_flight'}}, 'scenarios': {'yard': {'sandbox': " \
    "true, 'map': {'size': "                                                                  \
    "[9, 9]}}}" more "}"

TEST(a_mod_broken_in_play_neither_ends_the_game_nor_traps_the_player) {
    scratch_json("five/mods/a/x.json", EXTRAS(""));
    start("five", "yard", SCREEN_PLAY);
    choose_in_hall("mine");
    const char *broken[] = {
        EXTRAS(", 'skills': {'fireball': {'icon': 'figures/fan.json'}}"),
        "{'flights': {'mine': {'extends': 'lantern_flight', 'summit': 'flight/flight.json'}}}"};
    for (int32_t i = 0; i < COUNT_OF(broken); i++) {
        scratch_json("five/mods/a/x.json", broken[i]);
        let_a_second_pass();
        assert_true(game.flight && strstr(game.notice.text, "x.json:1:"));
    }
    assert_true(reload_other_scenario(&game, FIRST_LEVEL));
    assert_non_null(strstr(game.notice.heading, "left out"));
    for (int32_t i = 0; i < game.hall.entries.count; i++)
        assert_string_not_equal(game.hall.entries.items[i].id, "mine");
    stop();
}

TEST(a_mod_that_spoils_only_the_scenario_asked_for_is_left_out) {
    scratch_json("six/mods/a/x.json", "{'scenarios': {'bamboo': null}}");
    start("six", "bamboo", SCREEN_PLAY);
    assert_int_equal(mods.active.count, 0);
    stop();
}

TEST(an_army_whose_ground_is_flooded_finds_room_elsewhere) {
    Match matches[2];
    for (int32_t flooded = 0; flooded < 2; flooded++) {
        const char *text =
            arena_format(scratch_arena(),
                         "{'map': {'size': [120, 120], 'blocked': [[0, 0, %d, 120]]}, 'spawns': "
                         "[{'role': 'hero', 'count': 1500, 'area': [0, 0, 120, 120]}]}",
                         flooded ? 60 : 1);
        assert_true(
            match_open(&matches[flooded], scratch_json("flood.json", text), 1, NULL, &game_faults));
    }
    world_carry_over(matches[1].world, matches[0].world);
    for (RoleId role = 0; role < 1500; role++)
        assert_true(role_at(matches[1].world, role).x > 60);
    match_close(&matches[0], &game_faults);
    match_close(&matches[1], &game_faults);
}

static const char *random_battle(Random *random) {
    static const char *const SKILLS[] = {"'fireball', 'taunt'", "'venom_dart', 'iron_shirt'",
                                         "'earthshaker', 'cloud_step'", ""};
    static const char *const TWEAKS[] = {"", "'venom_dart': {'effects': [{'do': 'strike'}]}",
                                         "'iron_shirt': null, 'earthshaker': null"};
    int32_t numbers[8];
    for (int32_t i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = random_below(random, 12);
    return arena_format(
        scratch_arena(),
        "{" SIDES
        "'map': {'size': [%d, 20], 'blocked': [[%d, 6, 2, 8]]}, 'skills': {%s}, 'roles': {"
        "'a': {'hp': %d, 'size': %g, 'tactic_ai': 'Threat', 'qi_regen': 9, 'skills': [%s]}, "
        "'b': {'hp': 300, 'action_ai': %d, 'missile_speed': 3, 'attack_range': 3}}, 'spawns': ["
        "{'role': 'a', 'faction': 'red', 'count': %d, 'area': [2, 2, 14, 14]},"
        "{'role': 'b', 'faction': 'blue', 'count': 9, 'area': [2, 2, 14, 14]}]}",
        17 + numbers[0], 3 + numbers[1], TWEAKS[numbers[2] % 3], 100 + 50 * numbers[3],
        0.45 + 0.1 * numbers[4], SKILLS[numbers[5] % 4], numbers[6] % 4, numbers[7]);
}

TEST(any_change_of_data_leaves_a_world_that_plays_on) {
    Random random = {1};
    Match matches[2] = {0}, *old = NULL;
    int64_t hits = 0;
    for (int32_t turn = 0; turn < 60; turn++) {
        Match *match = &matches[turn % 2];
        if (!match_open(match, scratch_json("battle.json", random_battle(&random)), 1, NULL,
                        &game_faults))
            fail_msg("%s", faults_text(&game_faults));
        World *now = match->world;
        if (old && turn % 6 != 0) world_carry_over(now, old->world);
        if (old) match_close(old, &game_faults);
        hits -= now->hits;
        for (int32_t tick = 0; tick < 50; tick++) {
            for (RoleId role = 0; role < now->role_count; role++) {
                const NavGrid *grid = role_grid(now, role);
                RoleId target = now->pulses[role].target;
                assert_in_range(now->vitals[role].hp, 0, role_def(now, role)->hp);
                assert_true(!role_is_alive(now, role) ||
                            nav_region(grid, nav_cell_at(grid, role_at(now, role))));
                assert_true(target == NOBODY ||
                            (role_is_alive(now, target) && roles_are_hostile(now, role, target)));
            }
            match_step(match, NULL, 0);
        }
        hits += now->hits;
        old = match;
    }
    match_close(old, &game_faults);
    assert_true(hits > 300);
}

TEST(paths_are_joined_and_tidied) {
    static const char *const CASES[][3] = {
        {"a/b", "../c", "a/c"},         {"a", "../../c", "../c"}, {"/a", "./b//c/", "/a/b/c"},
        {"a", "/x/../y", "/y"},         {"a", "b\\c", "a/b/c"},   {"a", "..", "."},
        {"../a", "../../b", "../../b"}, {"", "C:\\x", "C:/x"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(path_join(scratch_arena(), CASES[i][0], CASES[i][1]), CASES[i][2]);
    assert_null(path_within("mods/ab/x", "mods/a"));
    assert_string_equal(path_within("mods/a/x", "mods/a"), "x");
}
