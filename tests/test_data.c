// Reading data: what it means, and what is said about its faults.
#include "support/trial.h"

#include "base/files.h"
#include "config.h"
#include "sim/ai/actions.h"
#include "sim/ai/tactics.h"

#include <string.h>

#define MAP "'map': {'size': [9, 9]}"

// All that is said about the file; "" if it is fine.
static const char *faults_of(const char *path) {
    Faults faults = {0};
    Match match;
    bool opened = match_open(&match, path, 1, NULL, &faults);
    match_close(&match, &faults);
    assert_int_equal(opened, faults.errors == 0);
    const char *text = arena_format(scratch_arena(), "%s", faults_text(&faults));
    faults_free(&faults);
    return text;
}

static void assert_says(const char *text, const char *wanted) {
    if (!strstr(text, wanted)) fail_msg("wanted \"%s\" in:\n%s", wanted, text);
}

// An @ marks where the fault must be reported.
static void expect_fault(const char *marked, const char *cause) {
    const char *mark = strchr(marked, '@');
    int32_t line = 1, column = 1;
    for (const char *at = marked; at < mark; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + ((*at & 0xC0) != 0x80);
    }
    Arena *arena = scratch_arena();
    const char *text = faults_of(scratch_json(
        "bad.json", arena_format(arena, "%.*s%s", (int)(mark - marked), marked, mark + 1)));
    const char *found = strstr(text, arena_format(arena, "bad.json:%d:%d: error: ", line, column));
    if (!found)
        fail_msg("nothing at %d:%d of %s in:\n%s", line, column, marked, text);
    else
        assert_says(arena_format(arena, "%.*s", (int)strcspn(found, "\n"), found), cause);
}

static const RoleDef *spawned_def(const Trial *trial, RoleId role) {
    return role_def(trial->world, role);
}

TEST(an_empty_role_is_a_plain_fighter) {
    Trial *trial =
        trial_start(1, MAP ", 'roles': {'r': {}, 'm': {'profession': 'monk', 'race': 'human'}},"
                           "'spawns': [{'role': 'r', 'at': [1, 1]}, {'role': 'm', 'at': [2, 2]}]");
    const RoleDef *plain = spawned_def(trial, 0), *monk = spawned_def(trial, 1);
    assert_int_equal(trial->world->vitals[0].tactic, TACTIC_FreeFighting);
    assert_int_equal(trial->world->vitals[0].action, ACTION_Simple);
    assert_int_equal(plain->rest_heal, 0);
    assert_int_equal(monk->hp, plain->hp);
    assert_int_equal(monk->damage, plain->damage);
    assert_string_not_equal(monk->sprite.path, plain->sprite.path);
}

TEST(extends_inherits_in_any_order_and_a_later_file_changes_only_what_it_gives) {
    Trial *trial =
        trial_start(1, MAP ", 'roles': {'c': {'damage': 3, 'extends': 'b'}, 'b': {'extends': "
                           "'hero', 'damage': 2, 'level': 7},"
                           "'hero': {'hp': 1000000000}}, 'defaults': {'roles': {'speed': 200}},"
                           "'spawns': [{'role': 'c', 'at': [1, 1], 'hp': 5}]");
    const RoleDef *def = spawned_def(trial, 0);
    assert_int_equal(def->damage, 3);
    assert_int_equal(def->level, 7);
    assert_int_equal(def->hp, 1000000000);
    assert_between(def->speed, 200, 200);
    assert_says(def->sprite.path, "hero.json");
    assert_int_equal(trial->world->vitals[0].hp, 5);
}

TEST(an_enum_is_a_name_in_any_case_or_a_number) {
    Trial *trial =
        trial_start(1, MAP ", 'roles': {'a': {'tactic_ai': 'teamATTACK', 'action_ai': 3.0}},"
                           "'spawns': [{'role': 'a', 'at': [1, 1]}]");
    assert_int_equal(spawned_def(trial, 0)->tactic_ai, TACTIC_TeamAttack);
    assert_int_equal(spawned_def(trial, 0)->action_ai, ACTION_Cowardice);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one) {
    Trial *trial = trial_open(
        1, scratch_json(
               "messy.JSON",
               "\xEF\xBB\xBF// a note with a ' in it\r\n{\r\n\t'MAP': {'Size': [9.0, 9,],},\r\n"
               "/* 注释 */ 'Roles': {'Guard': {'HP': 9e1, 'name': '// \\\\', /**/}},\r\n"
               "'spawns': [{'role': 'guard', 'at': [1, 1]}, // last\r\n],\r\n}\r\n"));
    assert_int_equal(spawned_def(trial, 0)->hp, 90);
    assert_string_equal(spawned_def(trial, 0)->name, "// \\");
}

TEST(faults_of_syntax_name_their_place_and_cause) {
    expect_fault("{\n  'a': 1\n  @'b': 2}", "expected ',' or '}'");
    expect_fault("{'名字': 1@，'b': 2}", "Chinese punctuation");
    expect_fault("{@“a”: 1}", "curly quote");
    expect_fault("{@hp: 1}", "a key in double quotes");
    expect_fault("{'a': @fast}", "fast is not a JSON value");
    expect_fault("{'a': @0x10}", "not a JSON value");
    expect_fault("{'a': [1 @2]}", "expected ',' or ']'");
    expect_fault("{'a': [@,]}", "expected a value");
    expect_fault("{'a': @'open\n}", "no closing");
    expect_fault("{'a': 'c:@\\maps'}", "unknown escape");
    expect_fault("{'a': '@\xC4\xE3'}", "not UTF-8");
    expect_fault("{'a': 1 @/* open", "never closed");
    expect_fault("{'a': {}@", "the file ends");
    expect_fault("{} @{}", "the end of the file");
    expect_fault("@", "the file ends");
    expect_fault("@[]", "must be an object");
    assert_says(faults_of(scratch_write("wide.json", "\xFF\xFE{\0}\0", 6)),
                "1:1: error: this file is not UTF-8");
    char deep[2000] = "{\"a\":";
    memset(deep + 5, '[', sizeof deep - 5);
    assert_says(faults_of(scratch_write("deep.json", deep, sizeof deep)),
                "1:69: error: nested deeper");
}

TEST(faults_of_fields_name_their_place_and_cause) {
    expect_fault("{" MAP ",\r\n'roles': {'r': {@'sped': 1}}}",
                 "unknown key \"sped\" in this role; did you mean \"speed\"?");
    expect_fault("{" MAP ", 'roles': {'r': {'speed': @'fast'}}}",
                 "must be a number from 0 to 200, not the text \"fast\"");
    expect_fault("{" MAP ", 'roles': {'r': {'hp': @0}}}", "from 1 to 1000000000");
    expect_fault("{" MAP ", 'roles': {'r': {'hp': @2.5}}}", "whole number");
    expect_fault("{" MAP ", 'roles': {'r': {'hp': @1e999}}}", "whole number");
    expect_fault("{" MAP ", 'roles': {'r': {'hp': @null}}}", "not null");
    expect_fault("{" MAP ", 'roles': {'r': {'hp': 1, @'HP': 2}}}", "given twice");
    expect_fault("{" MAP ", 'roles': {'r': {}, @'r': {}}}", "given twice");
    expect_fault("{" MAP ", @" MAP "}", "given twice");
    expect_fault("{" MAP ", 'roles': {'r': @3}}", "must be an object");
    expect_fault("{" MAP ", 'roles': {'r': {'tactic_ai': @'TeamAtack'}}}",
                 "did you mean \"TeamAttack\"?");
    expect_fault("{" MAP ", 'roles': {'r': {'action_ai': @'zzz'}}}", "one of Simple, Alertness");
    expect_fault("{" MAP ", 'roles': {'r': {'action_ai': @99}}}", "from 0 to");
    expect_fault("{" MAP ", 'roles': {'r': {'extends': @'heor'}}}",
                 "unknown role \"heor\"; did you mean \"hero\"?");
    expect_fault("{" MAP ", 'roles': {'a': {'extends': 'b'}, 'b': {'extends': @'a'}}}", "circle");
    expect_fault("{" MAP ", 'roles': {'r': {'sprite': @'none.json'}}}", "no file \"none.json\"");
    expect_fault("{" MAP ", 'factions': {'f': {'hostile': [@'g']}}}", "unknown faction");
    expect_fault("{" MAP ", 'factions': {@'f': {'hostile': ['f']}}}", "lists itself");
    expect_fault("{" MAP ", 'factions': {'f': {'color': @'#12'}}}", "a colour");
}

TEST(faults_of_scenarios_name_their_place_and_cause) {
    expect_fault("@{}", "needs \"map\"");
    expect_fault("{'map': {'size': [9, @2049]}}", "from 1 to 2048");
    expect_fault("{'map': {'size': @[9]}}", "must be [x, y], not a list of 1");
    expect_fault("{'map': {'size': [9, 9], 'blocked': [@[1, 1, 0.5, 1]]}}", "whole tiles");
    expect_fault("{'map': {'size': [9, 9], 'blocked': [@[9, 1, 1, 1]]}}", "off the map");
    expect_fault("{" MAP ", 'spawns': [@{'at': [1, 1]}]}", "needs \"role\"");
    expect_fault("{" MAP ", 'spawns': [@{'role': 'hero'}]}", "either \"at\" or \"area\"");
    expect_fault("{" MAP ", 'spawns': [@{'role': 'hero', 'hp': 101, 'at': [1, 1]}]}",
                 "a full \"hero\" has 100");
    expect_fault("{" MAP ", 'spawns': [{'role': 'hero', 'at': @[10, 1]}]}", "off the map");
    expect_fault("{" MAP ", 'spawns': [{'role': 'hero', 'count': 999, 'at': @[1, 1]}]}",
                 "of these 999 fit");
    expect_fault("{" MAP ", 'spawns': [{'role': 'hero', 'count': 2000000, 'at': [1, 1]}, @{'role': "
                 "'hero', 'at': [1, 1]}]}",
                 "limit");
    expect_fault("{'map': {'size': [9, 9], 'blocked': [[1, 1, 2, 2]]}, 'leader': {'role': 'hero', "
                 "'at': @[2, 2]}}",
                 "in a wall");
    expect_fault("{" MAP ", 'leader': {'role': 'hero', 'at': [1, 1]}, 'spawns': [{'name': "
                 "@'leader', 'role': 'hero', 'at': [3, 3]}]}",
                 "already taken");
    expect_fault("{" MAP ", 'script': [@{'move': [1, 1]}]}", "needs a \"leader\"");
    expect_fault("{" MAP ", 'leader': {'role': 'hero', 'at': [1, 1]}, 'script': [@{'t': 1}]}",
                 "exactly one");
    expect_fault("{" MAP
                 ", 'leader': {'role': 'hero', 'at': [1, 1]}, 'script': [{'attack': @'x'}]}",
                 "no spawn is named");
}

TEST(faults_of_skills_and_rules_name_their_place_and_cause) {
    expect_fault("{" MAP ", 'skills': {'s': {'effects': [{'do': @'strik'}]}}}",
                 "did you mean \"strike\"?");
    expect_fault("{" MAP ", 'skills': {'s': {'effects': [@{'do': 'area'}]}}}", "there are none");
    expect_fault("{" MAP ", 'skills': {'s': {'aim': 'self', 'effects': [@{'do': 'stun'}]}}}",
                 "needs a victim");
    expect_fault("{" MAP ", 'roles': {'r': {'rules': [{'choose': {@'fireball': 1}}]}}}",
                 "not among the \"skills\"");
    expect_fault("{" MAP ", 'roles': {'r': {'rules': [{'choose': {@'firebal': 1}}]}}}",
                 "did you mean \"fireball\"?");
    expect_fault("{" MAP ", 'roles': {'r': {'rules': [{'choose': @{'attack': 0}}]}}}", "above 0");
    expect_fault("{" MAP ", 'roles': {'r': {'rules': [{'hp': @20, 'choose': {'attack': 1}}]}}}",
                 "must be an object");
    expect_fault("{" MAP
                 ", 'leader': {'role': 'hero', 'at': [1, 1]}, 'script': [@{'cast': 'meditate'}]}",
                 "not among");
}

TEST(a_goal_ignores_none_of_its_keys) {
    expect_fault("{" MAP ", 'leader': {'role': 'hero', 'at': [1, 1]}, 'goals': [@{'text': 'a', "
                 "'event': 'hit', 'hold': 2}]}",
                 "only without");
    expect_fault("{" MAP ", 'leader': {'role': 'hero', 'at': [1, 1]}, 'goals': [@{'text': 'a', "
                 "'hold': 2, 'times': 2}]}",
                 "only with");
}

TEST(one_run_reports_every_fault) {
    const char *text = faults_of(scratch_json(
        "bad.json", "{" MAP ", 'roles': {'a': {'hpp': 1}, 'b': {'speed': -1}}, 'spawn': []}"));
    assert_says(text, "\"hpp\"");
    assert_says(text, "not -1");
    assert_says(text, "did you mean \"spawns\"");
}

#define TILES                                                                                     \
    "'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'image': 'a.png', 'imagewidth': 96, "       \
    "'imageheight': 48},"                                                                         \
    "{'id': 1, 'image': 'a.png', 'imagewidth': 96, 'imageheight': 48, 'properties': [{'name': "   \
    "'blocks', 'value': 'feet'}]},"                                                               \
    "{'id': 2, 'image': 'a.png', 'imagewidth': 100, 'imageheight': 200, 'properties': [{'name': " \
    "'blocks', 'value': 'all'},"                                                                  \
    "{'name': 'anchor_x', 'value': 50}, {'name': 'anchor_y', 'value': 152}, {'name': "            \
    "'footprint_x', 'value': 2}]}]}]"

static const char *scenario_on(const char *header, const char *layers) {
    scratch_json(
        "map.tmj",
        arena_format(scratch_arena(),
                     "{%s, 'width': 4, 'height': 2, 'tilewidth': 96, 'tileheight': 48, " TILES
                     ", 'layers': [%s]}",
                     header, layers));
    return scratch_json("on_map.json", "{'map': 'map.tmj'}");
}

TEST(a_tiled_map_gives_the_obstacles) {
    Trial *trial = trial_open(
        1, scenario_on(
               "'orientation': 'isometric', 'properties': [{'name': 'wake_range', 'value': 12}]",
               "{'type': 'group', 'layers': [{'type': 'tilelayer', 'data': [0, 1, 1, 1, 2, 1, 1, "
               "1]}]},"
               "{'type': 'objectgroup', 'objects': [{'gid': 3, 'x': 192, 'y': 120}, {'point': "
               "true}]}"));
    uint8_t expected[] = {BLOCKS_FEET, 0, 0, 0, BLOCKS_FEET, 0, BLOCKS_ALL, BLOCKS_ALL};
    assert_memory_equal(trial->match.content.obstacles.blocks, expected, sizeof expected);
    assert_between(trial->world->scenario->wake_range, 12, 12);
}

// Whatever happens to a good file, it loads or gets a message.
TEST(damaged_files_never_crash) {
    const char *scenario =
        scenario_on("'orientation': 'isometric'",
                    "{'type': 'tilelayer', 'data': [1, 1, 1, 1, 2, 1, 1, 1]},"
                    "{'type': 'objectgroup', 'objects': [{'gid': 3, 'x': 192, 'y': 120}]}");
    const char *originals[] = {WULIN_ROOT "/data/cloud_gate.json", WULIN_ROOT "/data/roles.json",
                               path_beside(scratch_arena(), scenario, "map.tmj")};
    static const char *const SCRAPS[] = {"null", "[]",   "{}",   "\"\"",     "-1", "1e30",
                                         "0",    "true", "[[]]", "\"hero\"", "0.5"};
    for (int32_t which = 0; which < COUNT_OF(originals); which++) {
        FileContents file = file_read(scratch_arena(), originals[which]);
        for (uint64_t seed = 0; seed < 150; seed++) {
            Random random = {seed};
            // Replaces one value, or else cuts the file anywhere.
            const char *at = file.bytes + random_below(&random, file.size),
                       *colon = strchr(at, ':');
            if (colon && seed % 8) at = colon + 1;
            const char *damaged = arena_format(
                scratch_arena(), "%.*s%s%s", (int)(at - file.bytes), file.bytes,
                SCRAPS[random_below(&random, COUNT_OF(SCRAPS))], at + strcspn(at, ",}"));
            const char *path =
                scratch_write(which == 2 ? "map.tmj" : "damaged.json", damaged, strlen(damaged));
            const char *text = faults_of(which == 2 ? scenario : path);
            assert_true(which == 2 || strstr(text, "damaged.json:"));
        }
    }
}

TEST(faults_that_are_joined_tell_of_each_once) {
    Source source = {"a.json", "one\ntwo\n", NULL};
    Faults all = {0}, more = {0};
    faults_error(&all, (Place){&source, 0}, "first");
    faults_error(&more, (Place){&source, 0}, "first");
    faults_warn(&more, (Place){&source, 4}, "second");
    faults_take(&all, &more);
    assert_string_equal(faults_text(&all), "a.json:1:1: error: first\n    one\n"
                                           "a.json:2:1: warning: second\n    two\n");
    faults_free(&all);
}
