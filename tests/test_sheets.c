// Sprite sheets: Aseprite's, plain grids and still pictures, and what stands in for what they lack.
#include "support/samples.h"
#include "support/stage.h"

enum { SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST, NORTH, NORTH_EAST, EAST };

#define FRAME(x, more) "{'frame': {'x': " #x ", 'y': 0, 'w': 8, 'h': 8}" more "}"
#define FRAMES "'frames': [" FRAME(0, "") "," FRAME(8, "") "," FRAME(16, "") "," FRAME(24, "") "]"
#define TAGGED(tags) "{" FRAMES ", 'meta': {'frameTags': [" tags "]}}"
#define TAG(name, from, to, direction) \
    "{'name': '" name "', 'from': " #from ", 'to': " #to ", 'direction': '" direction "'}"
#define GRID(keys) "{'image': 'sheet.png', 'cell': [8, 8], " keys "}"

static Sheet sheet;

static void read_sheet(const char *path, Faults *faults) {
    Loader loader = {.arena = scratch_arena(), .faults = faults};
    sample_image("sheet.png", 32, 24);
    assert_true(sheet_load(&loader, (FileField){.path = path}, &sheet) == (faults->errors == 0));
    loader_end(&loader);
}

static void load_file(const char *path) {
    Faults faults = {0};
    read_sheet(path, &faults);
    assert_string_equal(faults_text(&faults), "");
}

static void load(const char *text) {
    load_file(scratch_json("sheet.json", text));
}

// A letter for each frame's cell, from "a" in reading order.
static const char *cells_of(const Sheet *of, Clip clip) {
    char *letters = ARENA_NEW(scratch_arena(), char, clip.count + 1);
    for (int32_t i = 0; i < clip.count; i++) {
        Rect source = of->frames.items[clip.first + i].source;
        letters[i] = (char)('a' + source.y / 8 * 4 + source.x / 8);
    }
    return letters;
}

#define assert_plays(name, direction, cells) \
    assert_string_equal(cells_of(&sheet, sheet_clip(&sheet, name, direction)), cells)

TEST(tags_play_forward_backward_and_to_and_fro) {
    load(TAGGED(TAG("a", 1, 3, "forward") "," TAG("b", 1, 3, "reverse") "," TAG(
        "c", 0, 3, "pingpong") "," TAG("d", 0, 2, "pingpong_reverse") "," TAG("e", 2, 2,
                                                                              "pingpong")));
    assert_plays("a", SOUTH, "bcd");
    assert_plays("B", SOUTH, "dcb");
    assert_plays("c", SOUTH, "abcdcb");
    assert_plays("d", SOUTH, "cbab");
    assert_plays("e", SOUTH, "c");
    assert_between(sheet_clip(&sheet, "c", SOUTH).seconds, 0.599, 0.601);
}

TEST(a_hash_keeps_its_order_trims_and_durations) {
    load("{'frames': {'z': " FRAME(8, ", 'duration': 1000") ", 'a': " FRAME(
        0, ", 'spriteSourceSize': {'x': 3, 'y': 5, 'w': 8, 'h': 8}, 'sourceSize': {'w': 20, 'h': "
           "30}") "}, 'meta': {'image': 'C:\\\\Art\\\\sheet.png'}}");
    assert_string_equal(cells_of(&sheet, (Clip){0, 2, 0}), "ba");
    assert_true(vec_within(sheet.frames.items[1].offset, (Vec2){3 - 10, 5 - 30}, 0));
    assert_int_equal(sheet_frame_at(&sheet, (Clip){0, 2, 0}, 0.9f), 0);
}

TEST(a_table_of_frames_reads_the_same_with_a_comment_in_it) {
    static const char *const TABLES[] = {
        "{'frames': {'data': [8,0,8,8,0,0,1000,\r\n 0,0,8,8,3,5,100,]}, 'meta': {'wulin': "
        "{'anchor': [10, 30]}}}",
        "{'frames': {'data': [8,0,8,8,0,0,1000, /* 7 */ 0,0,8,8,3,5,100]}, 'meta': {'wulin': "
        "{'anchor': [10, 30]}}}"};
    for (int32_t i = 0; i < COUNT_OF(TABLES); i++) {
        load(TABLES[i]);
        assert_int_equal(sheet.frames.count, 2);
        assert_string_equal(cells_of(&sheet, (Clip){0, 2, 0}), "ba");
        assert_true(vec_within(sheet.frames.items[1].offset, (Vec2){3 - 10, 5 - 30}, 0));
        assert_int_equal(sheet_frame_at(&sheet, (Clip){0, 2, 0}, 0.9f), 0);
    }
}

TEST(a_missing_direction_is_the_nearest_that_is_there) {
    load(TAGGED(TAG("run_down", 0, 0, "") "," TAG("run_e", 1, 1, "") "," TAG(
        "run_NW", 2, 2, "") "," TAG("idle", 3, 3, "") "," TAG("idle_n", 0, 0, "")));
    static const char *const RUNS[DIRECTIONS] = {"b", "a", "a", "c", "c", "c", "b", "b"};
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        assert_plays("run", direction, RUNS[direction]);
        assert_plays("idle", direction, direction == NORTH ? "a" : "d");
    }
    assert_plays("ru", SOUTH, "");
}

TEST(a_grid_gives_rows_runs_and_lists) {
    load(GRID("'duration': 50, 'anchor': [1, 7], 'animations': {'idle': 1, 'die': [11, 0],"
              "'hurt': {'row': 2, 'from': 1, 'count': 2, 'duration': 500},"
              "'run': {'row': 0, 'count': 2, 'directions': ['s', 'w', 'e']}}"));
    assert_plays("idle", NORTH, "efgh");
    assert_plays("die", NORTH, "la");
    assert_plays("hurt", NORTH, "jk");
    assert_plays("run", NORTH_WEST, "ef");
    assert_plays("run", NORTH_EAST, "ij");
    assert_between(sheet_clip(&sheet, "hurt", 0).seconds - sheet_clip(&sheet, "idle", 0).seconds,
                   0.799, 0.801);
    assert_true(vec_within(sheet.frames.items[0].offset, (Vec2){-1, -7}, 0));
}

TEST(faults_have_their_places) {
    static const char *const CASES[][2] = {
        {"{'frames': [{'frame': @{'x': 25, 'y': 0, 'w': 8, 'h': 8}}]}",
         "outside its image, which is 32 x 24"},
        {"{" FRAMES ", 'meta': {'image': @'lost.png'}}", "lost.png"},
        {TAGGED("{'name': 'a', 'from': 1, 'to': @4}"), "from 1 to 3"},
        {"{'frames': {'data': [0,0,8,8,0,0,1, @25,0,8,8,0,0,1]}}", "outside its image"},
        {"{'frames': {'data': [0,0,8,8,0,0,1, @0,0]}}", "needs 7 numbers"},
        {"{'frames': {'data': [0,0,8,8,0,0,1, 0,@-1]}}", "whole number of pixels"},
        {"{'frames': @[]}", "at least one frame"},
        {GRID("@'animatons': {}"), "did you mean \"animations\""},
        {GRID("'animations': {'run': @3}"), "4 columns and 3 rows"},
        {GRID("'animations': {'run': [0, @12]}"), "outside the image"},
        {GRID("'animations': {'run': @{}}"), "either \"row\" or \"frames\""},
        {GRID("'directions': [@'south'], 'animations': {'run': 0}"), "one of s, se"},
        {"{'cell': @[40, 8]}", "larger than the image"},
        {"{'cell': [8, 8], 'image': @'sheet.json'}", "not a PNG"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        sample_expect_fault(read_sheet, "sheet.json", CASES[i][0], CASES[i][1]);
}

static const Costume *wear(const char *sprite) {
    sample_image("sheet.png", 32, 24);
    return stage_open(trial_start(1,
                                  FIELD_40 "'roles': {'r': {'sprite': '%s'}},"
                                           "'spawns': [{'role': 'r', 'at': [5, 5]}]",
                                  sprite))
        ->actors.items[0]
        .costume;
}

TEST(a_missing_animation_is_one_that_is_there) {
    static const struct {
        const char *text, *poses[POSE_COUNT];
    } CASES[] = {
        {GRID("'animations': {'attack': [1], 'walk': [2]}"),
         {"c", "c", "c", "c", "b", "b", "b", "c", "c", "c"}},
        {TAGGED(TAG("wave", 3, 3, "") "," TAG("hurt", 0, 0, "")),
         {"d", "d", "d", "d", "d", "d", "d", "d", "a", "d"}},
        {"{'frames': [" FRAME(0, "") "," FRAME(8, "") "]}",
         {"ab", "ab", "ab", "ab", "ab", "ab", "ab", "ab", "ab", "ab"}},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_json("sheet.json", CASES[i].text);
        const Costume *costume = wear("sheet.json");
        for (Pose pose = 0; pose < POSE_COUNT; pose++)
            assert_string_equal(cells_of(&costume->sheet, costume->clips[pose][WEST]),
                                CASES[i].poses[pose]);
    }
    stage_close();
}

TEST(a_still_picture_stands_on_the_middle_of_its_bottom_edge) {
    wear("sheet.png");
    Rect at = stage_near((Vec2){-16 + 3, 5 * 48 - 24 + 2}, 0);
    assert_int_equal(stage_picture(0)->pixels[at.y * STAGE_WIDTH + at.x] | 0xFF000000,
                     sample_pixel(3, 2));
    stage_close();
}

TEST(sheets_saved_by_aseprite_draw_no_complaint) {
    load_file(sample_from_outside("aseprite/hash-deliveryman/16x16Deliveryman.json"));
    assert_true(sheet_clip(&sheet, "walk", EAST).first == 2 && sheet.frames.items[0].seconds == 1);
    load_file(sample_from_outside("aseprite/array-trimmed/kayahr.aseprite.json"));
    assert_true(vec_within(sheet.frames.items[0].offset, (Vec2){6 - 16, 1 - 32}, 0));
    load_file(sample_from_outside("aseprite/array-boonga/boonga.json"));
    assert_int_equal(sheet.frames.count, 2);
}
