// Doors, triggers and held spawns, and the objects of a map that give them.
#include "support/samples.h"
#include "support/stage.h"

#include "app/controls.h"
#include "sim/carry.h"

// A wall down x = 20, with a gap of two tiles.
#define WALLED                                                                       \
    SIDES "'map': {'size': [40, 40], 'blocked': [[20, 0, 1, 10], [20, 12, 1, 28]]}," \
          "'roles': {" POST                                                          \
          ", 'plain': {}}, 'leader': {'role': 'plain', 'faction': 'red', 'at': [15, 11]},"
#define GATE(more) "'doors': [{'name': 'gate', 'area': [20, 10, 1, 2]" more "}],"
#define LEVER(does) "'triggers': [{'area': [10, 10, 2, 2], " does "}]"

static void walk(Trial *trial, float x, float y, double seconds) {
    trial_order(trial, (Order){ORDER_MOVE, {x, y}, NOBODY, NONE});
    trial_run(trial, seconds);
}

TEST(a_door_blocks_until_its_trigger_opens_it) {
    Trial *trial = trial_start(1, WALLED GATE("") LEVER("'opens': 'gate'"));
    walk(trial, 25, 20, 8);
    assert_true(trial_at(trial, "leader").x < 20);
    walk(trial, 11, 11, 6);
    walk(trial, 25, 20, 9);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){25, 20}, 0.1f));
    walk(trial, 11, 11, 9);
    assert_true(trial_count(trial, EVENT_TRIGGER, ANYONE) == 1 &&
                trial_count(trial, EVENT_DOOR, ANYONE) == 1);
}

TEST(an_army_that_a_door_has_stopped_marches_on) {
    Trial *trial = trial_start(
        1, WALLED GATE("") LEVER("'opens': 'gate'") ", 'spawns': [{'role': "
                                                    "'plain', 'faction': 'green', 'count': 20, "
                                                    "'at': [16, 20], 'march': [32, 20]}]");
    trial_run(trial, 10);
    walk(trial, 11, 11, 30);
    for (RoleId role = 1; role <= 20; role++)
        assert_true(role_at(trial->world, role).x > 24);
}

TEST(a_door_waits_to_shut_until_nobody_is_in_it) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        Trial *trial = trial_start(
            seed, WALLED GATE(
                      ", 'open': true") "'triggers': [{'area': "
                                        "[20, 10, 1, 2], 'shuts': 'gate'}], 'spawns': [{'role': "
                                        "'plain', 'faction': 'green', "
                                        "'count': 12, 'area': [12, 8, 6, 6], 'march': [32, 20]}]");
        walk(trial, 30, 5, 20);
        assert_true(trial_event(trial, EVENT_DOOR, ANYONE, 0).time >
                    trial_event(trial, EVENT_TRIGGER, ANYONE, 0).time);
        assert_false(trial->world->doors[0].open);
    }
}

TEST(bars_stop_feet_but_not_sight) {
    for (int32_t bars = 0; bars < 2; bars++) {
        Trial *trial = trial_start(
            1,
            WALLED GATE(", 'bars': %s") "'spawns': [{'name': 'foe', 'role': "
                                        "'plain', 'faction': 'blue', 'at': [21.5, 11]}]",
            bars ? "true" : "false");
        walk(trial, 18, 11, 12);
        assert_int_equal(trial_count(trial, EVENT_TARGET, 1) > 0, bars);
        assert_true(trial_at(trial, "foe").x > 21);
    }
}

#define AMBUSH                                                                                     \
    "'spawns': [{'name': 'foes', 'role': 'plain', 'faction': 'blue', 'count': 2, 'at': [15, 14], " \
    "'held': true}]"

TEST(a_held_spawn_waits_for_its_trigger_or_a_blow) {
    for (int32_t strikes = 0; strikes < 2; strikes++) {
        Trial *trial = trial_start(1, WALLED LEVER("'releases': 'foes'") "," AMBUSH "%s",
                                   strikes ? ", 'wake_range': 30" : "");
        trial_run(trial, 12);
        assert_int_equal(trial_count(trial, EVENT_TACTIC, ANYONE), 0);
        trial_order(trial, (Order){strikes ? ORDER_ATTACK : ORDER_MOVE, {11, 11}, 1, NONE});
        trial_run(trial, 12);
        assert_true(trial_count(trial, EVENT_HIT, 1) > 0 && trial_count(trial, EVENT_HIT, 2) > 0);
    }
}

TEST(a_trigger_can_wait_for_a_death_and_is_in_the_hash) {
    Trial *trial = trial_start(
        1, WALLED
        "'triggers': [{'area': [0, 0, 40, 40], 'after': 'foe'}], "
        "'spawns': [{'name': 'foe', 'role': 'post', 'faction': 'blue', 'hp': 1, 'at': [15, 14]}]");
    trial_run(trial, 2);
    assert_int_equal(trial_count(trial, EVENT_TRIGGER, ANYONE), 0);
    trial_order(trial, (Order){ORDER_ATTACK, {0, 0}, 1, NONE});
    trial_run(trial, 4);
    assert_int_equal(trial_count(trial, EVENT_TRIGGER, ANYONE), 1);
    uint64_t hash = world_hash(trial->world);
    trial->world->triggers[0].has_acted = false;
    assert_true(world_hash(trial->world) != hash);
}

TEST(a_reload_keeps_doors_triggers_and_holds) {
    const char *path =
        scratch_json("kept.json", "{" WALLED GATE("") LEVER("'opens': 'gate'") "," AMBUSH "}");
    Trial *trial = trial_open(1, path);
    walk(trial, 11, 11, 4);
    Faults faults = {0};
    Match next;
    assert_true(match_open(&next, path, 1, NULL, &faults));
    world_carry_over(next.world, trial->world);
    assert_true(next.world->triggers[0].has_acted && next.world->pulses[1].asleep);
    assert_true(nav_can_walk(&next.world->grids[0], (Vec2){18, 11}, (Vec2){23, 11}));
    match_close(&next, &faults);
}

TEST(a_door_is_seen_to_open) {
    Trial *trial =
        trial_start(1, WALLED GATE("") "'triggers': [{'area': [0, 0, 40, 40], 'opens': 'gate'}]");
    Scene *scene = stage_open(trial);
    Rect gate = stage_near(
        vec_sub(tile_map_to_pixels(&scene->content->map, (Vec2){20.5f, 11}), (Vec2){0, 40}), 30);
    const Image *last = stage_picture(0);
    for (int32_t third = 0; third < 4; third++) {
        for (int32_t tick = 0; tick < 6; tick++)
            stage_tick(trial);
        const Image *now = stage_picture(0);
        assert_int_equal(pixels_that_differ(last, now, gate) > 50, third < 3);
        last = now;
    }
    stage_close();
}

// Twelve tiles a side, all ground. An object's coordinates are in tenths of a tile either way.
#define OBJECTS(orientation, objects)                                                           \
    "<map orientation='" orientation "' width='12' height='12' tilewidth='10' tileheight='10'>" \
    "<tileset firstgid='1' tilewidth='10' tileheight='10'><image "                              \
    "source='tiles.png'/></tileset><layer>"                                                     \
    "<data encoding='base64' "                                                                  \
    "compression='zlib'>eNpjZGBgYBzFo5hMDAClYACR</data></layer><objectgroup>\n" objects         \
    "</objectgroup></map>"
#define OBJECT(attributes, properties) \
    "<object " attributes "><properties>" properties "</properties></object>\n"
#define TEXT(name, value) "<property name='" name "' value='" value "'/>"
#define TYPED(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"
#define HERO TEXT("role", "hero")
#define YARD                                                                                       \
    OBJECT("class='Spawn' name='Leader' x='15' y='25'", HERO)                                      \
    OBJECT("type='spawn' id='2' name='band' x='80' y='80' width='20' height='30'",                 \
           HERO TYPED("count", "int", "3") TYPED("held", "bool", "true") TEXT("march", "4.5, 6"))  \
    OBJECT("type='SPAWN' name='guard' x='50' y='10'",                                              \
           HERO TEXT("patrol", "beat") TEXT("faction", ""))                                        \
    "<object type='patrol' name='beat' x='50' y='10'><polyline points='0,0 20,0 20,20'/></object>" \
    "<object type='door' id='7' x='31' y='54' width='19' height='2'/>"                             \
    "<object type='door' name='side' gid='1' x='100' y='20'/>" OBJECT(                             \
        "type='trigger' x='10' y='10' width='20' height='20'",                                     \
        TYPED("opens", "object", "7") TEXT("shuts", "side , door 7")                               \
            TYPED("releases", "object", "2") TEXT("script", "other.lua"))

static const char *write_map(const char *text) {
    sample_image("tiles.png", 10, 10);
    return scratch_json("yard.tmx", text);
}

TEST(a_maps_objects_make_a_scenario) {
    static const char *const MAPS[] = {OBJECTS("isometric", YARD), OBJECTS("orthogonal", YARD)};
    for (int32_t i = 0; i < COUNT_OF(MAPS); i++) {
        Trial *trial = trial_open(1, write_map(MAPS[i]));
        const ScenarioDef *scenario = trial->world->scenario;
        const SpawnDef *band = &scenario->spawns.items[1], *guard = band + 1;
        assert_true(vec_within(role_at(trial->world, trial->world->leader), (Vec2){1.5f, 2.5f}, 0));
        assert_true(band->count == 3 && band->held && band->area.size.y == 3 &&
                    band->march.at.x == 4.5f);
        assert_true(guard->waypoints.count == 4 &&
                    vec_within(guard->waypoints.items[3].at, (Vec2){7, 1}, 0));
        AreaField door = scenario->doors.items[0].area;
        assert_true(vec_within(door.at, (Vec2){3, 5}, 0) && vec_within(door.size, (Vec2){2, 1}, 0));
        const TriggerDef *trigger = scenario->triggers.items;
        assert_true(trigger->opens.count == 1 && trigger->shuts.count == 2 &&
                    trigger->shuts.items[0].spawn == 1);
        trial_run(trial, 3);
        assert_true(trial_at(trial, "guard").x > 6 &&
                    trial_count(trial, EVENT_TRIGGER, ANYONE) == 1);
        stage_open(trial);
        stage_picture(0);
        stage_close();
    }
}

TEST(a_scenario_and_its_map_can_name_each_others_parts) {
    write_map(OBJECTS("orthogonal", YARD));
    Trial *trial =
        trial_start(1, "'map': 'yard.tmx', 'roles': {'me': {'hp': 7}}, 'leader': {'role': 'me'},"
                       "'goals': [{'text': '', 'defeat': 'guard'}], 'triggers': [{'area': [0, 0, "
                       "9, 9], 'opens': 'side'}]");
    assert_true(trial->world->vitals[0].hp == 7 && trial_at(trial, "leader").y == 2.5f);
    assert_int_equal(trial->world->scenario->triggers.count, 2);
}

static void play(const char *path, Faults *faults) {
    Match match;
    sample_image("tiles.png", 10, 10);
    assert_false(match_open(&match, path, 1, NULL, faults));
    match_close(&match, faults);
}

TEST(faults_in_objects_have_their_places) {
#define ONE(type, properties) \
    OBJECTS("isometric", OBJECT("type='" type "' x='5' y='5'", properties))
    static const char *const CASES[][2] = {
        {ONE("spawn", HERO "<property name=@'cont' value='3'/>"),
         "in this spawn; did you mean \"count\""},
        {ONE("spawn", "<property name='role' value=@'hreo'/>"),
         "unknown role \"hreo\"; did you mean \"hero\""},
        {ONE("spawn", HERO "<property name='hp' type='int' value=@'0'/>"),
         "\"hp\" must be a whole number from 1"},
        {ONE("spawn", HERO "<property name='patrol' value=@'beat'/>"),
         "no patrol is named \"beat\""},
        {ONE("trigger", "<property name='opens' value=@'gate'/>"), "no door is named \"gate\""},
        {ONE("trigger", "<property name='opens' type='object' value=@'9'/>"), "points at no"},
        {ONE("trigger", "<property name=@'open' value='gate'/>"), "did you mean \"opens\""},
        {OBJECTS("isometric", "@<object type='spawn'/>"), "this spawn needs \"role\""},
        {OBJECTS("isometric", "@" OBJECT("type='spawn' x='500'", HERO)), "off the map"},
        {"{" WALLED "'doors': [{'name': 'a', 'area': @[20, 2, 1, 1]}]}", "leave a gap"},
        {"{" WALLED GATE("") "'spawns': [{'role': 'post', 'at': @[20.5, 11]}]}", "in a wall"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        sample_expect_fault(play, CASES[i][0][0] == '<' ? "bad.tmx" : "bad.json", CASES[i][0],
                            CASES[i][1]);
}

TEST(on_either_kind_of_map_the_keys_walk_and_face_along_the_screen) {
    static const char *const MAPS[] = {OBJECTS("isometric", ""), OBJECTS("orthogonal", "")};
    enum { EAST = 7 };
    for (int32_t i = 0; i < COUNT_OF(MAPS); i++) {
        Trial *trial = trial_open(1, write_map(MAPS[i]));
        Scene *scene = stage_open(trial);
        Controls controls = {0};
        Vec2 start = scene_focus(scene, 1);
        controls_read(&controls, &(Input){.held[BUTTON_RIGHT] = true}, scene, 0, 0);
        trial_order(trial, controls.order);
        for (int32_t tick = 0; tick < 20; tick++)
            stage_tick(trial);
        Vec2 moved = vec_sub(scene_focus(scene, 1), start);
        assert_true(moved.x > 5 && fabsf(moved.y) < 0.5f);
        assert_int_equal(scene->actors.items[0].direction, EAST);
    }
    stage_close();
}
