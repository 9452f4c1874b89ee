#include "content/open_field.h"

#include "base/random.h"
#include "content/scenario.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VARIANTS = 64 };

#define BACKDROP_TRAVEL 1300.0f // pixels up or down from the middle that a kit's backdrop covers

static bool is_whole(Vec2 pair) {
    return pair.x == floorf(pair.x) && pair.y == floorf(pair.y);
}

static void fill_areas(Loader *loader, AreasField areas, Blocks blocks, Obstacles size,
                       uint8_t *cells) {
    for (int32_t i = 0; i < areas.count; i++) {
        AreaField area = areas.items[i];
        if (!is_whole(area.at) || !is_whole(area.size))
            faults_error(loader->faults, area.place, "walls and water are in whole tiles");
        else if (scenario_fit_area(loader, &area, size.width, size.height))
            for (int32_t y = (int32_t)area.at.y; y < (int32_t)(area.at.y + area.size.y); y++)
                memset(cells + y * size.width + (int32_t)area.at.x, (int)blocks,
                       (size_t)area.size.x);
    }
}

bool open_field_obstacles(Loader *loader, const OpenFieldDef *field, Obstacles *obstacles) {
    if (!is_whole(field->size.at))
        return faults_error(loader->faults, field->size.place, "a map's size is in whole tiles");
    *obstacles = (Obstacles){(int32_t)field->size.at.x, (int32_t)field->size.at.y, NULL};
    uint8_t *cells = ARENA_NEW(loader->arena, uint8_t, obstacles->width * obstacles->height);
    fill_areas(loader, field->water, BLOCKS_FEET, *obstacles, cells);
    fill_areas(loader, field->blocked, BLOCKS_ALL, *obstacles, cells);
    obstacles->blocks = cells;
    return true;
}

typedef struct {
    uint32_t tiles[FIELD_USES][MOST_VARIANTS];
    int32_t counts[FIELD_USES];
} Kit;

static Random random_at(int32_t x, int32_t y, int32_t purpose) {
    return random_branch((Random){(uint64_t)purpose}, (uint64_t)y << 32 | (uint64_t)x);
}

// 0 if the kit has none.
static uint32_t pick(const Kit *kit, FieldUse use, int32_t x, int32_t y) {
    Random random = random_at(x, y, (int32_t)use);
    return kit->tiles[use][random_below(&random, kit->counts[use])];
}

// Smooth noise from 0 to 1, in drifts about `period` tiles across.
static float drift(int32_t x, int32_t y, int32_t period, int32_t purpose) {
    float across = (float)(x % period) / (float)period, down = (float)(y % period) / (float)period;
    float sum = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        Random random = random_at(x / period + corner % 2, y / period + corner / 2, purpose);
        sum += random_between(&random, 0, 1) * (corner % 2 ? across : 1 - across) *
               (corner / 2 ? down : 1 - down);
    }
    return sum;
}

static uint32_t pick_ground(const Kit *kit, int32_t x, int32_t y) {
    for (int32_t patch = kit->counts[FIELD_PATCH] - 1; patch >= 0; patch--) {
        float rarity = 0.6f + 0.14f * (float)patch;
        if (drift(x, y, 5, FIELD_USES + 1 + patch) > rarity) return kit->tiles[FIELD_PATCH][patch];
    }
    return pick(kit, FIELD_GROUND, x, y);
}

static Layer *add_layer(Arena *arena, TileMap *map, bool standing) {
    Layer *layer = &map->layers.items[map->layers.count++];
    *layer = PLAIN_LAYER;
    layer->kind = LAYER_TILES;
    layer->standing = standing;
    layer->cells = ARENA_NEW(arena, uint32_t, map->width * map->height);
    return layer;
}

static void keep_only_backdrops(Arena *arena, TileMap *map, int32_t spare) {
    Layer *old = map->layers.items;
    int32_t old_count = map->layers.count;
    map->parallax_origin =
        tile_map_to_pixels(map, (Vec2){(float)map->width / 2, (float)map->height / 2});
    map->layers.items = ARENA_NEW(arena, Layer, old_count + spare);
    map->layers.count = 0;
    for (int32_t i = 0; i < old_count; i++) {
        if (old[i].kind != LAYER_IMAGE) continue;
        old[i].parallax.y *= min_f(1, BACKDROP_TRAVEL / map->parallax_origin.y);
        map->layers.items[map->layers.count++] = old[i];
    }
}

void open_field_lay_tiles(Arena *arena, const Obstacles *obstacles, TileMap *map) {
    Kit kit = {0};
    for (int32_t number = 1; number < map->tiles.count; number++) {
        FieldUse use = map->tiles.items[number].field_use;
        if (kit.counts[use] < MOST_VARIANTS) kit.tiles[use][kit.counts[use]++] = (uint32_t)number;
    }
    map->width = obstacles->width;
    map->height = obstacles->height;
    keep_only_backdrops(arena, map, 4);
    uint32_t *cliffs = add_layer(arena, map, false)->cells;
    uint32_t *ground = add_layer(arena, map, false)->cells;
    uint32_t *decor = add_layer(arena, map, false)->cells;
    uint32_t *walls = add_layer(arena, map, true)->cells;
    for (int32_t y = 0, cell = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++, cell++) {
            Blocks blocks = obstacles->blocks[cell];
            bool on_rim = x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1;
            Random random = random_at(x, y, FIELD_UNUSED);
            float chance = random_between(&random, 0.25f, 0.95f);
            ground[cell] =
                blocks == BLOCKS_FEET ? pick(&kit, FIELD_WATER, x, y) : pick_ground(&kit, x, y);
            if (on_rim) cliffs[cell] = pick(&kit, FIELD_CLIFF, x, y);
            if (blocks == BLOCKS_ALL) walls[cell] = pick(&kit, FIELD_WALL, x, y);
            if (blocks == BLOCKS_NOTHING && !on_rim && drift(x, y, 3, FIELD_USES) > chance)
                decor[cell] = pick(&kit, FIELD_DECOR, x, y);
        }
    }
    tile_map_merge_terrain(map, arena);
}
