#include "view/modes/enlarge.h"

#define MOST_STEEPNESS 1.3f // more would turn slopes into stairs

// Catmull-Rom weights, for a spot this share of the way between the middle two of four pixels.
static void weigh(float t, float *weights) {
    weights[0] = t * (t * (2 - t) - 1) / 2;
    weights[1] = (t * t * (3 * t - 5) + 2) / 2;
    weights[2] = t * (t * (4 - 3 * t) + 1) / 2;
    weights[3] = t * t * (t - 1) / 2;
}

static uint32_t pixel_at(const Image *image, int32_t x, int32_t y) {
    bool is_inside = x >= 0 && y >= 0 && x < image->width && y < image->height;
    return is_inside ? image->pixels[y * image->width + x] : 0;
}

// A cubic curve, made steeper between the four nearest pixels and never let past them. So an edge
// stays narrow, and has no halo.
static uint32_t sample(const Image *image, Vec2 at, float steepness) {
    int32_t x = floor_i(at.x), y = floor_i(at.y);
    uint32_t near[16], color = 0;
    for (int32_t i = 0; i < 16; i++)
        near[i] = pixel_at(image, x + i % 4 - 1, y + i / 4 - 1);
    if (near[5] == near[6] && near[5] == near[9] && near[5] == near[10]) return near[5];
    float across[4], down[4];
    weigh(at.x - (float)x, across);
    weigh(at.y - (float)y, down);
    for (int32_t shift = 0; shift < 32; shift += 8) {
        float values[16], value = 0;
        for (int32_t i = 0; i < 16; i++) {
            values[i] = (float)(near[i] >> shift & 255);
            value += values[i] * across[i % 4] * down[i / 4];
        }
        float least = min_f(min_f(values[5], values[6]), min_f(values[9], values[10]));
        float most = max_f(max_f(values[5], values[6]), max_f(values[9], values[10]));
        float middle = (least + most) / 2;
        color |= (uint32_t)clamp_f(middle + (value - middle) * steepness, least, most) << shift;
    }
    return color;
}

Image enlarge(Image *image, float zoom) {
    int32_t width = round_i((float)image->width * zoom),
            height = round_i((float)image->height * zoom);
    Image large = zoom > 1 ? image_new(width, height) : image_scaled(image, width, height);
    if (zoom > 1) {
        float steepness = min_f(0.7f + 0.3f * zoom, MOST_STEEPNESS);
        image_premultiply(image);
        for (int32_t y = 0; y < height; y++)
            for (int32_t x = 0; x < width; x++)
                large.pixels[y * width + x] = sample(
                    image, (Vec2){((float)x + 0.5f) / zoom - 0.5f, ((float)y + 0.5f) / zoom - 0.5f},
                    steepness);
        image_unpremultiply(&large);
    }
    image_free(image);
    return large;
}
