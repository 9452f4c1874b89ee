#include "view/backdrop.h"

// A layer is drawn in patches, of which the clear cost nothing and the opaque are only copied.
enum { PATCH_WIDTH = 128, PATCH_HEIGHT = 48, WIDEST_VIEW = 6000, NEVER = 1 << 28 };

BackdropPlace backdrop_place(const TileMap *map, const Layer *layer, int32_t width, Rect view,
                             double seconds) {
    int32_t half_width = view.width / 2, half_height = view.height / 2;
    Vec2 travelled = vec_sub((Vec2){(float)(view.x + half_width), (float)(view.y + half_height)},
                             map->parallax_origin);
    // One that drifts but does not repeat comes round again, after crossing the view.
    int32_t period = layer->repeats ? width : layer->drift != 0 ? width + WIDEST_VIEW : NEVER;
    float drifted = (float)fmod(layer->drift * seconds, period);
    int32_t x = half_width + round_i(layer->offset.x - travelled.x * layer->parallax.x + drifted);
    int32_t y = half_height + round_i(layer->offset.y - travelled.y * layer->parallax.y);
    return (BackdropPlace){x - divide_down(x + width - 1, period) * period, y, period};
}

typedef struct {
    const Artwork *artwork;
    Rect part;
    Light light;
    float opacity, unused;
} Patch;

static void color_patch(const void *context, uint32_t *colors, int32_t count) {
    const Patch *patch = context;
    light_colors(&patch->light, colors, count);
    for (int32_t i = 0; i < count && patch->opacity < 1; i++)
        colors[i] = color_faded(colors[i], patch->opacity);
}

static void draw_patches(Stamps *stamps, Patch patch, int32_t left, int32_t top, Rect gap) {
    Rect whole = artwork_bounds(patch.artwork);
    Rect shown = rect_overlap(whole, (Rect){gap.x - left, gap.y - top, gap.width, gap.height});
    if (shown.width <= 0 || shown.height <= 0) return;
    for (int32_t y = shown.y - shown.y % PATCH_HEIGHT; y < shown.y + shown.height;
         y += PATCH_HEIGHT) {
        for (int32_t x = shown.x - shown.x % PATCH_WIDTH; x < shown.x + shown.width;
             x += PATCH_WIDTH) {
            patch.part = rect_overlap(whole, (Rect){x, y, PATCH_WIDTH, PATCH_HEIGHT});
            uint64_t key = stamps_key(&patch, sizeof patch);
            Texture texture;
            if (!stamps_find(stamps, key, &texture)) {
                Image image = artwork_cut(patch.artwork, patch.part, color_patch, &patch);
                texture = stamps_add(stamps, key, &image);
            }
            draw_whole(stamps->display, texture, left + x, top + y);
        }
    }
}

void backdrop_draw(const MapArt *art, Rect view, Rect gap, double seconds) {
    const TileMap *map = art->map;
    uint32_t background = map->background | 0xFF000000;
    light_colors(&art->lighting.sky, &background, 1);
    draw_fill(art->stamps->display, gap, background);
    for (const Layer *layer = map->layers.items; layer < map->layers.items + map->layers.count;
         layer++) {
        if (layer->kind != LAYER_IMAGE || map_art_opacity(art, layer) == 0) continue;
        Patch patch = {.artwork = &art->artworks[layer->image],
                       .light = layer->shown == SHOWN_ALWAYS ? art->lighting.sky : DAYLIGHT,
                       .opacity = map_art_opacity(art, layer)};
        BackdropPlace place = backdrop_place(map, layer, patch.artwork->width, view, seconds);
        for (int32_t x = place.x; x < view.width; x += place.period)
            draw_patches(art->stamps, patch, x, place.y, gap);
    }
}
