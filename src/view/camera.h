// Which part of the map the window shows.
#pragma once

#include "content/tile_map.h"

typedef struct {
    Vec2 centre; // in map pixels
    Rect view;   // whole map pixels, so that the art is never resampled as it scrolls
    float zoom;  // window pixels a map pixel
} Camera;

// Eases toward `focus`, over `seconds` of real time.
void camera_follow(Camera *camera, Vec2 focus, float seconds);

// Sets the view for this window. `steady` is a point that must not tremble by a pixel as both move.
void camera_frame(Camera *camera, Rect window, Vec2 steady);

static inline Vec2 camera_from_window(const Camera *camera, Vec2 pixel) {
    return vec_along((Vec2){(float)camera->view.x, (float)camera->view.y}, pixel, 1 / camera->zoom);
}

static inline Vec2 camera_to_window(const Camera *camera, Vec2 map_pixel) {
    return vec_scale(vec_sub(map_pixel, (Vec2){(float)camera->view.x, (float)camera->view.y}),
                     camera->zoom);
}

// The cells whose tiles could touch the rectangle, row by row of the screen, in the order
// that Tiled draws them.
typedef struct {
    const TileMap *map;
    int32_t depth, last_depth;         // x + y
    int32_t first_across, last_across; // x - y
    Rect cells;                        // instead of those, on an orthogonal map
    int32_t walked;
    int32_t x, y;
} CellWalk;

// `overhang` is how far a tile's image can reach from the middle of its cell.
CellWalk cell_walk(const TileMap *map, Rect rect, int32_t overhang);
bool cell_walk_next(CellWalk *walk);
