#include "view/scenery.h"

#include <stdlib.h>

enum { SLICE_WIDTH = 24, LEAST_FADING_HEIGHT = 120 };

#define FADED_OPACITY 0.42f
#define FADE_SECONDS 0.25f

void scenery_open(Scenery *scenery, const MapArt *art) {
    *scenery = (Scenery){art, NEW(float *, art->map->layers.count)};
    for (int32_t i = 0; i < art->map->layers.count; i++)
        scenery->fades[i] = NEW(float, art->map->layers.items[i].objects.count);
}

void scenery_close(Scenery *scenery) {
    for (int32_t i = 0; scenery->art && i < scenery->art->map->layers.count; i++)
        free(scenery->fades[i]);
    free(scenery->fades);
}

static bool is_sliced(const Tile *tile) {
    return tile->footprint.x > 1 || tile->footprint.y > 1;
}

// Halfway between the footprint's near and far edges in that column. Nobody stands in between, and
// the middle leaves most room for the width of a sprite.
float scenery_depth_at(const TileMap *map, PlacedTile placed, float column) {
    if (!is_sliced(placed.tile)) return placed.foot.y;
    Vec2 size = placed.tile->footprint;
    float across = (column - placed.foot.x) / ((float)map->tile_width / 2); // x - y
    across = clamp_f(across, -(size.x + size.y) / 2, (size.x + size.y) / 2);
    float nearest = min_f(size.x - across, size.y + across); // x + y
    float farthest = max_f(-size.x - across, across - size.y);
    return placed.foot.y + (nearest + farthest) * (float)map->tile_height / 4;
}

typedef struct {
    const MapArt *art;
    Rect view;
    const Silhouette *fighters;
    int32_t fighter_count;
    float seconds, opacity;
    float *fades;
    DepthList *list;
} Listing;

static bool is_solid_at(const MapArt *art, PlacedTile placed, Vec2 point) {
    Rect bounds = placed_bounds(placed);
    if (!rect_holds(bounds, point)) return false;
    const Image *image = &art->images[placed.tile->image];
    int32_t x = floor_i(point.x) - bounds.x + placed.tile->source.x;
    int32_t y = floor_i(point.y) - bounds.y + placed.tile->source.y;
    return x < image->width && y < image->height && image->pixels[y * image->width + x] >> 31;
}

static bool hides_a_fighter(const Listing *listing, PlacedTile placed) {
    // Head, shoulders, chest and hips: across in pixels, and up as a share of its height.
    static const Vec2 SPOTS[] = {{0, 0.9f},  {-10, 0.7f}, {10, 0.7f},
                                 {0, 0.55f}, {-6, 0.35f}, {6, 0.35f}};
    for (int32_t i = 0; i < listing->fighter_count; i++) {
        Silhouette fighter = listing->fighters[i];
        if (fighter.feet.y >= scenery_depth_at(listing->art->map, placed, fighter.feet.x)) continue;
        int32_t hidden = 0;
        for (int32_t spot = 0; spot < COUNT_OF(SPOTS); spot++)
            hidden += is_solid_at(listing->art, placed,
                                  (Vec2){fighter.feet.x + SPOTS[spot].x,
                                         fighter.feet.y - SPOTS[spot].y * fighter.height});
        if (hidden >= 2) return true;
    }
    return false;
}

static void list_tile(void *context, PlacedTile placed, int32_t object) {
    const Listing *listing = context;
    Rect bounds = placed_bounds(placed), source = placed.tile->source;
    if (!rects_meet(bounds, listing->view)) return;
    float opacity = listing->opacity;
    if (object != NONE && bounds.height >= LEAST_FADING_HEIGHT) {
        // It may run past 1, so it stays faded a moment, and doesn't blink as leaves pass by.
        float *fade = &listing->fades[object], change = listing->seconds / FADE_SECONDS;
        *fade = clamp_f(*fade + (hides_a_fighter(listing, placed) ? change : -change), 0, 2.5f);
        opacity *= 1 - min_f(*fade, 1) * (1 - FADED_OPACITY);
    }
    int32_t width = is_sliced(placed.tile) ? SLICE_WIDTH : source.width;
    for (int32_t left = 0; left < source.width; left += width) {
        Rect part = {source.x + left, source.y, min_i(width, source.width - left), source.height};
        float column = (float)(bounds.x + left) + (float)part.width / 2;
        depth_list_add(listing->list,
                       (Upright){
                           .depth = scenery_depth_at(listing->art->map, placed, column),
                           .texture = listing->art->textures[placed.tile->image],
                           .part = part,
                           .x = bounds.x + left,
                           .y = bounds.y,
                           .opacity = opacity,
                       });
    }
}

void scenery_list(Scenery *scenery, Rect view, const Silhouette *fighters, int32_t fighter_count,
                  float seconds, DepthList *list) {
    const TileMap *map = scenery->art->map;
    for (int32_t i = 0; i < map->layers.count; i++) {
        Listing listing = {scenery->art,      view,    fighters,
                           fighter_count,     seconds, map->layers.items[i].opacity,
                           scenery->fades[i], list};
        if (map->layers.items[i].standing)
            map_art_visit(scenery->art, i, view, list_tile, &listing);
    }
}
