#include "content/tiled_reader.h"

#include "base/files.h"
#include "content/colors.h"

enum { MOST_TILES = 250000, MOST_TERRAINS = 255, LARGEST_TILE = 8192 };

static Tile *define_tile(TiledReader *reader, int32_t number, Tile blank, Json blamed) {
    if (number > MOST_TILES) {
        faults_error(reader->loader->faults, json_place(blamed),
                     "this is past the limit of %d tiles", MOST_TILES);
        return NULL;
    }
    while (reader->tiles.count <= number)
        ARRAY_PUSH(&reader->tiles, NO_TILE);
    if (!reader->tiles.items[number].defined) reader->tiles.items[number] = blank;
    return &reader->tiles.items[number];
}

static void read_terrain(TiledReader *reader, Json json, Tile *tile) {
    Loader *loader = reader->loader;
    TerrainDef terrain = {
        .texture = tiled_image(reader, tiled_property(json, "texture")),
        .softness = 0.1f,
        .roughness = 0.3f,
        .map_color = tile->map_color,
    };
    if (terrain.texture == NONE) return;
    if (reader->terrains.count == MOST_TERRAINS) {
        faults_error(loader->faults, json_place(json), "this is past the limit of %d terrains",
                     MOST_TERRAINS);
        return;
    }
    json_number(loader, tiled_property(json, "softness"), 0, 2, &terrain.softness);
    json_number(loader, tiled_property(json, "roughness"), 0, 2, &terrain.roughness);
    json_number(loader, tiled_property(json, "variation"), 0, 1, &terrain.variation);
    json_number(loader, tiled_property(json, "edge_width"), 0, 2, &terrain.edge_width);
    color_read(loader, tiled_property(json, "edge_color"), &terrain.edge_color);
    json_number(loader, tiled_property(json, "ripple"), 0, 1, &terrain.ripple);
    json_number(loader, tiled_property(json, "flow_x"), -20, 20, &terrain.flow.x);
    json_number(loader, tiled_property(json, "flow_y"), -20, 20, &terrain.flow.y);
    ARRAY_PUSH(&reader->terrains, terrain);
    tile->terrain = (uint8_t)reader->terrains.count;
}

static void read_tile(TiledReader *reader, Json json, Tile *tile) {
    static const char *const BLOCKS[] = {"none", "feet", "all"};
    static const char *const USES[FIELD_USES] = {"none", "ground", "patch", "water",
                                                 "wall", "cliff",  "decor"};
    Loader *loader = reader->loader;
    if (json_get(json, "image").node) {
        Rect *source = &tile->source;
        tile->image = tiled_image(reader, json_get(json, "image"));
        json_whole(loader, json_need(loader, json, "imagewidth"), 1, LARGEST_TILE, &source->width);
        json_whole(loader, json_need(loader, json, "imageheight"), 1, LARGEST_TILE,
                   &source->height);
        json_whole(loader, json_get(json, "x"), 0, LARGEST_TILE, &source->x);
        json_whole(loader, json_get(json, "y"), 0, LARGEST_TILE, &source->y);
        json_whole(loader, json_get(json, "width"), 1, LARGEST_TILE, &source->width);
        json_whole(loader, json_get(json, "height"), 1, LARGEST_TILE, &source->height);
    }
    Json anchor_x = tiled_property(json, "anchor_x"), anchor_y = tiled_property(json, "anchor_y");
    tile->anchor = (Vec2){(float)tile->source.width / 2, (float)tile->source.height};
    tile->has_anchor = anchor_x.node || anchor_y.node;
    tiled_pair(reader, anchor_x, anchor_y, &tile->anchor);
    json_number(loader, tiled_property(json, "footprint_x"), 0, 256, &tile->footprint.x);
    json_number(loader, tiled_property(json, "footprint_y"), 0, 256, &tile->footprint.y);
    tile->blocks =
        (Blocks)tiled_choice(reader, tiled_property(json, "blocks"), BLOCKS, COUNT_OF(BLOCKS));
    tile->field_use =
        (FieldUse)tiled_choice(reader, tiled_property(json, "field"), USES, FIELD_USES);
    tile->shadow = tiled_image(reader, tiled_property(json, "shadow"));
    tiled_pair(reader, tiled_property(json, "shadow_x"), tiled_property(json, "shadow_y"),
               &tile->shadow_offset);
    color_read(loader, tiled_property(json, "map_color"), &tile->map_color);
    tile->glow = tiled_image(reader, tiled_property(json, "glow"));
    tile->lamp = tiled_lamp(reader, json);
    json_number(loader, tiled_property(json, "sway"), 0, 64, &tile->sway);
    read_terrain(reader, json, tile);
}

// Its frames may be any tiles of the tileset, so it is read after them all.
static void read_animation(TiledReader *reader, Json frames, int32_t first, Tile *tile) {
    Loader *loader = reader->loader;
    if (!frames.node || !json_is_list(loader, frames)) return;
    tile->animation.items = ARENA_NEW(loader->arena, TileFrame, cJSON_GetArraySize(frames.node));
    tile->animation.count = 0;
    float seconds = 0;
    JSON_EACH(json, frames) {
        Json named = json_need(loader, json, "tileid");
        int32_t id;
        float milliseconds = 100;
        json_number(loader, json_get(json, "duration"), 0, 1e6, &milliseconds);
        if (!json_whole(loader, named, 0, MOST_TILES, &id)) continue;
        if (first + id >= reader->tiles.count || reader->tiles.items[first + id].image == NONE)
            json_expected(loader, named, "the id of a tile of this tileset");
        seconds += max_f(milliseconds, 1) / 1000;
        tile->animation.items[tile->animation.count++] = (TileFrame){first + id, seconds};
    }
}

static void cut_image(TiledReader *reader, Json tileset, int32_t first, Tile blank) {
    Loader *loader = reader->loader;
    int32_t count = 0, columns = 1, margin = 0, spacing = 0;
    Rect *source = &blank.source;
    json_whole(loader, json_need(loader, tileset, "tilecount"), 0, MOST_TILES, &count);
    json_whole(loader, json_need(loader, tileset, "columns"), 1, LARGEST_TILE, &columns);
    json_whole(loader, json_need(loader, tileset, "tilewidth"), 1, 4096, &source->width);
    json_whole(loader, json_need(loader, tileset, "tileheight"), 1, 4096, &source->height);
    json_whole(loader, json_get(tileset, "margin"), 0, 1024, &margin);
    json_whole(loader, json_get(tileset, "spacing"), 0, 1024, &spacing);
    blank.anchor = (Vec2){(float)source->width / 2, (float)source->height};
    for (int32_t i = 0; i < count; i++) {
        source->x = margin + i % columns * (source->width + spacing);
        source->y = margin + i / columns * (source->height + spacing);
        if (!define_tile(reader, first + i, blank, tileset)) return;
    }
}

static Vec2 read_alignment(TiledReader *reader, Json value) {
    static const char *const WORDS[] = {"unspecified", "topleft",    "top",   "topright",
                                        "left",        "center",     "right", "bottomleft",
                                        "bottom",      "bottomright"};
    int32_t word = tiled_choice(reader, value, WORDS, COUNT_OF(WORDS));
    int32_t column = word ? (word - 1) % 3 : 1, row = word ? (word - 1) / 3 : 2;
    return (Vec2){(float)column / 2, (float)row / 2};
}

void tiled_read_tileset(TiledReader *reader, Json entry) {
    Loader *loader = reader->loader;
    int32_t first = 1;
    const char *source;
    Json tileset = entry, named = json_get(entry, "source");
    json_whole(loader, json_need(loader, entry, "firstgid"), 1, MOST_TILES, &first);
    if (json_text(loader, named, &source)) {
        if (path_ends_with(source, ".tsx")) {
            json_expected(loader, named, "a tileset saved as JSON (.tsj)");
            return;
        }
        tileset = json_load(loader, path_beside(loader->arena, entry.source->path, source),
                            json_place(named));
    }
    Tile blank = {
        .defined = true,
        .image = tiled_image(reader, json_get(tileset, "image")),
        .alignment = read_alignment(reader, json_get(tileset, "objectalignment")),
        .footprint = {1, 1},
        .shadow = NONE,
        .glow = NONE,
    };
    Json offset = json_get(tileset, "tileoffset");
    tiled_pair(reader, json_get(offset, "x"), json_get(offset, "y"), &blank.offset);
    if (blank.image != NONE) cut_image(reader, tileset, first, blank);
    int32_t errors_before = loader->faults->errors;
    JSON_EACH(json, json_get(tileset, "tiles")) {
        int32_t id;
        if (!json_whole(loader, json_need(loader, json, "id"), 0, MOST_TILES, &id)) continue;
        Tile *tile = define_tile(reader, first + id, blank, json);
        if (tile) read_tile(reader, json, tile);
    }
    if (loader->faults->errors > errors_before) return;
    JSON_EACH(json, json_get(tileset, "tiles")) {
        int32_t id = (int32_t)cJSON_GetNumberValue(json_get(json, "id").node);
        read_animation(reader, json_get(json, "animation"), first,
                       &reader->tiles.items[first + id]);
    }
}
