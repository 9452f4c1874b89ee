#include "view/scenery.h"

#include <stdlib.h>

enum { SLICE_WIDTH = 24, LEAST_FADING_HEIGHT = 90, FADE_STEPS = 5 };
enum { HALO_RADIUS = 44, HALO_STEPS = 16 };

#define FADED_OPACITY 0.34f
#define FADE_SECONDS 0.25f

void scenery_open(Scenery *scenery, const MapArt *art) {
    *scenery = (Scenery){art, NEW(float *, art->map->layers.count), art->map->layers.count};
    for (int32_t i = 0; i < art->map->layers.count; i++)
        scenery->fades[i] = NEW(float, art->map->layers.items[i].objects.count);
}

void scenery_close(Scenery *scenery) {
    for (int32_t i = 0; i < scenery->layer_count; i++)
        free(scenery->fades[i]);
    free(scenery->fades);
}

static bool is_sliced(const TileMap *map, PlacedTile placed) {
    Vec2 size =
        warp_is_none(placed.warp) ? placed.tile->footprint : tile_map_footprint(map, placed);
    return !map->orthogonal && (size.x > 1 || size.y > 1);
}

// Halfway between the footprint's near and far edges in that column. Nobody stands in between, and
// the middle leaves most room for the width of a sprite.
float scenery_depth_at(const TileMap *map, PlacedTile placed, float column) {
    if (!is_sliced(map, placed)) return placed.foot.y;
    Vec2 size = tile_map_footprint(map, placed);
    float across = (column - placed.foot.x) / ((float)map->tile_width / 2); // x - y
    across = clamp_f(across, -(size.x + size.y) / 2, (size.x + size.y) / 2);
    float nearest = min_f(size.x - across, size.y + across); // x + y
    float farthest = max_f(-size.x - across, across - size.y);
    return placed.foot.y + (nearest + farthest) * (float)map->tile_height / 4;
}

typedef struct {
    const MapArt *art;
    const Viewing *viewing;
    Glaze glaze;
    float *fades;
    DepthList *list;
} Listing;

static bool is_solid_at(const MapArt *art, PlacedTile placed, Vec2 point) {
    return rect_holds(placed_bounds(placed), point) &&
           cutting_color_at(map_art_picture(art, placed), floor_i(point.x), floor_i(point.y)) >> 31;
}

static bool hides_a_fighter(const Listing *listing, PlacedTile placed) {
    // Head, shoulders, chest and hips: across in pixels, and up as a share of its height.
    static const Vec2 SPOTS[] = {{0, 0.9f},  {-10, 0.7f}, {10, 0.7f},
                                 {0, 0.55f}, {-6, 0.35f}, {6, 0.35f}};
    Rect bounds = placed_bounds(placed);
    for (int32_t i = 0; i < listing->viewing->fighter_count; i++) {
        Silhouette fighter = listing->viewing->fighters[i];
        if (fighter.is_bystander) continue;
        if (fighter.feet.x < (float)bounds.x || fighter.feet.x > (float)(bounds.x + bounds.width) ||
            fighter.feet.y < (float)bounds.y)
            continue;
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

// From -1 to 1. Gusts cross the map from the right, as the weather does.
static float wind_at(Vec2 pixel, double seconds) {
    double gust = seconds * 1.1 + pixel.x * 0.006;
    return (float)(0.65 * sin(gust) + 0.35 * sin(seconds * 2.3 + pixel.x * 0.05 + pixel.y * 0.09));
}

static void list_tile(void *context, PlacedTile placed, int32_t object) {
    const Listing *listing = context;
    const Viewing *viewing = listing->viewing;
    Rect bounds = placed_bounds(placed);
    if (!rects_meet(rect_grown(bounds, round_i(placed.tile->sway)), viewing->view)) return;
    Glaze glaze = listing->glaze;
    if (object != NONE && bounds.height >= LEAST_FADING_HEIGHT) {
        // It may run past 1, so it stays faded a moment, and doesn't blink as leaves pass by.
        float *fade = &listing->fades[object], change = viewing->since_last / FADE_SECONDS;
        *fade = clamp_f(*fade + (hides_a_fighter(listing, placed) ? change : -change), 0, 2.5f);
        glaze.opacity *=
            1 - (float)round_i(min_f(*fade, 1) * FADE_STEPS) / FADE_STEPS * (1 - FADED_OPACITY);
    }
    Upright upright = {.texture = map_art_stamp(listing->art, placed, glaze,
                                                viewing->seconds + placed_phase(placed, object)),
                       .y = bounds.y};
    if (placed.tile->sway > 0)
        upright.bend = placed.tile->sway * wind_at(placed.foot, viewing->seconds);
    int32_t whole = upright.texture.width,
            width = is_sliced(listing->art->map, placed) ? SLICE_WIDTH : whole;
    for (int32_t left = 0; left < whole; left += width) {
        upright.part = (Rect){left, 0, min_i(width, whole - left), upright.texture.height};
        upright.x = bounds.x + left;
        upright.depth = scenery_depth_at(listing->art->map, placed,
                                         (float)upright.x + (float)upright.part.width / 2);
        depth_list_add(listing->list, upright);
    }
}

void scenery_list(Scenery *scenery, const Viewing *viewing, DepthList *list) {
    const TileMap *map = scenery->art->map;
    for (int32_t i = 0; i < map->layers.count; i++) {
        Listing listing = {scenery->art, viewing,
                           map_art_glaze(scenery->art, &map->layers.items[i]), scenery->fades[i],
                           list};
        if (map->layers.items[i].standing && map->layers.items[i].plane == PLANE_GROUND)
            map_art_visit(scenery->art, i, viewing->view, list_tile, &listing);
    }
}

static Texture halo_stamp(Stamps *stamps, uint32_t color) {
    uint64_t key = stamps_key(&color, sizeof color);
    Texture texture;
    if (stamps_find(stamps, key, &texture)) return texture;
    Image image = image_new(2 * HALO_RADIUS, 2 * HALO_RADIUS);
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            Vec2 off = {(float)x + 0.5f - HALO_RADIUS, (float)y + 0.5f - HALO_RADIUS};
            float near = max_f(1 - vec_length(off) / HALO_RADIUS, 0);
            image.pixels[y * image.width + x] = color_faded(color, near * near);
        }
    }
    return stamps_add(stamps, key, &image);
}

void scenery_draw_halos(const Scenery *scenery, Rect view, double seconds) {
    const Lighting *lighting = &scenery->art->lighting;
    Stamps *stamps = scenery->art->stamps;
    for (int32_t i = 0; i < lighting->in_view.count; i++) {
        const Lamp *lamp = &lighting->in_view.items[i];
        if (!lamp->has_flame) continue;
        float strength = lighting->darkness * (0.5f + 0.12f * wind_at(lamp->flame, seconds * 5));
        uint32_t color = color_faded(lamp->color | 0xFF000000,
                                     (float)round_i(strength * HALO_STEPS) / HALO_STEPS);
        draw_whole(stamps->display, halo_stamp(stamps, color),
                   round_i(lamp->flame.x) - HALO_RADIUS - view.x,
                   round_i(lamp->flame.y) - HALO_RADIUS - view.y);
    }
}
