#include "view/modes/vista.h"

#include "content/tiled.h"
#include "view/backdrop.h"

#define HEIGHT_SHOWN 800.0f // of the backdrop's pixels
#define HORIZON_DROP 110.0f // it shows more sky than a map does, and so blends fewer clouds

static bool is_seen_by_day(const Layer *layer) {
    return layer->kind == LAYER_IMAGE && layer->visible && layer->shown != SHOWN_BY_NIGHT;
}

bool vista_open(Vista *vista, const char *assets, Faults *faults) {
    *vista = (Vista){0};
    Loader loader = {.arena = &vista->arena, .faults = faults};
    FileField file = {.path = arena_format(&vista->arena, "%s/maps/field.tmj", assets)};
    TileMap *map = &vista->map;
    bool loaded = tiled_load(&loader, file, map);
    loader_end(&loader);
    vista->pictures = ARENA_NEW(&vista->arena, Fitted, map->images.count);
    for (int32_t i = 0; loaded && i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (is_seen_by_day(layer) && !vista->pictures[layer->image].image.pixels)
            loaded = fitted_load(&vista->pictures[layer->image], map->images.items[layer->image],
                                 faults);
    }
    return loaded;
}

void vista_close(Vista *vista) {
    for (int32_t i = 0; i < vista->map.images.count; i++)
        fitted_free(&vista->pictures[i]);
    arena_free(&vista->arena);
    *vista = (Vista){0};
}

void vista_forget_textures(Vista *vista) {
    for (int32_t i = 0; i < vista->map.images.count; i++)
        texture_free(&vista->pictures[i].texture);
}

static float nearest_parallax(const TileMap *map) {
    float nearest = 0.001f;
    for (int32_t i = 0; i < map->layers.count; i++)
        if (map->layers.items[i].kind == LAYER_IMAGE)
            nearest = max_f(nearest, map->layers.items[i].parallax.x);
    return nearest;
}

void vista_draw(Vista *vista, Display *display, Rect view, float scrolled, double seconds) {
    float scale = (float)view.height / HEIGHT_SHOWN, nearest = nearest_parallax(&vista->map);
    draw_fill(display, (Rect){0, 0, view.width, view.height}, vista->map.background | 0xFF000000);
    for (int32_t i = 0; i < vista->map.layers.count; i++) {
        Layer layer = vista->map.layers.items[i];
        if (!is_seen_by_day(&layer)) continue;
        layer.offset = vec_scale(vec_add(layer.offset, (Vec2){0, HORIZON_DROP}), scale);
        // What does not loop, such as the sun, would be left behind for good.
        if (layer.repeats) layer.offset.x -= scrolled * layer.parallax.x / nearest;
        layer.parallax = (Vec2){0};
        layer.drift *= scale;
        Texture texture = fitted_texture(&vista->pictures[layer.image], display, scale);
        BackdropPlace place = backdrop_place(&vista->map, &layer, texture.width, view, seconds);
        for (int32_t x = place.x; x < view.width; x += place.period)
            draw_copy(display, texture, texture_bounds(texture), x, place.y,
                      color_faded(UNTINTED, layer.opacity));
    }
}
