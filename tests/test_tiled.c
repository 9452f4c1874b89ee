// Tiled's maps: every way of saving one, how each is drawn, and what is refused.
#include "support/samples.h"
#include "support/stage.h"

#include "app/map_command.h"
#include "base/files.h"
#include "content/tiled.h"

#include <string.h>

// Four tiles of 8 x 8 in a row, on a map of 2 x 2.
#define TILESET "{'firstgid': 1, 'image': 'tiles.png', 'tilewidth': 8, 'tileheight': 8}"
#define GRID "'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8, 'tilesets': [" TILESET "]"
#define MAP(layers) "{'orientation': 'orthogonal', " GRID ", 'layers': [" layers "]}"
#define CELLS(keys) "{'type': 'tilelayer', " keys "}"
#define XML_START \
    "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>\n"
#define XML(layers)                                                                            \
    XML_START "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='tiles.png'/>" \
              "</tileset>\n" layers "</map>"

static TileMap map;

static void read_map(const char *path, Faults *faults) {
    Loader loader = {.arena = scratch_arena(), .faults = faults};
    sample_image("tiles.png", 32, 8);
    assert_true(tiled_load(&loader, (FileField){.path = path}, &map) == (faults->errors == 0));
    loader_end(&loader);
}

static const Layer *load(const char *name, const char *text) {
    Faults faults = {0};
    read_map(scratch_json(name, text), &faults);
    assert_string_equal(faults_text(&faults), "");
    return map.layers.items;
}

static Image picture_of_file(const char *path) {
    Faults faults = {0};
    Image picture = {0};
    const char *output = scratch_write("picture.png", "", 0);
    sample_image("tiles.png", 32, 8);
    map_command_run(path, output, &faults);
    assert_string_equal(faults_text(&faults), "");
    assert_true(image_load(&picture, output, (Place){0}, &faults));
    return picture;
}

static uint32_t pixel_of(const char *text, int32_t x, int32_t y) {
    Image picture = picture_of_file(scratch_json(text[0] == '<' ? "map.tmx" : "map.tmj", text));
    assert_true(x < picture.width && y < picture.height);
    uint32_t pixel = picture.pixels[y * picture.width + x];
    image_free(&picture);
    return pixel;
}

TEST(every_encoding_gives_the_same_cells) {
    static const char *const TEXTS[] = {
        MAP(CELLS("'data': [1, 0,\n 2147483651 , 4,]")),
        MAP(CELLS("'data': [1.0, 0, /* by hand */ 2147483651, 4]")),
        MAP(CELLS("'encoding': 'base64', 'compression': '', 'data': 'AQAAAAAAAAADAACABAAAAA=='")),
        MAP(CELLS("'compression': 'zlib', 'data': 'eJxjZIAAZgaGBhYgDQACyACJ'")),
        MAP(CELLS("'compression': 'gzip', 'data': 'H4sIAAAAAAACA2NkgABmBoYGFiANAOL62PIQAAAA'")),
        XML("<layer><data encoding='csv'>\r\n1,0,\r\n2147483651,4\r\n</data></layer>"),
        XML("<layer><data encoding='base64' compression='zlib'>\n  "
            "eJxjZIAAZgaGBhYgDQACyACJ\n</data></layer>"),
        "\xEF\xBB\xBF<!DOCTYPE map SYSTEM 'map.dtd'>" XML(
            "<group><layer><data><tile gid='1'/><tile/><tile gid='2147483651'/><tile gid='4'/>"
            "</data></layer></group>"),
    };
    const uint32_t wanted[] = {1, 0, CELL_MIRRORED | 3, 4};
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++)
        assert_memory_equal(load(TEXTS[i][0] == '{' ? "map.tmj" : "map.TMX", TEXTS[i])->cells,
                            wanted, sizeof wanted);
}

TEST(what_cannot_be_used_is_refused_by_name_and_place) {
    static const char *const CASES[][2] = {
        {"{'orientation': @'hexagonal', " GRID "}", "hexagonal"},
        {"{'orientation': @'staggered', " GRID "}", "staggered"},
        {MAP(CELLS("'compression': @'zstd', 'data': ''")), "zstd"},
        {"{'orientation': 'isometric', 'width': 9, 'height': @2049, 'tilewidth': 8, "
         "'tileheight': 8}",
         "2048 x 2048"},
        {"{'orientation': 'isometric', 'infinite': @true, " GRID ", 'layers': [{'chunks': ["
         "{'x': -2048, 'y': 0, 'width': 1, 'height': 1}, {'x': 0, 'y': 0, 'width': 1, 'height': "
         "1}]}]}",
         "2064 x 16"},
        {MAP(CELLS("'data': @[1]")), "a list of 4 tiles, but it has fewer"},
        {MAP(CELLS("'data': @[1, 1, 1, 1, 1]")), "has more"},
        {MAP(CELLS("'data': [1, 1, @5, 1]")), "no tileset has tile 5"},
        {MAP(CELLS("'data': [1, @1 1, 1]")), "a comma"},
        {MAP(CELLS("'data': [1, @4294967297, 1, 1]")), "the number of a tile"},
        {MAP(CELLS("'data': @'AA*A'")), "Base64 data is damaged"},
        {MAP(CELLS("'data': @'AAAA'")), "fewer"},
        {MAP(CELLS("'compression': 'zlib', 'data': @'eJxjZGBg'")), "zlib data is damaged"},
        {MAP(CELLS(
             "'compression': 'zlib', 'data': @'eNrtwQENAAAAwqD3T20PBxQAAAAAAAAAAPwbIygAAQ=='")),
         "has more"},
        {MAP("{'type': 'objectgroup', 'objects': [{'template': @'lost.tx'}]}"), "can't read"},
        {MAP("{'type': 'objectgroup', 'objects': [@{'gid': 1, 'width': 9000}]}"), "8192"},
        {XML("<layer name='a > b'\n opacity=@'thin'/>"), "\"opacity\" must be a number"},
        {XML("<layer><data encoding='csv'>1,1,\n@7,1</data></layer>"), "no tileset has tile 7"},
        {XML("<layer></@group>"), "mismatched tag"},
        {XML("<layer name=@“a”/>"), "curly quote"},
        {XML("<objectgroup><object>@<polygon points='0,0 4'/></object></objectgroup>"), "pairs"},
        {"<!DOCTYPE map @[<!ENTITY a 'b'>]>" XML(""), "entity"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        sample_expect_fault(read_map, CASES[i][0][0] == '<' ? "map.tmx" : "map.tmj", CASES[i][0],
                            CASES[i][1]);
    const char *deep = "@<group>";
    for (int32_t i = 1; i < 64; i++)
        deep = arena_format(scratch_arena(), "<group>%s", deep);
    sample_expect_fault(read_map, "map.tmx", arena_format(scratch_arena(), XML_START "%s", deep),
                        "limit of 64");
}

TEST(each_flip_moves_the_pixels_as_tiled_does) {
    for (uint32_t flips = 0; flips < 8; flips++) {
        int32_t x = flips & 4 ? 7 - 1 : 1, y = flips & 2 ? 7 - 3 : 3;
        const char *text =
            arena_format(scratch_arena(), MAP(CELLS("'data': [0, 0, 0, %u]")), flips << 29 | 2);
        assert_int_equal(pixel_of(text, 8 + 1, 8 + 3),
                         flips & 1 ? sample_pixel(8 + y, x) : sample_pixel(8 + x, y));
    }
}

TEST(layers_are_moved_tinted_faded_keyed_and_hidden) {
#define FULL "'data': [1, 2, 3, 4]"
    assert_int_equal(
        pixel_of(MAP("{'type': 'group', 'offsetx': 5, 'tintcolor': '#ffff00', 'layers': [" CELLS(
                     "'offsetx': -2, 'tintcolor': '#00ffff', " FULL) "]}"),
                 18, 2),
        0xFF000200);
    assert_int_equal(pixel_of(MAP(CELLS("'offsety': -4, " FULL)), 0, 0), sample_pixel(0, 0));
    assert_in_range(pixel_of(MAP(CELLS("'opacity': 0.5, " FULL)), 0, 0) >> 24, 127, 128);
    assert_int_equal(pixel_of(MAP(CELLS("'visible': false, " FULL)), 0, 0), 0);
    assert_int_equal(
        pixel_of(MAP("{'type': 'objectgroup', 'objects': [{'gid': 1, 'y': 8}]}"), 0, 0), 0);
    const char *keyed = XML("<layer><data encoding='csv'>4,4,4,4</data></layer><imagelayer>"
                            "<image source='tiles.png' trans='010280'/></imagelayer>");
    assert_int_equal(pixel_of(keyed, 1, 2), sample_pixel(25, 2));
    assert_int_equal(pixel_of(keyed, 1, 3), sample_pixel(1, 3));
}

TEST(the_render_order_says_which_of_two_tiles_is_on_top) {
    const char *text = "{'orientation': 'orthogonal', 'renderorder': '%s', 'width': 2, 'height': 1,"
                       "'tilewidth': 4, 'tileheight': 8, 'tilesets': [" TILESET
                       "], 'layers': [" CELLS("'data': [1, 3]") "]}";
    assert_int_equal(pixel_of(arena_format(scratch_arena(), text, "right-down"), 5, 0),
                     sample_pixel(17, 0));
    assert_int_equal(pixel_of(arena_format(scratch_arena(), text, "left-up"), 5, 0),
                     sample_pixel(5, 0));
}

TEST(an_infinite_map_begins_at_its_first_chunk) {
    const Layer *layers = load(
        "map.tmj", "{'orientation': 'orthogonal', 'infinite': true, " GRID
                   ", 'layers': [" CELLS("'chunks': [{'x': -2, 'y': 4000, 'width': 2, 'height': 1, "
                                         "'data': [0, 3]},"
                                         "{'x': 0, 'y': 4016, 'width': 1, 'height': 1, 'data': "
                                         "[2]}]") ", {'type': 'objectgroup', 'objects': [{'gid': "
                                                  "1, 'x': -8, 'y': 32008}]}]}");
    assert_true(map.width == 32 && map.height == 32);
    assert_true(layers[0].cells[15] == 3 && layers[0].cells[16 * 32 + 16] == 2);
    assert_true(vec_within(layers[1].objects.items[0].corner, (Vec2){15 * 8, 0}, 0));
}

TEST(a_template_brings_its_tile_and_an_object_changes_what_it_gives) {
    scratch_json("more.tsx", "<tileset><tile id='6'><image source='tiles.png'/></tile></tileset>");
    scratch_json("stone.tx", "<template><tileset firstgid='1' source='more.tsx'/>"
                             "<object gid='7' width='64' height='16'/></template>");
    const PlacedTile *objects =
        load("map.tmj", MAP("{'type': 'objectgroup', 'objects': [{'template': 'stone.tx', 'y': 16},"
                            "{'template': 'stone.tx', 'width': 32, 'rotation': 90}]}"))
            ->objects.items;
    assert_int_equal(objects[0].tile->source.width, 32);
    assert_ptr_equal(objects[0].tile, objects[1].tile);
    Rect wanted[] = {{0, 0, 64, 16}, {0, 0, 16, 32}};
    for (int32_t i = 0; i < 2; i++) {
        Rect bounds = placed_bounds(objects[i]);
        assert_memory_equal(&bounds, &wanted[i], sizeof bounds);
    }
}

TEST(a_map_that_is_only_a_painting_is_ground_all_over) {
    load("map.tmj", MAP("{'type': 'imagelayer', 'image': 'tiles.png'}"));
    assert_memory_equal(tile_map_obstacles(&map, scratch_arena()).blocks, (uint8_t[4]){0}, 4);
}

TEST(one_loader_reads_a_shared_tileset_once) {
    Faults faults = {0};
    Loader loader = {.arena = scratch_arena(), .faults = &faults};
    scratch_json("shared.tsj", "{'tiles': [{'id': 0, 'animation': [{'tileid': 1}]},"
                               "{'id': 1, 'image': 'a.png', 'imagewidth': 5, 'imageheight': 5}]}");
    for (int32_t first = 1; first <= 10; first += 9) {
        const char *text =
            arena_format(scratch_arena(),
                         "{'orientation': 'isometric', 'width': 1, 'height': 1, 'tilewidth': 8,"
                         "'tileheight': 8, 'tilesets': [{'firstgid': %d, 'source': 'shared.tsj'}]}",
                         first);
        assert_true(tiled_load(&loader, (FileField){.path = scratch_json("map.tmj", text)}, &map));
        assert_int_equal(tile_animate(&map.tiles.items[first], 0)->source.width, 5);
        scratch_json("shared.tsj", "spoilt");
    }
    loader_end(&loader);
}

// The view is of the map pixel (8, -32).
static uint32_t seen_in_play(const char *text, Vec2 pixel, double seconds) {
    sample_image("tiles.png", 32, 8);
    scratch_json("map.tmj", text);
    stage_open(trial_start(1, "'map': 'map.tmj'"));
    Rect at = stage_near(pixel, 0);
    uint32_t color = stage_picture(seconds)->pixels[at.y * STAGE_WIDTH + at.x] | 0xFF000000;
    stage_close();
    return color;
}

TEST(in_play_layers_scroll_repeat_and_keep_their_order) {
#define PICTURE(keys) "{'type': 'imagelayer', 'image': 'tiles.png', " keys "}"
    assert_int_equal(
        seen_in_play(MAP(PICTURE("'repeatx': true, 'repeaty': true")), (Vec2){-63, 83}, 0),
        sample_pixel(1, 3));
    assert_int_equal(seen_in_play(MAP(CELLS(FULL) "," PICTURE("'offsety': 8")), (Vec2){1, 9}, 0),
                     sample_pixel(1, 1));
    assert_int_equal(seen_in_play(MAP(PICTURE("'offsety': 8") "," CELLS(FULL)), (Vec2){1, 9}, 0),
                     sample_pixel(17, 1));
    assert_int_equal(
        seen_in_play(MAP(CELLS(FULL) "," CELLS("'parallaxx': 0.5, 'data': [4, 0, 0, 0]")),
                     (Vec2){5, 0}, 0),
        sample_pixel(25, 0));
}

TEST(an_animated_cell_plays_under_the_layers_above_it) {
    const char *text =
        "{'orientation': 'orthogonal', 'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8,"
        "'tilesets': [{'firstgid': 1, 'image': 'tiles.png', 'tilewidth': 8, 'tileheight': 8, "
        "'tiles':"
        "[{'id': 0, 'animation': [{'tileid': 1, 'duration': 500}, {'tileid': 2, 'duration': "
        "500}]}]}],"
        "'layers': [" CELLS("'data': [1, 1, 1, 1]") "," CELLS("'data': [0, 4, 0, 0]") "]}";
    assert_int_equal(seen_in_play(text, (Vec2){0, 8}, 0.2), sample_pixel(8, 0));
    assert_int_equal(seen_in_play(text, (Vec2){0, 8}, 0.7), sample_pixel(16, 0));
    assert_int_equal(seen_in_play(text, (Vec2){8, 0}, 0.7), sample_pixel(24, 0));
    assert_int_equal(pixel_of(text, 0, 0), sample_pixel(8, 0));
}

TEST(a_damaged_xml_map_never_crashes) {
    static const char WHOLE[] = XML(
        "<properties><property name='hour' type='int' value='3'/><property name='a'>b</property>"
        "</properties><group><layer><data encoding='csv'>1,2,3,4</data></layer></group><layer>"
        "<data encoding='base64' "
        "compression='zlib'>eJxjZIAAZgaGBhYgDQACyACJ</data></layer><objectgroup>"
        "<object gid='2' x='3'/><object type='door'><polyline points='0,0 "
        "8,8'/></object></objectgroup>");
    static const char *const SCRAPS[] = {"",
                                         "9999999999",
                                         "-1",
                                         "<data/>",
                                         "<chunk/>",
                                         "<tile/>",
                                         "<properties/>",
                                         "<image/>",
                                         "<polygon points='nan,1'/>",
                                         "<animation><frame/></animation>",
                                         "<property><point/></property>"};
    for (uint64_t seed = 0; seed < 600; seed++) {
        Random random = {seed};
        const char *at = WHOLE + random_below(&random, sizeof WHOLE - 1);
        const char *scrap = SCRAPS[random_below(&random, COUNT_OF(SCRAPS))];
        at += strcspn(at, scrap[0] == '<' ? "<" : "0123456789");
        Faults faults = {0};
        read_map(
            scratch_json("map.tmx", arena_format(scratch_arena(), "%.*s%s%s", (int)(at - WHOLE),
                                                 WHOLE, scrap, at + (*at && scrap[0] != '<'))),
            &faults);
        assert_true(faults.errors == 0 || strstr(faults_text(&faults), "map.tmx:"));
        faults_free(&faults);
    }
}

// The references show objects too, but none below this row.
enum { PLAIN_ROW = 100 };

TEST(maps_saved_by_tiled_look_as_its_own_pictures_do) {
    static const char *const MAPS[][2] = {
        {"infinite-negative", "test-maps/infinite.json"},
        {"enc-base64", "layer_tests/b64/map.json"},
        {"enc-gzip", "layer_tests/b64_gzip/map.json"},
        {"enc-zlib", "layer_tests/b64_zlib/map.json"},
        {"all-layer-types", "layer_tests/all_layer_types/map.json"},
    };
    Arena *arena = scratch_arena();
    for (int32_t i = 0; i < COUNT_OF(MAPS); i++) {
        const char *folder = path_join(arena, sample_from_outside("tiled"), MAPS[i][0]);
        Faults faults = {0};
        Image ours = picture_of_file(path_join(arena, folder, MAPS[i][1])), theirs = {0};
        assert_true(
            image_load(&theirs, path_join(arena, folder, "reference.png"), (Place){0}, &faults));
        assert_true(ours.width == theirs.width && ours.height == theirs.height);
        for (int32_t at = PLAIN_ROW * ours.width; at < ours.width * ours.height; at++)
            assert_int_equal(ours.pixels[at], theirs.pixels[at]);
        image_free(&ours);
        image_free(&theirs);
    }
}

TEST(maps_saved_by_tiled_play_with_no_complaint) {
    static const char *const MAPS[] = {
        "flare-atrium/averguard_atrium.tmj",
        "iso-grass-water/isometric_grass_and_water.tmj",
        "iso-kenney-finite/maps/isometric/finite_diamond.tmj",
        "ortho-outside/orthogonal-outside.tmj",
        "ortho-desert-tsx/desert.tmj",
        "sticker-knight/sandbox.tmj",
        "v1.8-type/test-maps/ultimate_test_v1.5.tmj",
        "v1.9-class/test-maps/ultimate_test_v1.9.json",
        "v1.9-class-properties/test-maps/project-v1.9/maps/map1.json",
        "v1.10-collection/test-maps/feature_111_demo_map.json",
    };
    for (int32_t i = 0; i < COUNT_OF(MAPS); i++) {
        Trial *trial =
            trial_open(1, path_join(scratch_arena(), sample_from_outside("tiled"), MAPS[i]));
        stage_open(trial);
        stage_tick(trial);
        stage_picture(0);
        stage_close();
    }
}
