#include "content/tiled_reader.h"

#include "base/files.h"
#include "content/colors.h"

#include <stdlib.h>
#include <string.h>

#define FLIP_FLAGS_START 0x10000000 // a global id's top four bits

static bool refuse(TiledReader *reader, Json value, const char *cause) {
    return faults_error(reader->loader->faults, json_place(value), "%s", cause);
}

static bool read_tile_number(TiledReader *reader, Json value, int32_t *number) {
    if (cJSON_GetNumberValue(value.node) >= FLIP_FLAGS_START)
        return refuse(reader, value, "the game can't draw a flipped or turned tile");
    if (!json_whole(reader->loader, value, 0, FLIP_FLAGS_START, number)) return false;
    if (*number == 0 || (*number < reader->tiles.count && reader->tiles.items[*number].defined))
        return true;
    return faults_error(reader->loader->faults, json_place(value), "no tileset has tile %d",
                        *number);
}

static void read_cells(TiledReader *reader, Json json, Layer *layer) {
    Loader *loader = reader->loader;
    int32_t count = reader->map->width * reader->map->height;
    Json data = json_need(loader, json, "data");
    if (cJSON_IsString(data.node)) {
        refuse(reader, data,
               "this layer is Base64; in Map Properties, set Tile Layer Format to CSV");
        return;
    }
    if (!json_is_list(loader, data)) return;
    if (cJSON_GetArraySize(data.node) != count) {
        json_expected(loader, data, arena_format(loader->arena, "a list of %d tiles", count));
        return;
    }
    int32_t *cell = layer->cells = ARENA_NEW(loader->arena, int32_t, count);
    JSON_EACH(item, data) {
        if (!read_tile_number(reader, item, cell++)) return;
    }
    json_flag(loader, tiled_property(json, "standing"), &layer->standing);
}

// On an isometric map, both of an object's coordinates are in tile heights.
static Vec2 read_position(TiledReader *reader, Json object) {
    Vec2 at = {0};
    tiled_pair(reader, json_get(object, "x"), json_get(object, "y"), &at);
    return tile_map_to_pixels(reader->map, vec_scale(at, 1 / (float)reader->map->tile_height));
}

static void read_objects(TiledReader *reader, Json json, Layer *layer) {
    Loader *loader = reader->loader;
    Json objects = json_get(json, "objects");
    bool flat = false;
    json_flag(loader, tiled_property(json, "flat"), &flat);
    layer->standing = !flat;
    layer->objects.items = ARENA_NEW(loader->arena, PlacedTile, cJSON_GetArraySize(objects.node));
    layer->lights.items = ARENA_NEW(loader->arena, PlacedLight, cJSON_GetArraySize(objects.node));
    JSON_EACH(object, objects) {
        int32_t number = 0;
        bool visible = true;
        json_flag(loader, json_get(object, "visible"), &visible);
        if (json_get(object, "template").node)
            refuse(reader, object, "the game can't read a template; detach this object from it");
        Vec2 at = read_position(reader, object);
        LampDef lamp = tiled_lamp(reader, object);
        if (visible && lamp.radius > 0)
            layer->lights.items[layer->lights.count++] =
                (PlacedLight){vec_add(at, layer->offset), lamp};
        if (!read_tile_number(reader, json_get(object, "gid"), &number) || !number || !visible)
            continue;
        const Tile *tile = &reader->tiles.items[number];
        Vec2 size = {(float)tile->source.width, (float)tile->source.height}, drawn = size;
        float rotation = 0;
        tiled_pair(reader, json_get(object, "width"), json_get(object, "height"), &drawn);
        json_number(loader, json_get(object, "rotation"), -MOST_PIXELS, MOST_PIXELS, &rotation);
        if (rotation != 0 || !vec_within(size, drawn, 1))
            refuse(reader, object, "the game can't draw a resized or turned object");
        Vec2 corner = vec_sub(at, (Vec2){size.x * tile->alignment.x, size.y * tile->alignment.y});
        corner = vec_add(corner, vec_add(tile->offset, layer->offset));
        layer->objects.items[layer->objects.count++] =
            (PlacedTile){tile, corner, vec_add(corner, tile->anchor)};
    }
}

// Tiled counts pixels from the left corner of the map, and the game from its top corner.
static Vec2 from_tiled_pixels(const TileMap *map, Vec2 pixel) {
    return (Vec2){pixel.x - (float)(map->height * map->tile_width) / 2, pixel.y};
}

static void read_image_layer(TiledReader *reader, Json json, Layer *layer) {
    static const char *const SHOWN[] = {"always", "day", "night"};
    layer->shown =
        (Shown)tiled_choice(reader, tiled_property(json, "shown"), SHOWN, COUNT_OF(SHOWN));
    layer->image = tiled_image(reader, json_get(json, "image"));
    layer->visible &= layer->image != NONE;
    layer->offset =
        vec_sub(from_tiled_pixels(reader->map, layer->offset), reader->map->parallax_origin);
    json_flag(reader->loader, json_get(json, "repeatx"), &layer->repeats);
    json_number(reader->loader, tiled_property(json, "drift"), -10000, 10000, &layer->drift);
}

// A group's offset, parallax, opacity and visibility pass to all that it holds.
static void read_layers(TiledReader *reader, Json layers, Layer group) {
    static const char *const TYPES[] = {"imagelayer", "tilelayer", "objectgroup", "group"};
    Loader *loader = reader->loader;
    if (!json_is_list(loader, layers)) return;
    JSON_EACH(json, layers) {
        Layer layer = {.visible = true, .opacity = 1, .parallax = {1, 1}};
        json_flag(loader, json_get(json, "visible"), &layer.visible);
        json_number(loader, json_get(json, "opacity"), 0, 1, &layer.opacity);
        tiled_pair(reader, json_get(json, "offsetx"), json_get(json, "offsety"), &layer.offset);
        json_number(loader, json_get(json, "parallaxx"), -100, 100, &layer.parallax.x);
        json_number(loader, json_get(json, "parallaxy"), -100, 100, &layer.parallax.y);
        layer.visible &= group.visible;
        layer.opacity *= group.opacity;
        layer.offset = vec_add(layer.offset, group.offset);
        layer.parallax =
            (Vec2){layer.parallax.x * group.parallax.x, layer.parallax.y * group.parallax.y};

        int32_t type =
            tiled_choice(reader, json_need(loader, json, "type"), TYPES, COUNT_OF(TYPES));
        if (type > LAYER_OBJECTS) {
            read_layers(reader, json_get(json, "layers"), layer);
            continue;
        }
        layer.kind = (LayerKind)type;
        if (layer.kind == LAYER_IMAGE) read_image_layer(reader, json, &layer);
        if (layer.kind == LAYER_TILES) read_cells(reader, json, &layer);
        if (layer.kind == LAYER_OBJECTS) read_objects(reader, json, &layer);
        ARRAY_PUSH(&reader->layers, layer);
    }
}

static void read_header(TiledReader *reader, Json json) {
    static const char *const ORIENTATIONS[] = {"isometric"};
    Loader *loader = reader->loader;
    TileMap *map = reader->map;
    tiled_choice(reader, json_need(loader, json, "orientation"), ORIENTATIONS, 1);
    if (cJSON_IsTrue(json_get(json, "infinite").node))
        refuse(reader, json_get(json, "infinite"), "in Map Properties, turn Infinite off");
    json_whole(loader, json_need(loader, json, "width"), 1, MAP_MOST_TILES, &map->width);
    json_whole(loader, json_need(loader, json, "height"), 1, MAP_MOST_TILES, &map->height);
    json_whole(loader, json_need(loader, json, "tilewidth"), 8, 1024, &map->tile_width);
    json_whole(loader, json_need(loader, json, "tileheight"), 8, 1024, &map->tile_height);
    color_read(loader, json_get(json, "backgroundcolor"), &map->background);
    tiled_pair(reader, json_get(json, "parallaxoriginx"), json_get(json, "parallaxoriginy"),
               &map->parallax_origin);
    map->parallax_origin = from_tiled_pixels(map, map->parallax_origin);
    json_file(loader, tiled_property(json, "music"), &map->music);
    json_file(loader, tiled_property(json, "ambience"), &map->ambience);
    json_number(loader, tiled_property(json, "hour"), 0, 24, &map->hour);
    color_read(loader, tiled_property(json, "light"), &map->light);
    Json weather = tiled_property(json, "weather");
    if (json_text(loader, weather, &map->weather_ids.text))
        map->weather_ids.place = json_place(weather);
    map->wash = tiled_image(reader, tiled_property(json, "wash"));
    json_number(loader, tiled_property(json, "wake_range"), 0.1, 1e6, &map->wake_range);
}

// Moves a finished array into the arena.
#define KEEP(arena, list, array)                                                                \
    do {                                                                                        \
        (list).count = (array).count;                                                           \
        (list).items = arena_new(arena, (size_t)(array).count, sizeof *(array).items);          \
        if ((array).items)                                                                      \
            memcpy((list).items, (array).items, (size_t)(array).count * sizeof *(array).items); \
        free((array).items);                                                                    \
        (array).items = (list).items;                                                           \
    } while (0)

bool tiled_load(Loader *loader, FileField file, TileMap *map) {
    if (path_ends_with(file.path, ".tmx"))
        return faults_error(loader->faults, file.place, "save this map as JSON (.tmj) in Tiled");
    int32_t errors_before = loader->faults->errors;
    *map = (TileMap){.background = 0xFF1A1724, .hour = 12};
    TiledReader reader = {.loader = loader, .map = map};
    Json json = json_load(loader, file.path, file.place);
    ARRAY_PUSH(&reader.tiles, NO_TILE);
    read_header(&reader, json);
    JSON_EACH(tileset, json_get(json, "tilesets")) {
        tiled_read_tileset(&reader, tileset);
    }
    KEEP(loader->arena, map->tiles, reader.tiles); // before any object points at one
    if (loader->faults->errors == errors_before)
        read_layers(&reader, json_need(loader, json, "layers"),
                    (Layer){.visible = true, .opacity = 1, .parallax = {1, 1}});
    KEEP(loader->arena, map->images, reader.images);
    KEEP(loader->arena, map->terrains, reader.terrains);
    KEEP(loader->arena, map->layers, reader.layers);
    names_free(&reader.image_paths);
    if (loader->faults->errors > errors_before) return false;
    tile_map_merge_terrain(map, loader->arena);
    return true;
}
