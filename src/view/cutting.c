#include "view/cutting.h"

// As in Tiled, the clearer a pixel is, the more it takes of the tint's own colour.
static uint32_t tinted(uint32_t color, uint32_t tint) {
    if (tint == NO_GLAZE.tint) return color;
    uint32_t grey = (color >> 24) * 0x010101;
    return color_multiply(color_multiply(color, 0xFF000000 | grey) + (0xFFFFFF - grey), tint);
}

void glaze_colors(const void *glaze, uint32_t *colors, int32_t count) {
    Glaze even = *(const Glaze *)glaze;
    for (int32_t i = 0; i < count && even.tint != NO_GLAZE.tint; i++)
        colors[i] = tinted(colors[i], even.tint);
    for (int32_t i = 0; i < count && even.opacity < 1; i++)
        colors[i] = color_faded(colors[i], even.opacity);
}

Rect cutting_bounds(Cutting cutting) {
    Vec2 size = warp_size(cutting.warp, cutting.source);
    return (Rect){round_i(cutting.corner.x), round_i(cutting.corner.y), round_i(size.x),
                  round_i(size.y)};
}

// From the four pixels round the spot, by their alphas, or clear pixels would bleed into the edges.
static uint32_t sample(const Cutting *cutting, Vec2 at, uint32_t tint) {
    Rect source = cutting->source;
    if (at.x < 0 || at.y < 0 || at.x > (float)source.width || at.y > (float)source.height) return 0;
    at = (Vec2){clamp_f(at.x - 0.5f, 0, (float)source.width - 1),
                clamp_f(at.y - 0.5f, 0, (float)source.height - 1)};
    int32_t x = (int32_t)at.x, y = (int32_t)at.y;
    Vec2 past = {at.x - (float)x, at.y - (float)y};
    if (past.x == 0 && past.y == 0)
        return tinted(artwork_pixel(cutting->artwork, source.x + x, source.y + y), tint);
    float sums[3] = {0}, alpha = 0;
    for (int32_t i = 0; i < 4; i++) {
        uint32_t color = tinted(
            artwork_pixel(cutting->artwork, source.x + x + i % 2, source.y + y + i / 2), tint);
        float weight =
            (i % 2 ? past.x : 1 - past.x) * (i / 2 ? past.y : 1 - past.y) * (float)(color >> 24);
        alpha += weight;
        for (int32_t channel = 0; channel < 3; channel++)
            sums[channel] += weight * (float)(color >> 8 * channel & 255);
    }
    uint32_t color = (uint32_t)round_i(alpha) << 24;
    for (int32_t channel = 0; channel < 3 && alpha > 0; channel++)
        color |= (uint32_t)round_i(sums[channel] / alpha) << 8 * channel;
    return color;
}

static Warp undone(Warp warp) {
    float scale = 1 / vec_cross(warp.across, warp.down);
    return (Warp){{warp.down.y * scale, -warp.across.y * scale},
                  {-warp.down.x * scale, warp.across.x * scale}};
}

// The spot of the source that the middle of this map pixel shows.
static Vec2 spot_under(const Cutting *cutting, int32_t x, int32_t y) {
    Vec2 off = vec_along(vec_sub((Vec2){(float)x + 0.5f, (float)y + 0.5f}, cutting->corner),
                         warp_size(cutting->warp, cutting->source), -0.5f);
    return vec_along(warp_apply(undone(cutting->warp), off), warp_size(NO_WARP, cutting->source),
                     0.5f);
}

uint32_t cutting_color_at(Cutting cutting, int32_t x, int32_t y) {
    return sample(&cutting, spot_under(&cutting, x, y), NO_GLAZE.tint);
}

Image cutting_cut(Cutting cutting, Rect part, Glaze glaze) {
    if (warp_is_none(cutting.warp)) {
        part.x += cutting.source.x - round_i(cutting.corner.x);
        part.y += cutting.source.y - round_i(cutting.corner.y);
        return artwork_cut(cutting.artwork, part, glaze_colors, &glaze);
    }
    Warp back = undone(cutting.warp);
    Vec2 first = spot_under(&cutting, part.x, part.y);
    Image image = image_new(part.width, part.height);
    for (int32_t y = 0; y < part.height; y++)
        for (int32_t x = 0; x < part.width; x++)
            image.pixels[y * image.width + x] = sample(
                &cutting, vec_add(first, warp_apply(back, (Vec2){(float)x, (float)y})), glaze.tint);
    glaze_colors(&(Glaze){NO_GLAZE.tint, glaze.opacity}, image.pixels, image.width * image.height);
    return image;
}
