// An object layer: its pictures and pools of light, and the markers that a scenario is made from.
#include "content/tiled_reader.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum {
    KEY_X,
    KEY_Y,
    KEY_ID,
    KEY_GID,
    KEY_WIDTH,
    KEY_HEIGHT,
    KEY_VISIBLE,
    KEY_NAME,
    KEY_TYPE,
    KEY_CLASS,
    KEY_ROTATION,
    KEY_POLYGON,
    KEY_POLYLINE,
    KEY_PROPERTIES,
    KEY_TEMPLATE,
    KEY_COUNT
} Key;

typedef struct {
    Json own, template;
    Json values[KEY_COUNT]; // its own, or else its template's
    int32_t renumber;       // added to the template's tile, to give the map's number for it
} Object;

// In one pass, since a map has thousands of objects. Empty text is no value.
static void gather_values(Object *object, Json owner) {
    static const char *const KEYS[KEY_COUNT] = {
        "x",    "y",     "id",       "gid",     "width",    "height",     "visible", "name",
        "type", "class", "rotation", "polygon", "polyline", "properties", "template"};
    if (!cJSON_IsObject(owner.node)) return;
    JSON_EACH(member, owner) {
        const char *key = member.node->string, *text = member.node->valuestring;
        int32_t i = 0;
        while (i < KEY_COUNT && (KEYS[i][0] != key[0] || strcmp(KEYS[i], key) != 0))
            i++;
        if (i < KEY_COUNT && !object->values[i].node && (!text || text[0]))
            object->values[i] = member;
    }
}

// A template in XML holds lists of one.
static Json template_part(Json root, const char *key, const char *list_key) {
    return json_get(root, key).node ? json_get(root, key) : json_first(json_get(root, list_key));
}

static Object open_object(TiledReader *reader, Json json) {
    Object object = {.own = json};
    gather_values(&object, json);
    Json named = object.values[KEY_TEMPLATE];
    const TiledFile *file = named.node ? tiled_shared_file(reader->loader, named) : NULL;
    if (!file) return object;
    object.template = template_part(file->root, "object", "objects");
    if (!object.template.node)
        faults_error(reader->loader->faults, json_place(named), "this template gives no object");
    gather_values(&object, object.template);
    Json tileset = template_part(file->root, "tileset", "tilesets");
    if (!tileset.node || json_get(json, "gid").node) return object;
    int32_t first = 1;
    json_whole(reader->loader, json_get(tileset, "firstgid"), 1, MOST_TILES, &first);
    object.renumber = tileset_require(reader, tileset) - first;
    return object;
}

void tiled_objects_prepare(TiledReader *reader, Json layers) {
    JSON_EACH(layer, layers) {
        tiled_objects_prepare(reader, json_get(layer, "layers"));
        JSON_EACH(json, json_get(layer, "objects")) {
            if (json_get(json, "template").node) open_object(reader, json);
        }
    }
}

// On an isometric map, both of an object's coordinates are in tile heights.
static Vec2 to_pixels(const TileMap *map, Vec2 written) {
    return map->orthogonal
               ? written
               : tile_map_to_pixels(map, vec_scale(written, 1 / (float)map->tile_height));
}

// Where the object is on the map, and how it is turned about that point.
typedef struct {
    Vec2 at, turn, size;
} Frame;

static Frame read_frame(const TiledReader *reader, const Object *object, const Layer *layer) {
    Loader *loader = reader->loader;
    Frame frame = {.turn = {1, 0}};
    float degrees = 0;
    tiled_pair(loader, object->values[KEY_X], object->values[KEY_Y], &frame.at);
    tiled_pair(loader, object->values[KEY_WIDTH], object->values[KEY_HEIGHT], &frame.size);
    json_number(loader, object->values[KEY_ROTATION], -MOST_PIXELS, MOST_PIXELS, &degrees);
    frame.at = vec_add(to_pixels(reader->map, frame.at), vec_add(reader->origin, layer->offset));
    if (degrees == 0) return frame;
    // Rounded, so that every machine's sine gives the same game.
    double radians = degrees * 3.14159265358979323846 / 180;
    frame.turn = (Vec2){(float)round(cos(radians) * 65536) / 65536,
                        (float)round(sin(radians) * 65536) / 65536};
    return frame;
}

// Its `tile` is NULL if the object has none.
static PlacedTile place_tile(TiledReader *reader, const Object *object, Frame frame) {
    Json named = object->values[KEY_GID];
    float checked;
    if (!json_number(reader->loader, named, 0, UINT32_MAX, &checked)) return (PlacedTile){0};
    uint32_t cell = (uint32_t)cJSON_GetNumberValue(named.node) + (uint32_t)object->renumber;
    if (!(cell & CELL_TILE) || !tiled_cells_check(reader, cell, json_place(named)))
        return (PlacedTile){0};
    const TileMap *map = reader->map;
    const Tile *tile = tile_map_tile(map, cell);
    Vec2 whole = {max_f((float)tile->source.width, 1), max_f((float)tile->source.height, 1)};
    Vec2 size = {frame.size.x > 0 ? max_f(frame.size.x, 1) : whole.x,
                 frame.size.y > 0 ? max_f(frame.size.y, 1) : whole.y};
    if (size.x > LARGEST_TILE || size.y > LARGEST_TILE)
        faults_error(reader->loader->faults, json_place(object->own),
                     "this object is past the limit of %d pixels a side", LARGEST_TILE);
    Vec2 scale = {size.x / whole.x, size.y / whole.y};
    Vec2 middle = {size.x * (0.5f - tile->alignment.x) + tile->offset.x * scale.x,
                   size.y * (0.5f - tile->alignment.y) + tile->offset.y * scale.y};
    if (tile->keeps_shape) scale.x = scale.y = min_f(scale.x, scale.y);
    Warp warp = warp_of_cell(cell, scale);
    warp = (Warp){vec_turn(warp.across, frame.turn), vec_turn(warp.down, frame.turn)};
    PlacedTile placed = tile_place(tile, warp, vec_add(frame.at, vec_turn(middle, frame.turn)));
    if (!warp_is_none(warp)) // between two pixels it would blur
        placed.corner = (Vec2){(float)round_i(placed.corner.x), (float)round_i(placed.corner.y)};
    // Seen from above, it stands on the cells that the bottom of its picture covers.
    if (map->orthogonal && !tile->has_anchor)
        placed.foot =
            vec_add(placed.corner,
                    (Vec2){placed.size.x / 2, placed.size.y - tile_map_footprint(map, placed).y *
                                                                  (float)map->tile_height / 2});
    return placed;
}

// Tiled 1.9 says "class", and the rest "type".
static MarkerKind kind_named(Json type, Json class) {
    const char *word = cJSON_GetStringValue(class.node ? class.node : type.node);
    MarkerKind kind = word ? MARKER_TRIGGER : MARKER_PLACE;
    while (kind > MARKER_PLACE && strcasecmp(MARKER_NAMES[kind], word) != 0)
        kind--;
    return kind;
}

static MarkerKind kind_of_tile(const Tile *tile) {
    return tile ? kind_named(json_get(tile->json, "type"), json_get(tile->json, "class"))
                : MARKER_PLACE;
}

static MarkerKind kind_of(const Object *object, const Tile *tile) {
    Json type = object->values[KEY_TYPE], class = object->values[KEY_CLASS];
    return type.node || class.node ? kind_named(type, class) : kind_of_tile(tile);
}

// To a thousandth of a tile or so, which leaves whole and half tiles exact.
static void add_point(const TileMap *map, Marker *marker, Vec2 pixel) {
    Vec2 ground = vec_scale(tile_map_to_ground(map, pixel), 1024);
    marker->points.items[marker->points.count++] =
        (Vec2){roundf(ground.x) / 1024, roundf(ground.y) / 1024};
}

static void trace_shape(TiledReader *reader, const Object *object, Frame frame, Marker *marker) {
    const TileMap *map = reader->map;
    marker->is_open = !object->values[KEY_POLYGON].node && object->values[KEY_POLYLINE].node;
    Json line = object->values[marker->is_open ? KEY_POLYLINE : KEY_POLYGON];
    marker->points.items =
        ARENA_NEW(reader->loader->arena, Vec2, max_i(cJSON_GetArraySize(line.node), 4));
    JSON_EACH(json, line) {
        Vec2 point = {0};
        tiled_pair(reader->loader, json_get(json, "x"), json_get(json, "y"), &point);
        add_point(map, marker, vec_add(frame.at, vec_turn(to_pixels(map, point), frame.turn)));
    }
    if (marker->points.count > 0) return;
    static const Vec2 CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    bool pictured = marker->picture.tile != NULL;
    bool is_point = pictured ? marker->kind == MARKER_SPAWN || marker->kind == MARKER_PLACE
                             : frame.size.x == 0 && frame.size.y == 0;
    Vec2 size = pictured ? tile_map_footprint(map, marker->picture) : frame.size;
    for (int32_t i = 0; i < (is_point ? 1 : COUNT_OF(CORNERS)); i++) {
        Vec2 corner = {CORNERS[i].x * size.x, CORNERS[i].y * size.y};
        if (!pictured)
            add_point(map, marker, vec_add(frame.at, vec_turn(to_pixels(map, corner), frame.turn)));
        else
            add_point(
                map, marker,
                vec_add(marker->picture.foot,
                        tile_map_to_pixels(map, vec_along(corner, size, is_point ? 0.0f : -0.5f))));
    }
}

static void add_marker(TiledReader *reader, const Object *object, Frame frame, Marker marker) {
    marker.owners[0] = object->own;
    marker.owners[1] = object->template;
    if (marker.picture.tile && kind_of_tile(marker.picture.tile) == marker.kind)
        marker.owners[2] = marker.picture.tile->json;
    json_whole(reader->loader, object->values[KEY_ID], 0, INT32_MAX, &marker.id);
    marker.name = object->values[KEY_NAME];
    trace_shape(reader, object, frame, &marker);
    ARRAY_PUSH(&reader->markers, marker);
}

static int compare_depths(const void *left, const void *right) {
    const PlacedTile *a = left, *b = right;
    float gap = a->corner.y + a->size.y - b->corner.y - b->size.y;
    if (gap == 0) gap = a->corner.x - b->corner.x;
    return (gap > 0) - (gap < 0);
}

void tiled_objects_read(TiledReader *reader, Json json, Layer *layer) {
    static const char *const ORDERS[] = {"topdown", "index"};
    Loader *loader = reader->loader;
    Json objects = json_get(json, "objects");
    bool flat = false;
    json_flag(loader, tiled_property(json, "flat"), &flat);
    layer->standing = !flat;
    layer->objects.items = ARENA_NEW(loader->arena, PlacedTile, cJSON_GetArraySize(objects.node));
    layer->lights.items = ARENA_NEW(loader->arena, PlacedLight, cJSON_GetArraySize(objects.node));
    JSON_EACH(entry, objects) {
        Object object = open_object(reader, entry);
        Frame frame = read_frame(reader, &object, layer);
        PlacedTile placed = place_tile(reader, &object, frame);
        MarkerKind kind = kind_of(&object, placed.tile);
        if (kind != MARKER_PLACE || !placed.tile)
            add_marker(reader, &object, frame, (Marker){kind, .picture = placed});
        bool visible = true;
        json_flag(loader, object.values[KEY_VISIBLE], &visible);
        if (!visible) continue;
        LampDef lamp =
            object.values[KEY_PROPERTIES].node ? tiled_lamp(loader, entry) : (LampDef){0};
        if (lamp.radius == 0) lamp = tiled_lamp(loader, object.template);
        if (lamp.radius > 0)
            layer->lights.items[layer->lights.count++] = (PlacedLight){frame.at, lamp};
        if (placed.tile && kind == MARKER_PLACE)
            layer->objects.items[layer->objects.count++] = placed;
    }
    if (tiled_choice(loader, json_get(json, "draworder"), ORDERS, COUNT_OF(ORDERS)) == 0 && flat)
        qsort(layer->objects.items, (size_t)layer->objects.count, sizeof(PlacedTile),
              compare_depths);
}
