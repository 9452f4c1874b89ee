// Pictures in main memory.
#pragma once

#include "base/faults.h"
#include "base/files.h"
#include "base/maths.h"

// Pixels are 0xAARRGGBB, row by row, with no padding. All zeros is no image.
typedef struct {
    uint32_t *pixels;
    int32_t width, height;
    struct SDL_Surface *surface;
} Image;

typedef enum { COVERS_NOTHING, COVERS_PART, COVERS_ALL } Coverage;

Image image_new(int32_t width, int32_t height); // clear
Image image_copy(const Image *image);
Image image_scaled(const Image *image, int32_t width, int32_t height);
void image_free(Image *image);

// `named_at` is blamed if it can't be read.
bool image_load(Image *image, const char *path, Place named_at, Faults *faults);
bool image_decode(Image *image, FileContents contents, const char *path, Place named_at,
                  Faults *faults);
bool image_save(const Image *image, const char *path, Faults *faults);

Coverage image_coverage(const Image *image);

// Over any target that it fits inside, rounding as Tiled does.
void image_lay(Image *target, const Image *source, int32_t x, int32_t y, float opacity);

// Over a target that is opaque or premultiplied.
void image_blend(Image *target, const Image *source, Rect part, int32_t x, int32_t y);
void image_premultiply(Image *image);
void image_unpremultiply(Image *image);

// Takes over a surface of any format.
Image image_adopt(struct SDL_Surface *surface);

// `share` of the way from one colour to another, in every channel.
static inline uint32_t color_mix(uint32_t from, uint32_t to, float share) {
    uint32_t weight = (uint32_t)(share * 256), mask = 0x00FF00FF;
    uint32_t low = (from & mask) * (256 - weight) + (to & mask) * weight;
    uint32_t high = (from >> 8 & mask) * (256 - weight) + (to >> 8 & mask) * weight;
    return (low >> 8 & mask) | (high & ~mask);
}

static inline uint32_t color_multiply(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int32_t shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

static inline uint32_t color_faded(uint32_t color, float opacity) {
    return (uint32_t)((float)(color >> 24) * clamp_f(opacity, 0, 1)) << 24 | (color & 0xFFFFFF);
}
