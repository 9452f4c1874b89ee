#include "view/backdrop.h"

static void draw_layer(const MapArt *art, Display *display, const Camera *camera,
                       const Layer *layer, double seconds) {
    Texture texture = art->textures[layer->image];
    Rect view = camera->view;
    int32_t half_width = view.width / 2, half_height = view.height / 2;
    Vec2 travelled = vec_sub((Vec2){(float)(view.x + half_width), (float)(view.y + half_height)},
                             art->map->parallax_origin);
    // One that does not repeat comes round again, after crossing the widest of views.
    int32_t period = layer->repeats ? texture.width : texture.width + 6000;
    float drifted = (float)fmod(layer->drift * seconds, period);
    int32_t x = half_width + round_i(layer->offset.x - travelled.x * layer->parallax.x + drifted);
    int32_t y = half_height + round_i(layer->offset.y - travelled.y * layer->parallax.y);
    bool loops = layer->repeats || layer->drift != 0;
    if (loops) x -= (divide_down(x + texture.width - 1, period)) * period;
    for (; x < view.width; x += period) {
        draw_copy(display, texture, texture_bounds(texture), x, y,
                  color_faded(UNTINTED, layer->opacity));
        if (!loops) break;
    }
}

void backdrop_draw(const MapArt *art, Display *display, const Camera *camera, double seconds) {
    const TileMap *map = art->map;
    draw_fill(display, (Rect){0, 0, camera->view.width, camera->view.height},
              map->background | 0xFF000000);
    for (const Layer *layer = map->layers.items; layer < map->layers.items + map->layers.count;
         layer++)
        if (layer->kind == LAYER_IMAGE && layer->visible)
            draw_layer(art, display, camera, layer, seconds);
}
