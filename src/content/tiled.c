#include "content/tiled_reader.h"

#include "content/colors.h"

#include <stdlib.h>
#include <string.h>

static void read_image_layer(TiledReader *reader, Json json, Layer *layer) {
    static const char *const SHOWN[] = {"always", "day", "night"};
    Loader *loader = reader->loader;
    const TileMap *map = reader->map;
    layer->shown =
        (Shown)tiled_choice(loader, tiled_property(json, "shown"), SHOWN, COUNT_OF(SHOWN));
    layer->image = tiled_keyed_image(loader, &reader->stock, json);
    layer->visible &= layer->image != NONE;
    layer->offset = vec_sub(vec_add(layer->offset, map->tiled_origin), map->parallax_origin);
    json_flag(loader, json_get(json, "repeatx"), &layer->repeats);
    json_flag(loader, json_get(json, "repeaty"), &layer->repeats_down);
    json_number(loader, tiled_property(json, "drift"), -10000, 10000, &layer->drift);
}

// A group's offset, parallax, opacity, tint and visibility pass to all that it holds.
static Layer read_looks(Loader *loader, Json json, const Layer *group) {
    Layer layer = PLAIN_LAYER;
    json_flag(loader, json_get(json, "visible"), &layer.visible);
    json_number(loader, json_get(json, "opacity"), 0, 1, &layer.opacity);
    color_read(loader, json_get(json, "tintcolor"), &layer.tint);
    tiled_pair(loader, json_get(json, "offsetx"), json_get(json, "offsety"), &layer.offset);
    json_number(loader, json_get(json, "parallaxx"), -100, 100, &layer.parallax.x);
    json_number(loader, json_get(json, "parallaxy"), -100, 100, &layer.parallax.y);
    layer.visible &= group->visible;
    layer.opacity *= group->opacity;
    uint32_t tint = 0;
    for (int32_t shift = 0; shift < 32; shift += 8)
        tint |= ((layer.tint >> shift & 255) * (group->tint >> shift & 255) + 127) / 255 << shift;
    layer.tint = tint;
    layer.offset = vec_add(layer.offset, group->offset);
    layer.parallax = (Vec2){clamp_f(layer.parallax.x * group->parallax.x, -100, 100),
                            clamp_f(layer.parallax.y * group->parallax.y, -100, 100)};
    return layer;
}

static void read_layers(TiledReader *reader, Json layers, Rect extent, const Layer *group) {
    static const char *const TYPES[] = {"imagelayer", "tilelayer", "objectgroup", "group"};
    Loader *loader = reader->loader;
    TileMap *map = reader->map;
    if (!json_is_list(loader, layers)) return;
    JSON_EACH(json, layers) {
        Layer layer = read_looks(loader, json, group);
        int32_t type =
            tiled_choice(loader, json_need(loader, json, "type"), TYPES, COUNT_OF(TYPES));
        if (type > LAYER_OBJECTS) {
            read_layers(reader, json_get(json, "layers"), extent, &layer);
            continue;
        }
        Vec2 offset = layer.offset;
        map->least_offset =
            (Vec2){min_f(map->least_offset.x, offset.x), min_f(map->least_offset.y, offset.y)};
        map->most_offset =
            (Vec2){max_f(map->most_offset.x, offset.x), max_f(map->most_offset.y, offset.y)};
        layer.kind = (LayerKind)type;
        if (layer.kind == LAYER_IMAGE) read_image_layer(reader, json, &layer);
        if (layer.kind == LAYER_TILES) tiled_cells_read(reader, json, extent, &layer);
        if (layer.kind == LAYER_OBJECTS) tiled_objects_read(reader, json, &layer);
        ARRAY_PUSH(&reader->layers, layer);
    }
}

static void read_orientation(Loader *loader, Json json, TileMap *map) {
    static const char *const ORIENTATIONS[] = {"isometric", "orthogonal"};
    static const char *const ORDERS[] = {"right-down", "left-down", "right-up", "left-up"};
    Json value = json_need(loader, json, "orientation");
    const char *word = cJSON_GetStringValue(value.node);
    if (word && (strcmp(word, "hexagonal") == 0 || strcmp(word, "staggered") == 0))
        faults_error(loader->faults, json_place(value),
                     "the game can't use %s maps; the orientation must be isometric or orthogonal",
                     word);
    else
        map->orthogonal = tiled_choice(loader, value, ORIENTATIONS, COUNT_OF(ORIENTATIONS)) == 1;
    int32_t order = tiled_choice(loader, json_get(json, "renderorder"), ORDERS, COUNT_OF(ORDERS));
    map->drawn_leftward = order % 2;
    map->drawn_upward = order / 2;
}

// Returns the map's cells in Tiled's numbering, which on an infinite map can begin anywhere.
static Rect read_size(TiledReader *reader, Json json) {
    Loader *loader = reader->loader;
    TileMap *map = reader->map;
    Rect extent = {0, 0, 1, 1};
    json_flag(loader, json_get(json, "infinite"), &map->infinite);
    json_whole(loader, json_need(loader, json, "width"), 0, INT32_MAX, &extent.width);
    json_whole(loader, json_need(loader, json, "height"), 0, INT32_MAX, &extent.height);
    json_whole(loader, json_need(loader, json, "tilewidth"), 1, 1024, &map->tile_width);
    json_whole(loader, json_need(loader, json, "tileheight"), 1, 1024, &map->tile_height);
    // Tiled counts pixels from the left corner of an isometric map, and the game from its top.
    int64_t left =
        map->orthogonal ? 0 : min_i(extent.height, MOST_PIXELS) * (int64_t)map->tile_width / 2;
    if (map->infinite) extent = tiled_cells_extent(loader, json_get(json, "layers"));
    if (map->infinite && extent.width == 0) extent.width = extent.height = 1;
    if (min_i(extent.width, extent.height) < 1 ||
        max_i(extent.width, extent.height) > MAP_MOST_TILES)
        faults_error(loader->faults,
                     json_place(json_get(json, map->infinite ? "infinite"
                                               : extent.width < 1 || extent.width > MAP_MOST_TILES
                                                   ? "width"
                                                   : "height")),
                     "this map is %d x %d tiles, but the limits are 1 x 1 and %d x %d",
                     extent.width, extent.height, MAP_MOST_TILES, MAP_MOST_TILES);
    map->width = extent.width;
    map->height = extent.height;
    if (!map->infinite) map->pictured = extent;
    reader->origin = tile_map_to_pixels(map, (Vec2){(float)-extent.x, (float)-extent.y});
    map->tiled_origin = vec_sub(reader->origin, (Vec2){(float)left, 0});
    return extent;
}

static void read_properties(TiledReader *reader, Json json) {
    Loader *loader = reader->loader;
    TileMap *map = reader->map;
    color_read(loader, json_get(json, "backgroundcolor"), &map->background);
    tiled_pair(loader, json_get(json, "parallaxoriginx"), json_get(json, "parallaxoriginy"),
               &map->parallax_origin);
    map->parallax_origin = vec_add(map->parallax_origin, map->tiled_origin);
    json_file(loader, tiled_property(json, "music"), &map->music);
    json_file(loader, tiled_property(json, "ambience"), &map->ambience);
    json_number(loader, tiled_property(json, "hour"), 0, 24, &map->hour);
    color_read(loader, tiled_property(json, "light"), &map->light);
    Json weather = tiled_property(json, "weather");
    if (json_text(loader, weather, &map->weather_ids.text))
        map->weather_ids.place = json_place(weather);
    map->wash = tiled_image(loader, &reader->stock, tiled_property(json, "wash"));
    json_number(loader, tiled_property(json, "wake_range"), 0.1, 1e6, &map->wake_range);
}

// What scrolls at a rate of its own can't be painted into the ground: it goes behind or above it.
static void choose_planes(TileMap *map) {
    bool has_ground = false;
    for (Layer *layer = map->layers.items; layer < map->layers.items + map->layers.count; layer++) {
        bool scrolls = layer->parallax.x != 1 || layer->parallax.y != 1 || layer->drift != 0;
        has_ground |= !scrolls && layer->kind == LAYER_TILES;
        if (!has_ground && (scrolls || layer->kind == LAYER_IMAGE))
            layer->plane = PLANE_BEHIND;
        else if (scrolls)
            layer->plane = PLANE_ABOVE;
    }
}

bool tiled_load(Loader *loader, FileField file, TileMap *map) {
    int32_t errors_before = loader->faults->errors;
    *map = (TileMap){.background = 0xFF1A1724, .hour = 12, .tile_width = 1, .tile_height = 1};
    TiledReader reader = {.loader = loader, .map = map};
    Json json = tiled_load_file(loader, file);
    if (!json.node) return false;
    read_orientation(loader, json, map);
    Rect extent = read_size(&reader, json);
    ARRAY_PUSH(&reader.stock.tiles, NO_TILE);
    JSON_EACH(tileset, json_get(json, "tilesets")) {
        tileset_import(&reader, tileset);
    }
    tiled_objects_prepare(&reader, json_get(json, "layers"));
    ARRAY_KEEP(loader->arena, reader.stock.tiles); // before any object points at one
    LIST_SHOW(map->tiles, reader.stock.tiles);
    bool has_grid_and_tiles = loader->faults->errors == errors_before;
    read_properties(&reader, json);
    if (has_grid_and_tiles) read_layers(&reader, json_get(json, "layers"), extent, &PLAIN_LAYER);
    tiled_keep_stock(loader->arena, &reader.stock);
    ARRAY_KEEP(loader->arena, reader.layers);
    ARRAY_KEEP(loader->arena, reader.markers);
    LIST_SHOW(map->images, reader.stock.images);
    LIST_SHOW(map->terrains, reader.stock.terrains);
    LIST_SHOW(map->layers, reader.layers);
    LIST_SHOW(map->markers, reader.markers);
    map->color_keys = reader.stock.color_keys.items;
    free(reader.imports.items);
    if (loader->faults->errors > errors_before) return false;
    choose_planes(map);
    tile_map_merge_terrain(map, loader->arena);
    return true;
}
