#include "content/tile_map.h"

const Tile *tile_map_animate(const TileMap *map, const Tile *tile, double seconds) {
    if (tile->animation.count == 0) return tile;
    const TileFrame *frame = tile->animation.items, *last = frame + tile->animation.count - 1;
    for (double into = fmod(fabs(seconds), last->ends); frame < last && into >= frame->ends;)
        frame++;
    return &map->tiles.items[frame->tile];
}

PlacedTile tile_map_place_cell(const TileMap *map, const Layer *layer, int32_t x, int32_t y) {
    const Tile *tile = &map->tiles.items[layer->cells[y * map->width + x]];
    Vec2 middle = tile_map_to_pixels(map, (Vec2){(float)x + 0.5f, (float)y + 0.5f});
    middle = vec_add(middle, layer->offset);
    Vec2 corner = {middle.x - (float)map->tile_width / 2,
                   middle.y + (float)map->tile_height / 2 - (float)tile->source.height};
    corner = vec_add(corner, tile->offset);
    return (PlacedTile){tile, corner, tile->has_anchor ? vec_add(corner, tile->anchor) : middle};
}

void tile_map_merge_terrain(TileMap *map, Arena *arena) {
    map->terrain_cells = NULL;
    for (Layer *layer = map->layers.items; layer < map->layers.items + map->layers.count; layer++) {
        if (layer->kind != LAYER_TILES || !layer->visible) continue;
        for (int32_t cell = 0; cell < map->width * map->height; cell++) {
            uint8_t terrain = map->tiles.items[layer->cells[cell]].terrain;
            if (!terrain) continue;
            if (!map->terrain_cells) {
                map->terrain_cells = ARENA_NEW(arena, uint8_t, map->width * map->height);
                layer->has_terrain = true;
            }
            map->terrain_cells[cell] = terrain;
        }
    }
}

static void block_cell(uint8_t *cell, Blocks blocks) {
    if (blocks > *cell) *cell = (uint8_t)blocks;
}

static void block_footprint(const TileMap *map, PlacedTile placed, uint8_t *blocks) {
    if (placed.tile->blocks == BLOCKS_NOTHING) return;
    Vec2 middle = tile_map_to_ground(map, placed.foot);
    Vec2 least = vec_along(middle, placed.tile->footprint, -0.5f);
    Vec2 most = vec_along(middle, placed.tile->footprint, 0.5f);
    for (int32_t y = max_i(round_i(least.y), 0); y < min_i(round_i(most.y), map->height); y++)
        for (int32_t x = max_i(round_i(least.x), 0); x < min_i(round_i(most.x), map->width); x++)
            block_cell(&blocks[y * map->width + x], placed.tile->blocks);
}

// Without terrain, any flat tile is ground.
static bool has_ground(const TileMap *map, int32_t cell) {
    if (map->terrain_cells) return map->terrain_cells[cell];
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (layer->kind == LAYER_TILES && !layer->standing && layer->cells[cell]) return true;
    }
    return false;
}

Obstacles tile_map_obstacles(const TileMap *map, Arena *arena) {
    int32_t cells = map->width * map->height;
    uint8_t *blocks = ARENA_NEW(arena, uint8_t, cells);
    for (int32_t cell = 0; cell < cells; cell++)
        blocks[cell] = has_ground(map, cell) ? BLOCKS_NOTHING : BLOCKS_FEET;
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        for (int32_t cell = 0; layer->kind == LAYER_TILES && cell < cells; cell++) {
            const Tile *tile = &map->tiles.items[layer->cells[cell]];
            if (tile->has_anchor)
                block_footprint(
                    map, tile_map_place_cell(map, layer, cell % map->width, cell / map->width),
                    blocks);
            else
                block_cell(&blocks[cell], tile->blocks);
        }
        for (int32_t object = 0; object < layer->objects.count; object++)
            block_footprint(map, layer->objects.items[object], blocks);
    }
    return (Obstacles){map->width, map->height, blocks};
}
