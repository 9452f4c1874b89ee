#include "view/camera.h"

#define FOLLOW_RATE 5.0f  // it closes this many times the gap a second
#define TALLEST_VIEW 900  // map pixels; a taller window zooms in,
#define SHORTEST_VIEW 560 // and a shorter one zooms out

void camera_follow(Camera *camera, Vec2 focus, float seconds) {
    camera->centre = vec_mix(camera->centre, focus, 1 - expf(-FOLLOW_RATE * seconds));
}

void camera_frame(Camera *camera, Rect window, Vec2 steady) {
    float height = (float)window.height;
    camera->zoom = height < SHORTEST_VIEW ? max_f(height / SHORTEST_VIEW, 0.5f)
                                          : max_f(ceilf(4 * height / TALLEST_VIEW) / 4, 1);
    Rect *view = &camera->view;
    view->width = (int32_t)ceilf((float)window.width / camera->zoom);
    view->height = (int32_t)ceilf(height / camera->zoom);
    view->x = round_i(steady.x) - round_i(steady.x - camera->centre.x) - view->width / 2;
    view->y = round_i(steady.y) - round_i(steady.y - camera->centre.y) - view->height / 2;
}

CellWalk cell_walk(const TileMap *map, Rect rect, int32_t overhang) {
    if (map->orthogonal) {
        Rect near = rect_grown(rect, overhang), cells;
        cells.x = divide_down(near.x, map->tile_width);
        cells.y = divide_down(near.y, map->tile_height);
        cells.width = divide_down(near.x + near.width, map->tile_width) + 1 - cells.x;
        cells.height = divide_down(near.y + near.height, map->tile_height) + 1 - cells.y;
        return (CellWalk){map, .cells = rect_overlap(cells, (Rect){0, 0, map->width, map->height})};
    }
    CellWalk walk = {
        .map = map,
        .depth = max_i(divide_down(2 * (rect.y - overhang), map->tile_height) - 1, 0) - 1,
        .last_depth = min_i(divide_down(2 * (rect.y + rect.height + overhang), map->tile_height),
                            map->width + map->height - 2),
        .first_across = divide_down(2 * (rect.x - overhang), map->tile_width),
        .last_across = divide_down(2 * (rect.x + rect.width + overhang), map->tile_width) + 1,
    };
    return walk;
}

static bool next_in_rows(CellWalk *walk) {
    Rect cells = walk->cells;
    if (cells.width <= 0 || walk->walked / cells.width >= cells.height) return false;
    int32_t column = walk->walked % cells.width, row = walk->walked / cells.width;
    walk->walked++;
    walk->x = cells.x + (walk->map->drawn_leftward ? cells.width - 1 - column : column);
    walk->y = cells.y + (walk->map->drawn_upward ? cells.height - 1 - row : row);
    return true;
}

bool cell_walk_next(CellWalk *walk) {
    if (walk->map->orthogonal) return next_in_rows(walk);
    walk->x++;
    walk->y--;
    while (walk->y < 0 || walk->x >= walk->map->width || walk->x - walk->y > walk->last_across) {
        if (++walk->depth > walk->last_depth) return false;
        walk->x = max_i(divide_down(walk->depth + walk->first_across, 2),
                        max_i(walk->depth - walk->map->height + 1, 0));
        walk->y = walk->depth - walk->x;
    }
    return true;
}
