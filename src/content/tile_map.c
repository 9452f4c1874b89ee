#include "content/tile_map.h"

#include <string.h>

const char *const MARKER_NAMES[] = {"place", "spawn", "patrol", "door", "trigger"};

const Tile *tile_animate(const Tile *tile, double seconds) {
    if (tile->animation.count == 0) return tile;
    const TileFrame *frame = tile->animation.items, *last = frame + tile->animation.count - 1;
    for (double into = fmod(fabs(seconds), last->ends); frame < last && into >= frame->ends;)
        frame++;
    return tile + frame->step;
}

Vec2 warp_size(Warp warp, Rect source) {
    float width = (float)source.width, height = (float)source.height;
    return (Vec2){fabsf(warp.across.x) * width + fabsf(warp.down.x) * height,
                  fabsf(warp.across.y) * width + fabsf(warp.down.y) * height};
}

Warp warp_of_cell(uint32_t cell, Vec2 scale) {
    float x = cell & CELL_MIRRORED ? -1 : 1, y = cell & CELL_UPSIDE_DOWN ? -1 : 1;
    return cell & CELL_TRANSPOSED ? (Warp){{0, y * scale.x}, {x * scale.y, 0}}
                                  : (Warp){{x * scale.x, 0}, {0, y * scale.y}};
}

PlacedTile tile_place(const Tile *tile, Warp warp, Vec2 middle) {
    Vec2 size = warp_size(warp, tile->source);
    Vec2 anchor = vec_along(tile->anchor, warp_size(NO_WARP, tile->source), -0.5f);
    return (PlacedTile){tile, vec_along(middle, size, -0.5f), size,
                        vec_add(middle, warp_apply(warp, anchor)), warp};
}

Vec2 tile_map_footprint(const TileMap *map, PlacedTile placed) {
    Warp warp = placed.warp;
    Vec2 size = placed.tile->footprint;
    if (map->orthogonal)
        return (Vec2){fabsf(warp.across.x) * size.x + fabsf(warp.down.x) * size.y,
                      fabsf(warp.across.y) * size.x + fabsf(warp.down.y) * size.y};
    // An isometric picture's height is not on the ground, and its mirror image swaps x and y.
    if (vec_cross(warp.across, warp.down) < 0) size = (Vec2){size.y, size.x};
    return vec_scale(size, vec_length(warp.across));
}

PlacedTile tile_map_place_cell(const TileMap *map, const Layer *layer, int32_t x, int32_t y) {
    uint32_t cell = layer->cells[y * map->width + x];
    const Tile *tile = tile_map_tile(map, cell);
    Vec2 grid = {(float)map->tile_width, (float)map->tile_height}, scale = {1, 1};
    Vec2 middle = tile_map_to_pixels(map, (Vec2){(float)x + 0.5f, (float)y + 0.5f});
    middle = vec_add(middle, layer->offset);
    if (tile->fits_cell && tile->source.width > 0)
        scale = (Vec2){grid.x / (float)tile->source.width, grid.y / (float)tile->source.height};
    if (tile->keeps_shape) scale.x = scale.y = min_f(scale.x, scale.y);
    Warp warp = warp_of_cell(cell, scale);
    // Its bottom left corner is the cell's.
    Vec2 excess = tile->fits_cell ? (Vec2){0} : vec_sub(warp_size(warp, tile->source), grid);
    Vec2 shift = {excess.x / 2 + tile->offset.x * scale.x, tile->offset.y * scale.y - excess.y / 2};
    PlacedTile placed = tile_place(tile, warp, vec_add(middle, shift));
    if (!tile->has_anchor) placed.foot = middle;
    return placed;
}

void tile_map_merge_terrain(TileMap *map, Arena *arena) {
    map->terrain_cells = NULL;
    for (Layer *layer = map->layers.items; layer < map->layers.items + map->layers.count; layer++) {
        if (layer->kind != LAYER_TILES || !layer->visible || layer->plane != PLANE_GROUND) continue;
        for (int32_t cell = 0; cell < map->width * map->height; cell++) {
            uint8_t terrain = tile_map_tile(map, layer->cells[cell])->terrain;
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
    Vec2 size = tile_map_footprint(map, placed);
    Vec2 least = vec_along(middle, size, -0.5f), most = vec_along(middle, size, 0.5f);
    for (int32_t y = max_i(round_i(least.y), 0); y < min_i(round_i(most.y), map->height); y++)
        for (int32_t x = max_i(round_i(least.x), 0); x < min_i(round_i(most.x), map->width); x++)
            block_cell(&blocks[y * map->width + x], placed.tile->blocks);
}

// Without terrain, any flat tile is ground.
static bool has_ground(const TileMap *map, int32_t cell) {
    if (map->terrain_cells) return map->terrain_cells[cell];
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (layer->cells && layer_is_flat(layer) && layer->cells[cell]) return true;
    }
    return false;
}

// One that does not, such as a painting in an image layer, is ground all over.
static bool shows_flat_tiles(const TileMap *map) {
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (!layer->cells || !layer->visible || !layer_is_flat(layer)) continue;
        for (int32_t cell = 0; cell < map->width * map->height; cell++)
            if (layer->cells[cell]) return true;
    }
    return map->terrain_cells != NULL;
}

Obstacles tile_map_obstacles(const TileMap *map, Arena *arena) {
    int32_t cells = map->width * map->height;
    uint8_t *blocks = ARENA_NEW(arena, uint8_t, cells);
    for (int32_t cell = 0; cell < cells; cell++)
        blocks[cell] = has_ground(map, cell) ? BLOCKS_NOTHING : BLOCKS_FEET;
    if (!shows_flat_tiles(map)) memset(blocks, BLOCKS_NOTHING, (size_t)cells);
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (layer->plane != PLANE_GROUND) continue;
        for (int32_t cell = 0; layer->kind == LAYER_TILES && cell < cells; cell++) {
            const Tile *tile = tile_map_tile(map, layer->cells[cell]);
            if (tile->blocks == BLOCKS_NOTHING) continue;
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
