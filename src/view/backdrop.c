#include "view/backdrop.h"

#include "view/moving_tiles.h"

// A layer is drawn in patches, of which the clear cost nothing and the opaque are only copied.
enum { PATCH_WIDTH = 128, PATCH_HEIGHT = 48, WIDEST_VIEW = 6000, NEVER = 1 << 28 };

BackdropPlace backdrop_place(const TileMap *map, const Layer *layer, int32_t width, Rect view,
                             double seconds) {
    int32_t half_width = view.width / 2, half_height = view.height / 2;
    Vec2 travelled = vec_sub(rect_middle(view), map->parallax_origin);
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
    Glaze glaze;
} Patch;

static void color_patch(const void *context, uint32_t *colors, int32_t count) {
    const Patch *patch = context;
    glaze_colors(&patch->glaze, colors, count);
    light_colors(&patch->light, colors, count);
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

static void draw_image_layer(const MapArt *art, const Layer *layer, Rect view, Rect gap,
                             double seconds) {
    Patch patch = {.artwork = &art->artworks[layer->image],
                   .light = layer->shown == SHOWN_ALWAYS ? art->lighting.sky : DAYLIGHT,
                   .glaze = map_art_glaze(art, layer)};
    BackdropPlace place = backdrop_place(art->map, layer, patch.artwork->width, view, seconds);
    int32_t pitch = layer->repeats_down ? patch.artwork->height : NEVER;
    if (layer->repeats_down) place.y += divide_down(gap.y - place.y, pitch) * pitch;
    for (int32_t y = place.y; y < gap.y + gap.height; y += pitch)
        for (int32_t x = place.x; x < view.width; x += place.period)
            draw_patches(art->stamps, patch, x, y, gap);
}

static void draw_plane(const MapArt *art, Plane plane, Rect view, Rect gap, double seconds) {
    for (int32_t i = 0; i < art->map->layers.count; i++) {
        const Layer *layer = &art->map->layers.items[i];
        if (layer->plane != plane || map_art_opacity(art, layer) == 0) continue;
        if (layer->kind == LAYER_IMAGE)
            draw_image_layer(art, layer, view, gap, seconds);
        else
            moving_tiles_scroll(art, i, view, gap, seconds);
    }
}

void backdrop_draw(const MapArt *art, Rect view, Rect gap, double seconds) {
    uint32_t background = art->map->background | 0xFF000000;
    light_colors(&art->lighting.sky, &background, 1);
    draw_fill(art->stamps->display, gap, background);
    draw_plane(art, PLANE_BEHIND, view, gap, seconds);
}

void backdrop_draw_above(const MapArt *art, Rect view, double seconds) {
    draw_plane(art, PLANE_ABOVE, view, (Rect){0, 0, view.width, view.height}, seconds);
}
