// Figures and their blows as they are drawn.
#include "support/stage.h"

#include "base/files.h"
#include "config.h"
#include "content/fields.h"
#include "sim/combat/danger.h"
#include "sim/combat/skill_effects.h"

#include <stdlib.h>
#include <string.h>

#define STILL_AIR FIELD_40 "'weather': [],"

static Appearance appearance_of(const Scene *scene, RoleId role, float blend) {
    return actors_appearance(scene->actors.items, scene->world, &scene->content->map, role, blend,
                             0);
}

// Which frame of the pose it shows, or else NONE.
static int32_t frame_in(const Scene *scene, RoleId role, Pose pose, float blend) {
    const Actor *actor = &scene->actors.items[role];
    Clip clip = actor->costume->clips[pose][actor->direction];
    int32_t frame =
        (int32_t)(appearance_of(scene, role, blend).frame - actor->costume->sheet.frames.items) -
        clip.first;
    return frame >= 0 && frame < clip.count ? frame : NONE;
}

static void assert_has_every_animation(const Costume *costume) {
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            Clip clip = costume->clips[pose][direction];
            assert_true(clip.count >= 2);
            assert_true(clip.first != costume->clips[pose][(direction + 1) % DIRECTIONS].first);
            for (Pose other = 0; other < pose; other++)
                assert_true(clip.first != costume->clips[other][direction].first);
        }
    }
    assert_true(costume->sheet.portrait.path && file_exists(costume->sheet.portrait.path));
}

TEST(every_figure_has_every_animation_and_its_blows_land_on_the_frame_that_shows_them) {
    PathList sheets = {0};
    file_list(scratch_arena(), WULIN_ROOT "/assets/figures", ".json", &sheets);
    assert_true(sheets.count >= 19);
    for (int32_t i = 0; i < sheets.count; i++) {
        Trial *trial = trial_start(
            1,
            STILL_AIR "'roles': {" POST
                      ", 'r': {'sprite': 'figures%s', 'tactic_period': 1, 'swing_time': %g}},"
                      "'spawns': [{'role': 'r', 'faction': 'red', 'at': [20, 20]},"
                      "{'role': 'post', 'faction': 'blue', 'at': [20.9, 20]}]",
            strrchr(sheets.items[i], '/'), 0.3 + 0.03 * i);
        Scene *scene = stage_open(trial);
        const Costume *costume = scene->actors.items[0].costume;
        assert_has_every_animation(costume);
        Pose last = POSE_ATTACK2;
        while (trial->world->hits < 3) {
            int64_t hits = trial->world->hits;
            Pose pose = last == POSE_ATTACK ? POSE_ATTACK2 : POSE_ATTACK;
            int32_t before = frame_in(scene, 0, pose, 0.99f);
            stage_tick(trial);
            if (trial->world->hits == hits) continue;
            assert_in_range(before, 0, costume->sheet.hit_frame - 1);
            assert_int_equal(frame_in(scene, 0, pose, 0), costume->sheet.hit_frame);
            assert_int_equal(frame_in(scene, 0, pose, 0.99f), costume->sheet.hit_frame); // the stop
            last = pose;
        }
    }
    free(sheets.items);
    stage_close();
}

TEST(a_gait_takes_one_cycle_for_each_stride_at_any_speed) {
    static const struct {
        float speed;
        Pose gait;
    } CASES[] = {{1, POSE_WALK}, {1.7f, POSE_WALK}, {2.5f, POSE_RUN}, {5, POSE_RUN}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Trial *trial = trial_start(
            1,
            STILL_AIR "'roles': {'r': {'speed': %g}}, 'leader': {'role': 'r', 'at': [2, 20]},"
                      "'script': [{'move': [38, 20]}]",
            (double)CASES[i].speed);
        Scene *scene = stage_open(trial);
        const Sheet *sheet = &scene->actors.items[0].costume->sheet;
        float stride = CASES[i].gait == POSE_WALK ? sheet->walk_stride : sheet->stride;
        int32_t cycles = 0, last = 0;
        while (role_at(trial->world, 0).x < 2 + 5.5f * stride) {
            stage_tick(trial);
            int32_t frame = max_i(frame_in(scene, 0, CASES[i].gait, 1), 0);
            cycles += frame < last;
            last = frame;
        }
        assert_int_equal(cycles, 5);
    }
    stage_close();
}

TEST(one_who_flees_looks_it) {
    Trial *trial =
        trial_start(1, STILL_AIR "'roles': {'shy': {'action_ai': 'Cowardice'}, 'r': {'speed': 1}},"
                                 "'spawns': [{'role': 'shy', 'faction': 'red', 'at': [20, 20]},"
                                 "{'role': 'r', 'faction': 'blue', 'at': [23, 20]}]");
    Scene *scene = stage_open(trial);
    while (trial_count(trial, EVENT_FLEE, 0) == 0 && trial->world->tick < 200)
        stage_tick(trial);
    for (int32_t tick = 0; tick < 15; tick++)
        stage_tick(trial);
    assert_int_not_equal(frame_in(scene, 0, POSE_FLEE, 0), NONE);
    stage_close();
}

static Scene *strike_a_post(Trial **trial) {
    *trial = trial_start(
        1, STILL_AIR
        "'roles': {" POST "}, 'leader': {'role': 'hero', 'faction': 'red', 'at': [20, 20]},"
        "'spawns': [{'name': 'foe', 'role': 'post', 'faction': 'blue', 'at': [20.9, 20]}],"
        "'script': [{'attack': 'foe'}]");
    Scene *scene = stage_open(*trial);
    while ((*trial)->world->hits == 0)
        stage_tick(*trial);
    return scene;
}

TEST(a_knock_back_is_only_drawn_and_is_soon_over) {
    Trial *trial;
    Scene *scene = strike_a_post(&trial);
    Vec2 home = tile_map_to_pixels(&scene->content->map, (Vec2){20.9f, 20});
    float furthest = 0;
    for (int32_t tick = 0; tick < 15; tick++) {
        stage_tick(trial);
        furthest = max_f(furthest, appearance_of(scene, 1, 0).feet.x - home.x);
        assert_true(vec_within(trial_at(trial, "foe"), (Vec2){20.9f, 20}, 0.001f));
    }
    assert_between(furthest, 5, 25);
    assert_true(vec_within(appearance_of(scene, 1, 0).feet, home, 0.01f));
    stage_close();
}

TEST(the_shake_and_the_flash_can_each_be_turned_off) {
    Trial *trial;
    Scene *scene = strike_a_post(&trial);
    Rect corner = {0, 0, 100, 100};
    const Image *both = stage_picture(0);
    Rect foe = stage_near(vec_sub(appearance_of(scene, 1, 0).feet, (Vec2){0, 25}), 12);
    scene->shakes = false;
    const Image *steady = stage_picture(0);
    scene->flashes = false;
    const Image *neither = stage_picture(0);
    assert_true(pixels_that_differ(both, steady, corner) > 1000);
    assert_true(pixels_that_differ(steady, neither, foe) > 100);
    for (int32_t tick = 0; tick < 15; tick++)
        stage_tick(trial);
    scene->shakes = true;
    assert_int_equal(pixels_that_differ(neither, stage_picture(0), corner), 0);
    stage_close();
}

// The leader stands still until the wind-up, and then goes `away` tiles from the attacker.
TEST(whoever_stands_on_telegraphed_ground_is_struck_and_nobody_else) {
    static const char *const SKILLS[] = {"", "'cleave'", "'earthshaker'", "'rising_flame'",
                                         "'reaping_circle'"};
    for (int32_t which = 0; which < COUNT_OF(SKILLS); which++) {
        int32_t struck = 0, spared = 0;
        for (int32_t step = 0; step < 24; step++) {
            Trial *trial =
                trial_start(1,
                            FIELD_40 "'roles': {'me': {'hp': 9999, 'speed': 30}, 'r': {'boss': "
                                     "true, 'speed': 0, 'size': 1.2, "
                                     "'swing_time': 1, 'lunge_range': 0.4, 'skills': [%s]}},"
                                     "'leader': {'role': 'me', 'faction': 'red', 'at': [21, 20]},"
                                     "'spawns': [{'role': 'r', 'faction': 'blue', 'at': [20, 20]}]",
                            SKILLS[which]);
            while (trial_count(trial, EVENT_WIND_UP, 1) == 0 && trial->world->tick < 200)
                trial_run(trial, 1.0 / TICKS_A_SECOND);
            Danger danger;
            assert_true(danger_of(trial->world, 1, &danger));
            Vec2 spot = {21.03f + 0.11f * (float)step, 20};
            trial_order(trial, (Order){ORDER_MOVE, spot, NOBODY, NONE});
            trial_run(trial, 1.2);
            bool inside = vec_within(spot, danger.at, danger.radius);
            if ((trial->world->hits > 0) != inside)
                fail_msg("%s at %g", SKILLS[which], (double)spot.x);
            *(inside ? &struck : &spared) += 1;
        }
        assert_true(struck > 0 && spared > 0);
    }
}

TEST(a_foes_dangerous_attack_shows_on_the_ground_but_a_friends_does_not) {
    for (int32_t is_foe = 0; is_foe < 2; is_foe++) {
        Trial *trial =
            trial_start(1,
                        STILL_AIR "'roles': {" POST ", 'r': {'skills': ['earthshaker']}},"
                                  "'leader': {'role': 'post', 'faction': '%s', 'at': [17, 20]},"
                                  "'spawns': [{'role': 'r', 'faction': 'blue', 'at': [20, 20]},"
                                  "{'role': 'post', 'faction': 'red', 'at': [19.2, 20]}]",
                        is_foe ? "red" : "blue");
        Scene *scene = stage_open(trial);
        const Image *before = stage_picture(0);
        while (trial_count(trial, EVENT_WIND_UP, 1) == 0 && trial->world->tick < 200)
            stage_tick(trial);
        Rect ground = stage_near(tile_map_to_pixels(&scene->content->map, (Vec2){21.5f, 21}), 5);
        assert_int_equal(pixels_that_differ(before, stage_picture(0), ground), is_foe * 11 * 11);
    }
    stage_close();
}

TEST(every_ring_has_its_own_shape) {
    const Image *pictures[RING_COUNT];
    for (int32_t ring = 0; ring < RING_COUNT; ring++) {
        Scene *scene = stage_open(
            trial_start(1,
                        "'map': {'size': [9, 9]}, 'weather': [], 'factions': {'f': {'ring': '%s'}},"
                        "'spawns': [{'role': 'hero', 'faction': 'f', 'at': [4, 4]}]",
                        RING_NAMES[ring]));
        pictures[ring] = stage_picture(0);
        Rect feet = stage_near(appearance_of(scene, 0, 0).feet, 36);
        for (int32_t other = 0; other < ring; other++)
            assert_in_range(pixels_that_differ(pictures[ring], pictures[other], feet), 150, 1800);
    }
    stage_close();
}

TEST(every_stock_skill_has_a_look_in_the_effects_sheet) {
    Scene *scene = stage_open(trial_open(1, "sandbox"));
    const Defs *defs = &scene->content->defs;
    for (const SkillDef *skill = defs->skills.items;
         skill < defs->skills.items + defs->skills.count; skill++) {
        bool shows = false;
        for (int32_t i = 0; i < skill->effects.count; i++) {
            const EffectDef *effect = &skill->effects.items[i];
            shows |= effect->look || effect->kind == EFFECT_meditate; // which has an aura
            if (effect->look &&
                sheet_clip(&scene->wardrobe.plain_effects->sheet, effect->look, 0).count == 0)
                fail_msg("%s has the look %s", skill->head.id, effect->look);
        }
        if (!shows) fail_msg("%s has no look", skill->head.id);
    }
    stage_close();
}
