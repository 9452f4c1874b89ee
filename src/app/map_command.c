#include "app/map_command.h"

#include "content/tiled.h"
#include "view/ground.h"

enum { MOST_PICTURE_PIXELS = 16384 * 16384 };

// Lays every tile and image layer flat, at noon, with nothing that the game adds to a tile.
static void show_as_in_tiled(TileMap *map) {
    map->hour = 12;
    map->light = 0;
    map->wash = NONE;
    map->markers.count = map->terrains.count = 0;
    for (Tile *tile = map->tiles.items; tile < map->tiles.items + map->tiles.count; tile++) {
        tile->terrain = 0;
        tile->shadow = tile->glow = NONE;
    }
    for (Layer *layer = map->layers.items; layer < map->layers.items + map->layers.count; layer++) {
        layer->visible &= layer->kind != LAYER_OBJECTS;
        layer->plane = PLANE_GROUND;
        layer->shown = SHOWN_ALWAYS;
        layer->standing = layer->has_terrain = false;
        layer->repeats = layer->repeats_down = false; // as in tmxrasterizer 1.8
    }
}

// In map pixels: the box round the cells, widened by the furthest that any layer is moved each way.
static Rect frame_of(const TileMap *map) {
    Rect cells = map->pictured.width > 0 ? map->pictured : (Rect){0, 0, 1, 1};
    Vec2 corner = tile_map_to_pixels(map, (Vec2){(float)cells.x, (float)cells.y});
    Rect frame = {floor_i(corner.x), floor_i(corner.y), cells.width * map->tile_width,
                  cells.height * map->tile_height};
    if (!map->orthogonal) {
        frame.x -= cells.height * map->tile_width / 2;
        frame.width = (cells.width + cells.height) * map->tile_width / 2;
        frame.height = (cells.width + cells.height) * map->tile_height / 2;
    }
    int32_t left = floor_i(map->least_offset.x), top = floor_i(map->least_offset.y);
    return (Rect){frame.x + left, frame.y + top, frame.width - left - floor_i(-map->most_offset.x),
                  frame.height - top - floor_i(-map->most_offset.y)};
}

static void paint(const TileMap *map, Rect frame, const char *picture_path, Faults *faults) {
    MapArt art;
    Ground ground = {0};
    if (map_art_load(&art, map, &(Stamps){0}, faults) && ground_open(&ground, &art, "", faults)) {
        Image picture = ground_picture(&ground, frame);
        image_save(&picture, picture_path, faults);
        image_free(&picture);
    }
    ground_close(&ground);
    map_art_free(&art);
}

void map_command_run(const char *map_path, const char *picture_path, Faults *faults) {
    Arena arena = {0};
    Loader loader = {.arena = &arena, .faults = faults};
    TileMap map;
    bool loaded = tiled_load(&loader, (FileField){.path = map_path}, &map);
    loader_end(&loader);
    if (loaded) {
        Rect frame = frame_of(&map);
        show_as_in_tiled(&map);
        if ((int64_t)frame.width * frame.height <= MOST_PICTURE_PIXELS)
            paint(&map, frame, picture_path, faults);
        else
            faults_error(faults, (Place){&(Source){.path = map_path}, 0},
                         "its picture would be %d x %d pixels, past the limit of 16384 x 16384",
                         frame.width, frame.height);
    }
    arena_free(&arena);
}
