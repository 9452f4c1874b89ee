#include "view/moving_tiles.h"

typedef struct {
    const MapArt *art;
    int32_t layer;
    Rect view, within; // in the layer's pixels
    double seconds;
    float beyond; // only tiles whose feet are below this row
} Pass;

static void draw_tile(void *context, PlacedTile placed, int32_t object) {
    const Pass *pass = context;
    Rect bounds = placed_bounds(placed), part = rect_overlap(bounds, pass->within);
    if (part.width <= 0 || part.height <= 0) return;
    Glaze glaze = map_art_glaze(pass->art, &pass->art->map->layers.items[pass->layer]);
    draw_copy(pass->art->stamps->display,
              map_art_stamp(pass->art, placed, glaze, pass->seconds + placed_phase(placed, object)),
              (Rect){part.x - bounds.x, part.y - bounds.y, part.width, part.height},
              part.x - pass->view.x, part.y - pass->view.y, UNTINTED);
}

static void draw_if_in_front(void *context, PlacedTile placed, int32_t object) {
    if (placed.tile->animation.count == 0 && placed.foot.y > ((const Pass *)context)->beyond)
        draw_tile(context, placed, object);
}

// A cell is covered again by what lies over it, as water is by a bridge.
static void draw_if_animated(void *context, PlacedTile placed, int32_t object) {
    if (placed.tile->animation.count == 0) return;
    draw_tile(context, placed, object);
    Pass over = *(const Pass *)context;
    over.within = rect_overlap(placed_bounds(placed), over.within);
    if (object != NONE || over.within.width <= 0 || over.within.height <= 0) return;
    const TileMap *map = over.art->map;
    for (over.beyond = placed.foot.y; over.layer < map->layers.count;
         over.layer++, over.beyond = -INFINITY)
        if (layer_is_flat(&map->layers.items[over.layer]))
            map_art_visit(over.art, over.layer, over.within, draw_if_in_front, &over);
}

void moving_tiles_animate(const MapArt *art, Rect view, double seconds) {
    for (int32_t i = 0; i < art->map->layers.count; i++)
        if (layer_is_flat(&art->map->layers.items[i]) && art->layers[i].has_animation)
            map_art_visit(art, i, view, draw_if_animated, &(Pass){art, i, view, view, seconds, 0});
}

void moving_tiles_scroll(const MapArt *art, int32_t layer, Rect view, Rect gap, double seconds) {
    Vec2 parallax = art->map->layers.items[layer].parallax;
    Vec2 travelled = vec_sub(rect_middle(view), art->map->parallax_origin);
    view.x += round_i(travelled.x * (parallax.x - 1));
    view.y += round_i(travelled.y * (parallax.y - 1));
    Rect within = {view.x + gap.x, view.y + gap.y, gap.width, gap.height};
    map_art_visit(art, layer, within, draw_tile, &(Pass){art, layer, view, within, seconds, 0});
}
