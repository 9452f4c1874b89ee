// The map as it is drawn: light, weather, water, wind, and what is kept in memory for it.
#include "support/stage.h"

#include "base/files.h"
#include "config.h"
#include "content/tiled.h"

#include <stdlib.h>
#include <string.h>

#define WHOLE ((Rect){0, 0, STAGE_WIDTH, STAGE_HEIGHT})
#define PROPERTY(name, value) "{'name': '" name "', 'value': " value "}"
#define GREY 0xFF909090u

enum { LAND = 1, WATER, POST_TILE, LANTERN, FLAG, LILY = 7 };

static void write_image(const char *name, int32_t width, int32_t height, uint32_t color) {
    Faults faults = {0};
    Image image = image_new(width, height);
    for (int32_t i = 0; i < width * height; i++)
        image.pixels[i] = color;
    assert_true(image_save(&image, scratch_write(name, "", 0), &faults));
    image_free(&image);
}

// clang-format off
#define TILE(id, image, width, height) \
    "{'id': " #id ", 'image': '" image "', 'imagewidth': " #width ", 'imageheight': " #height
static const char TILES[] =
    TILE(0, "land.png", 32, 32) ", 'properties': [" PROPERTY("texture", "'land.png'") "]},"
    TILE(1, "blue.png", 32, 32) ", 'properties': [" PROPERTY("texture", "'blue.png'") ","
        PROPERTY("ripple", "1") "," PROPERTY("flow_x", "1") "]},"
    TILE(2, "post.png", 60, 160) ", 'properties': [" PROPERTY("sway", "6") "]},"
    TILE(3, "red.png", 32, 32) ", 'properties': [" PROPERTY("light_color", "'#ffc060'") ","
        PROPERTY("glow", "'red.png'") "," PROPERTY("light_y", "-90") "]},"
    TILE(4, "red.png", 32, 32) ", 'animation': [{'tileid': 4, 'duration': 500},"
                                               "{'tileid': 5, 'duration': 500}]},"
    TILE(5, "blue.png", 32, 32) "}," TILE(6, "red.png", 32, 32) "}";
// clang-format on

// Sixteen tiles a side, whose right half (x from 8) is water if it `has_water`. The one object
// stands at (x, y). With no leader the view is of the middle.
static const char *write_map(const char *properties, bool has_water, int32_t tile, Vec2 at,
                             bool flat) {
    write_image("land.png", 32, 32, GREY);
    write_image("blue.png", 32, 32, 0xFF306080);
    write_image("red.png", 32, 32, 0xFFE04030);
    write_image("post.png", 60, 160, 0xFF105010);
    Arena *arena = scratch_arena();
    const char *cells = "1";
    for (int32_t cell = 1; cell < 16 * 16; cell++)
        cells = arena_format(arena, "%s,%d", cells, has_water && cell % 16 >= 8 ? WATER : LAND);
    return scratch_json(
        "yard.tmj",
        arena_format(arena,
                     "{'orientation': 'isometric', 'width': 16, 'height': 16, 'tilewidth': 96, "
                     "'tileheight': 48, 'properties': [%s], 'tilesets': [{'firstgid': 1, 'tiles': "
                     "[%s]}], 'layers': [{'type': 'tilelayer', 'data': [%s]}, {'type': "
                     "'objectgroup', 'properties': [" PROPERTY(
                         "flat", "%s") "], 'objects': "
                                       "[{'gid': %d, 'x': %d, 'y': %d}]}]}",
                     properties, TILES, cells, flat ? "true" : "false", tile, round_i(at.x * 48),
                     round_i(at.y * 48)));
}

static Scene *open_yard(const char *more_keys) {
    return stage_open(trial_start(1, "'map': 'yard.tmj'%s", more_keys));
}

static Vec2 pixel_at(const Scene *scene, float x, float y, float height) {
    return vec_sub(tile_map_to_pixels(&scene->content->map, (Vec2){x, y}), (Vec2){0, height});
}

static uint32_t color_at(const Image *picture, Vec2 map_pixel) {
    Rect at = stage_near(map_pixel, 0);
    return picture->pixels[at.y * picture->width + at.x];
}

static int32_t red_of(uint32_t color) {
    return (int32_t)(color >> 16 & 255);
}

static int32_t blue_of(uint32_t color) {
    return (int32_t)(color & 255);
}

TEST(night_is_dark_and_blue_but_for_lamps) {
    write_map(PROPERTY("hour", "23"), false, LANTERN, (Vec2){8, 8}, false);
    Scene *scene = open_yard("");
    const Image *night = stage_picture(0);
    uint32_t far = color_at(night, pixel_at(scene, 4.5f, 11.5f, 0));
    uint32_t near = color_at(night, pixel_at(scene, 8.5f, 8, 0));
    assert_true(red_of(far) < 80 && blue_of(far) > red_of(far) + 30);
    assert_true(red_of(near) > 130 && red_of(near) > blue_of(near));
    assert_int_equal(color_at(night, pixel_at(scene, 8, 8, 16)) & 0xE00000, 0xE00000); // it shines

    scene = open_yard(", 'hour': 12");
    assert_int_equal(color_at(stage_picture(0), pixel_at(scene, 8.5f, 8, 0)), GREY);
    scene = open_yard(", 'hour': 0");
    assert_int_equal(color_at(stage_picture(0), pixel_at(scene, 4.5f, 11.5f, 0)), far);
    stage_close();
}

TEST(the_light_never_jumps_from_one_minute_to_the_next) {
    Lighting last = {0};
    for (int32_t minute = 0; minute <= 24 * 60 + 1; minute++) {
        Lighting now;
        lighting_open(&now, &(TileMap){.hour = (float)(minute % (24 * 60)) / 60});
        if (minute > 0)
            assert_between(fabsf(now.ambient.red - last.ambient.red) +
                               fabsf(now.night - last.night) +
                               fabsf(now.ambient.blue - last.ambient.blue) +
                               fabsf(now.darkness - last.darkness),
                           0, 0.04);
        lighting_close(&now);
        last = now;
    }
}

TEST(a_pool_of_light_has_no_seams) {
    write_map(PROPERTY("light", "'#404070'"), false, LANTERN, (Vec2){8, 8}, true);
    Scene *scene = open_yard("");
    const Image *picture = stage_picture(0);
    Vec2 row = pixel_at(scene, 8, 8, -10);
    int32_t last = red_of(color_at(picture, vec_add(row, (Vec2){-300, 0}))), most = last;
    for (int32_t x = -299; x < 300; x++) {
        int32_t red = red_of(color_at(picture, vec_add(row, (Vec2){(float)x, 0})));
        assert_between(red - last, -2, 2);
        most = max_i(most, last = red);
    }
    assert_true(most > last + 80);
    stage_close();
}

TEST(water_moves_but_land_and_what_floats_do_not) {
    write_map("", true, LILY, (Vec2){10, 10}, true);
    Scene *scene = open_yard("");
    const Image *before = stage_picture(0), *after = stage_picture(0.5);
    assert_true(pixels_that_differ(before, after, stage_near(pixel_at(scene, 11, 7, 0), 30)) > 300);
    assert_int_equal(pixels_that_differ(before, after, stage_near(pixel_at(scene, 5, 8, 0), 30)),
                     0);
    assert_int_equal(pixels_that_differ(before, after, stage_near(pixel_at(scene, 10, 10, 16), 12)),
                     0);
    stage_close();
}

TEST(the_wind_bends_a_top_and_leaves_the_foot) {
    write_map("", false, POST_TILE, (Vec2){8, 8}, false);
    Scene *scene = open_yard("");
    const Image *first = stage_picture(0);
    int32_t top = 0, foot = 0;
    for (int32_t second = 1; second < 6; second++) {
        const Image *later = stage_picture(second);
        top += pixels_that_differ(first, later, stage_near(pixel_at(scene, 8, 8, 150), 45));
        foot += pixels_that_differ(first, later, stage_near(pixel_at(scene, 8, 8, -10), 45));
    }
    assert_true(top > 500 && foot == 0);
    stage_close();
}

TEST(an_animated_tile_goes_round_standing_or_flat) {
    for (int32_t flat = 0; flat < 2; flat++) {
        write_map("", false, FLAG, (Vec2){8, 8}, flat);
        Scene *scene = open_yard("");
        const Image *first = stage_picture(0.2);
        Rect flag = stage_near(pixel_at(scene, 8, 8, 16), 20);
        assert_int_equal(pixels_that_differ(first, stage_picture(0.7), flag), 32 * 32);
        assert_int_equal(pixels_that_differ(first, stage_picture(1.2), flag), 0);
    }
    stage_close();
}

TEST(a_tall_thing_fades_only_while_it_hides_a_fighter) {
    write_map("", false, POST_TILE, (Vec2){8, 8}, false);
    for (int32_t behind = 0; behind < 2; behind++) {
        Scene *scene = open_yard(behind ? ", 'leader': {'role': 'hero', 'at': [7.6, 7.6]}"
                                        : ", 'leader': {'role': 'hero', 'at': [8.4, 8.4]}");
        uint32_t top = color_at(stage_picture(0), pixel_at(scene, 8, 8, 152));
        assert_int_equal(top != 0xFF105010, behind);
    }
    stage_close();
}

TEST(each_weather_shows_and_moves_and_a_scenario_can_clear_it) {
    write_map(PROPERTY("weather", "' Rain,snow '"), false, 0, (Vec2){0}, false);
    Scene *scene = open_yard("");
    assert_int_equal(scene->content->map.weather.count, 2);
    int32_t count = scene->content->defs.weathers.count;
    assert_true(count >= 5);
    scene = open_yard(", 'weather': []");
    const Image *clear = stage_picture(3);
    assert_int_equal(pixels_that_differ(clear, stage_picture(4), WHOLE), 0);
    for (int32_t i = 0; i < count; i++) {
        scene = open_yard(arena_format(scratch_arena(), ", 'weather': '%s'",
                                       scene->content->defs.weathers.items[i].head.id));
        const Image *now = stage_picture(3);
        assert_true(pixels_that_differ(clear, now, WHOLE) > 50);
        assert_true(pixels_that_differ(now, stage_picture(3.3), WHOLE) > 50);
    }
    stage_close();
}

TEST(a_misspelt_weather_or_look_is_named_with_its_place) {
    write_map(PROPERTY("weather", "'mist, rian'"), false, 0, (Vec2){0}, false);
    Faults faults = {0};
    Match match;
    assert_false(
        match_open(&match, scratch_json("wet.json", "{'map': 'yard.tmj'}"), 1, NULL, &faults));
    match_close(&match, &faults);
    assert_non_null(strstr(faults_text(&faults), "yard.tmj:1:"));
    assert_non_null(
        strstr(faults_text(&faults), "unknown weather \"rian\"; did you mean \"rain\"?"));
    faults_free(&faults);

    assert_null(stage_try(
        trial_start(1, FIELD_40 "'weather': 'hail', 'weathers': {'hail': {'looks': 'stone'}}")));
    assert_non_null(strstr(stage_faults(), "has no animation \"stone\""));
    stage_close();
}

TEST(an_animation_of_a_tile_that_is_not_there_is_refused) {
    const char *path = scratch_json(
        "lost.tmj",
        "{'orientation': 'isometric', 'width': 1, 'height': 1, 'tilewidth': 96, 'tileheight': 48, "
        "'layers': [], 'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'animation': [{'tileid': "
        "9}]}]}]}");
    Faults faults = {0};
    Loader loader = {.arena = scratch_arena(), .faults = &faults};
    TileMap map;
    assert_false(tiled_load(&loader, (FileField){.path = path}, &map));
    loader_end(&loader);
    assert_non_null(strstr(faults_text(&faults), "\"tileid\" must be the id of a tile"));
    faults_free(&faults);
}

TEST(an_indexed_picture_reads_as_any_other_does) {
    const char *path = WULIN_ROOT "/assets/effects/weather.png";
    Faults faults = {0};
    Artwork artwork = {0};
    Image whole = {0};
    assert_true(artwork_load(&artwork, path, (Place){0}, &faults) &&
                image_load(&whole, path, (Place){0}, &faults));
    assert_non_null(artwork.indices);
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        Rect part = {.x = random_below(&random, whole.width + 80) - 70, .width = 60, .height = 40};
        part.y = random_below(&random, whole.height + 60) - 50;
        Image cut = artwork_cut(&artwork, part, NULL, NULL);
        for (int32_t i = 0; i < part.width * part.height; i++) {
            int32_t x = part.x + i % part.width, y = part.y + i / part.width;
            bool inside = rects_meet(artwork_bounds(&artwork), (Rect){x, y, 1, 1});
            assert_int_equal(cut.pixels[i], inside ? whole.pixels[y * whole.width + x] : 0);
        }
        image_free(&cut);
    }
    image_free(&whole);
    artwork_free(&artwork);

    FileContents file = file_read(scratch_arena(), path);
    assert_false(artwork_load(&artwork,
                              scratch_write("half.png", file.bytes, (size_t)file.size / 2),
                              (Place){0}, &faults));
    assert_non_null(strstr(faults_text(&faults), "can't read the image"));
    faults_free(&faults);
}

TEST(stamps_keep_to_their_limit_and_never_lose_what_is_in_use) {
    enum { A_FRAME = 30, MOST_BYTES = 400000 };
    Stamps stamps = {.display = display_open_canvas(8, 8), .most_bytes = MOST_BYTES};
    Random random = {1};
    int32_t made = 0;
    for (int32_t frame = 0; frame < 300; frame++) {
        stamps_begin_frame(&stamps);
        assert_true(stamps.bytes <= MOST_BYTES);
        for (int32_t i = 0; i < A_FRAME; i++) {
            int32_t number = i < 5 ? i : random_below(&random, 900), width = 1 + number % 40;
            uint64_t key = stamps_key(&number, sizeof number);
            Texture texture;
            if (!stamps_find(&stamps, key, &texture)) {
                assert_true(frame == 0 || number >= 5);
                Image image = image_new(width, 16);
                image.pixels[0] = GREY;
                texture = stamps_add(&stamps, key, &image);
                made++;
            }
            assert_int_equal(texture.width, width);
        }
    }
    assert_in_range(made, 1000, 300 * (A_FRAME - 8));
    stamps_clear(&stamps);
    assert_int_equal(stamps.bytes, 0);
    display_close(stamps.display);
}

TEST(every_region_can_be_drawn) {
    Defs defs = trial_open(1, "cloud_gate")->match.content.defs;
    const char *ids[16];
    int32_t count = 0;
    for (int32_t i = 0; i < defs.scenarios.count && count < COUNT_OF(ids); i++)
        if (defs.scenarios.items[i].region > 0)
            ids[count++] = arena_format(scratch_arena(), "%s", defs.scenarios.items[i].head.id);
    assert_true(count >= 8);
    for (int32_t i = 0; i < count; i++) {
        Scene *scene = stage_open(trial_open(1, ids[i]));
        const TileMap *map = &scene->content->map;
        assert_true(file_exists(map->music.path) && file_exists(map->ambience.path));
        assert_true(map->weather.count > 0 && scene->ground.ripples);
        assert_true(pixels_that_differ(stage_picture(0), stage_picture(1), WHOLE) > 2000);
    }
    stage_close();
}
