// A tileset is read with numbers of its own, and renumbered for each map that uses it.
#include "content/tiled_reader.h"

#include "content/colors.h"
#include "content/image_size.h"

#include <stdlib.h>

static Tile *tile_numbered(TileStock *stock, int32_t number) {
    while (stock->tiles.count <= number)
        ARRAY_PUSH(&stock->tiles, NO_TILE);
    return &stock->tiles.items[number];
}

static void read_terrain(Loader *loader, TileStock *stock, Json json, Tile *tile) {
    TerrainDef terrain = {
        .texture = tiled_image(loader, stock, tiled_property(json, "texture")),
        .softness = 0.1f,
        .roughness = 0.3f,
        .map_color = tile->map_color,
    };
    if (terrain.texture == NONE) return;
    json_number(loader, tiled_property(json, "softness"), 0, 2, &terrain.softness);
    json_number(loader, tiled_property(json, "roughness"), 0, 2, &terrain.roughness);
    json_number(loader, tiled_property(json, "variation"), 0, 1, &terrain.variation);
    json_number(loader, tiled_property(json, "edge_width"), 0, 2, &terrain.edge_width);
    color_read(loader, tiled_property(json, "edge_color"), &terrain.edge_color);
    json_number(loader, tiled_property(json, "ripple"), 0, 1, &terrain.ripple);
    json_number(loader, tiled_property(json, "flow_x"), -20, 20, &terrain.flow.x);
    json_number(loader, tiled_property(json, "flow_y"), -20, 20, &terrain.flow.y);
    ARRAY_PUSH(&stock->terrains, terrain);
    tile->terrain = (uint8_t)stock->terrains.count;
}

// As the tileset states it, or else from the file.
static Rect image_bounds(Loader *loader, const TileStock *stock, Json owner, int32_t image) {
    Rect bounds = {0};
    json_whole(loader, json_get(owner, "imagewidth"), 0, MOST_PIXELS, &bounds.width);
    json_whole(loader, json_get(owner, "imageheight"), 0, MOST_PIXELS, &bounds.height);
    if ((bounds.width == 0 || bounds.height == 0) &&
        image_size_read(loader, stock->images.items[image], &bounds) && bounds.width == 0)
        faults_error(loader->faults, json_place(owner), "this does not give the size of its image");
    return bounds;
}

static void read_own_image(Loader *loader, TileStock *stock, Json json, Tile *tile) {
    int32_t image = tiled_keyed_image(loader, stock, json);
    if (image == NONE) return;
    Rect *source = &tile->source;
    tile->image = image;
    *source = image_bounds(loader, stock, json, image);
    json_whole(loader, json_get(json, "x"), 0, MOST_PIXELS, &source->x);
    json_whole(loader, json_get(json, "y"), 0, MOST_PIXELS, &source->y);
    json_whole(loader, json_get(json, "width"), 1, MOST_PIXELS, &source->width);
    json_whole(loader, json_get(json, "height"), 1, MOST_PIXELS, &source->height);
    if (max_i(source->width, source->height) > LARGEST_TILE)
        faults_error(loader->faults, json_place(json),
                     "this tile is past the limit of %d pixels a side", LARGEST_TILE);
}

static void read_tile(Loader *loader, TileStock *stock, Json json, Tile *tile) {
    static const char *const BLOCKS[] = {"none", "feet", "all"};
    static const char *const USES[FIELD_USES] = {"none", "ground", "patch", "water",
                                                 "wall", "cliff",  "decor"};
    tile->json = json;
    read_own_image(loader, stock, json, tile);
    Json anchor_x = tiled_property(json, "anchor_x"), anchor_y = tiled_property(json, "anchor_y");
    tile->anchor = (Vec2){(float)tile->source.width / 2, (float)tile->source.height};
    tile->has_anchor = anchor_x.node || anchor_y.node;
    tiled_pair(loader, anchor_x, anchor_y, &tile->anchor);
    json_number(loader, tiled_property(json, "footprint_x"), 0, 256, &tile->footprint.x);
    json_number(loader, tiled_property(json, "footprint_y"), 0, 256, &tile->footprint.y);
    Json blocks = tiled_property(json, "blocks");
    tile->blocks = cJSON_IsBool(blocks.node)
                       ? (cJSON_IsTrue(blocks.node) ? BLOCKS_ALL : BLOCKS_NOTHING)
                       : (Blocks)tiled_choice(loader, blocks, BLOCKS, COUNT_OF(BLOCKS));
    tile->field_use =
        (FieldUse)tiled_choice(loader, tiled_property(json, "field"), USES, FIELD_USES);
    tile->shadow = tiled_image(loader, stock, tiled_property(json, "shadow"));
    tiled_pair(loader, tiled_property(json, "shadow_x"), tiled_property(json, "shadow_y"),
               &tile->shadow_offset);
    color_read(loader, tiled_property(json, "map_color"), &tile->map_color);
    tile->glow = tiled_image(loader, stock, tiled_property(json, "glow"));
    tile->lamp = tiled_lamp(loader, json);
    json_number(loader, tiled_property(json, "sway"), 0, 64, &tile->sway);
    read_terrain(loader, stock, json, tile);
}

// Its frames may be any tiles of the tileset, so it is read after them all.
static void read_animation(Loader *loader, const TileStock *stock, Tile *tile) {
    Json frames = json_get(tile->json, "animation");
    if (!json_is_list(loader, frames)) return;
    tile->animation.items = ARENA_NEW(loader->arena, TileFrame, cJSON_GetArraySize(frames.node));
    float seconds = 0;
    JSON_EACH(json, frames) {
        Json named = json_need(loader, json, "tileid");
        int32_t id;
        float milliseconds = 100;
        json_number(loader, json_get(json, "duration"), 0, 1e6, &milliseconds);
        if (!json_whole(loader, named, 0, MOST_TILES, &id)) continue;
        if (id >= stock->tiles.count || stock->tiles.items[id].image == NONE)
            json_expected(loader, named, "the id of a tile of this tileset");
        seconds += max_f(milliseconds, 1) / 1000;
        tile->animation.items[tile->animation.count++] =
            (TileFrame){id - (int32_t)(tile - stock->tiles.items), seconds};
    }
}

static void cut_image(Loader *loader, TileStock *stock, Json tileset, Tile blank) {
    int32_t count = 0, columns = 0, margin = 0, spacing = 0;
    Rect *source = &blank.source;
    json_whole(loader, json_get(tileset, "tilecount"), 0, MOST_TILES, &count);
    json_whole(loader, json_get(tileset, "columns"), 0, MOST_TILES, &columns);
    json_whole(loader, json_get(tileset, "margin"), 0, 1024, &margin);
    json_whole(loader, json_get(tileset, "spacing"), 0, 1024, &spacing);
    if (!json_whole(loader, json_need(loader, tileset, "tilewidth"), 1, 4096, &source->width) ||
        !json_whole(loader, json_need(loader, tileset, "tileheight"), 1, 4096, &source->height))
        return;
    if (count == 0 || columns == 0) { // older files give neither
        Rect image = image_bounds(loader, stock, tileset, blank.image);
        int64_t rows = max_i(image.height - margin + spacing, 0) / (source->height + spacing);
        columns = max_i(image.width - margin + spacing, 0) / (source->width + spacing);
        count = rows * columns > MOST_TILES ? MOST_TILES : (int32_t)(rows * columns);
    }
    blank.anchor = (Vec2){(float)source->width / 2, (float)source->height};
    for (int32_t i = 0; i < count; i++) {
        source->x = margin + i % columns * (source->width + spacing);
        source->y = margin + i / columns * (source->height + spacing);
        ARRAY_PUSH(&stock->tiles, blank);
    }
}

// What every tile of the tileset has. An alignment that is left to the map is NONE.
static Tile read_blank(Loader *loader, TileStock *stock, Json tileset) {
    static const char *const ALIGNMENTS[] = {"unspecified", "topleft",    "top",   "topright",
                                             "left",        "center",     "right", "bottomleft",
                                             "bottom",      "bottomright"};
    static const char *const SIZES[] = {"tile", "grid"}, *const FILLS[] = {"stretch",
                                                                           "preserve-aspect-fit"};
    Tile blank = NO_TILE;
    blank.defined = true;
    blank.image = tiled_keyed_image(loader, stock, tileset);
    blank.footprint = (Vec2){1, 1};
    int32_t word = tiled_choice(loader, json_get(tileset, "objectalignment"), ALIGNMENTS,
                                COUNT_OF(ALIGNMENTS));
    int32_t column = (word - 1) % 3, row = (word - 1) / 3;
    blank.alignment = word ? (Vec2){(float)column / 2, (float)row / 2} : (Vec2){NONE, 1};
    blank.fits_cell = tiled_choice(loader, json_get(tileset, "tilerendersize"), SIZES, 2);
    blank.keeps_shape = tiled_choice(loader, json_get(tileset, "fillmode"), FILLS, 2);
    Json offset = json_get(tileset, "tileoffset");
    tiled_pair(loader, json_get(offset, "x"), json_get(offset, "y"), &blank.offset);
    return blank;
}

// NULL on a fault.
static const TileStock *read_tileset(Loader *loader, Json tileset) {
    int32_t errors_before = loader->faults->errors;
    TileStock *stock = ARENA_NEW(loader->arena, TileStock, 1);
    Tile blank = read_blank(loader, stock, tileset);
    if (blank.image != NONE) cut_image(loader, stock, tileset, blank);
    JSON_EACH(json, json_get(tileset, "tiles")) {
        int32_t id;
        if (!json_whole(loader, json_need(loader, json, "id"), 0, MOST_TILES, &id)) continue;
        Tile *tile = tile_numbered(stock, id);
        if (!tile->defined) *tile = blank;
        read_tile(loader, stock, json, tile);
    }
    for (int32_t i = 0; i < stock->tiles.count; i++)
        read_animation(loader, stock, &stock->tiles.items[i]);
    ARRAY_KEEP(loader->arena, stock->tiles);
    tiled_keep_stock(loader->arena, stock);
    return loader->faults->errors == errors_before ? stock : NULL;
}

static const TileStock *find_tileset(Loader *loader, Json entry) {
    Json named = json_get(entry, "source");
    if (!named.node) return read_tileset(loader, entry);
    int32_t errors_before = loader->faults->errors;
    TiledFile *file = tiled_shared_file(loader, named);
    if (!file) return NULL;
    if (!file->tileset && !file->faulty) file->tileset = read_tileset(loader, file->root);
    file->faulty = !file->tileset;
    if (file->faulty && loader->faults->errors == errors_before)
        faults_error(loader->faults, json_place(named), "this tileset can't be used: see above");
    return file->tileset;
}

static bool is_within_limits(TiledReader *reader, const TileStock *tileset, int32_t first,
                             Json entry) {
    bool many_tiles = max_i(first - 1, reader->tiles_read) + tileset->tiles.count > MOST_TILES;
    reader->tiles_read += tileset->tiles.count;
    return (!many_tiles &&
            reader->stock.terrains.count + tileset->terrains.count <= MOST_TERRAINS) ||
           faults_error(reader->loader->faults, json_place(entry),
                        "this is past the limit of %d %s", many_tiles ? MOST_TILES : MOST_TERRAINS,
                        many_tiles ? "tiles" : "terrains");
}

static void add_tiles(TiledReader *reader, const TileStock *tileset, int32_t first, Json entry) {
    if (!is_within_limits(reader, tileset, first, entry)) return;
    TileStock *stock = &reader->stock;
    int32_t *numbers = NEW(int32_t, tileset->images.count + 1), *images = numbers + 1;
    images[NONE] = NONE;
    for (int32_t i = 0; i < tileset->images.count; i++)
        images[i] = tiled_add_image(stock, reader->loader->arena, tileset->images.items[i],
                                    tileset->color_keys.items[i]);
    for (int32_t i = 0; i < tileset->tiles.count; i++) {
        Tile tile = tileset->tiles.items[i];
        tile.image = images[tile.image];
        tile.shadow = images[tile.shadow];
        tile.glow = images[tile.glow];
        if (tile.terrain) tile.terrain = (uint8_t)(tile.terrain + stock->terrains.count);
        if (tile.alignment.x == NONE) tile.alignment.x = reader->map->orthogonal ? 0 : 0.5f;
        *tile_numbered(stock, first + i) = tile;
    }
    for (int32_t i = 0; i < tileset->terrains.count; i++) {
        TerrainDef terrain = tileset->terrains.items[i];
        terrain.texture = images[terrain.texture];
        ARRAY_PUSH(&stock->terrains, terrain);
    }
    free(numbers);
    ARRAY_PUSH(&reader->imports, (struct Import){tileset, first});
}

void tileset_import(TiledReader *reader, Json entry) {
    Loader *loader = reader->loader;
    int32_t first = 1;
    if (reader->tiles_read > MOST_TILES || !json_is_object(loader, entry)) return;
    json_whole(loader, json_need(loader, entry, "firstgid"), 1, MOST_TILES, &first);
    const TileStock *tileset = find_tileset(loader, entry);
    if (tileset) add_tiles(reader, tileset, first, entry);
}

int32_t tileset_require(TiledReader *reader, Json entry) {
    int32_t first = reader->stock.tiles.count;
    if (reader->tiles_read > MOST_TILES || !json_need(reader->loader, entry, "source").node)
        return first;
    const TileStock *tileset = find_tileset(reader->loader, entry);
    for (int32_t i = 0; i < reader->imports.count; i++)
        if (reader->imports.items[i].tileset == tileset) return reader->imports.items[i].first;
    if (tileset) add_tiles(reader, tileset, first, entry);
    return first;
}
