// Pictures as they are kept between uses. An indexed PNG stays at one byte a pixel, and is
// recoloured by its palette.
#pragma once

#include "platform/image.h"

// All zeros is no picture.
typedef struct {
    uint32_t *colors; // 256 of them; or, with no indices, one for each pixel
    uint8_t *indices;
    int32_t width, height;
} Artwork;

// `named_at` is blamed if it can't be read.
bool artwork_load(Artwork *artwork, const char *path, Place named_at, Faults *faults);
void artwork_free(Artwork *artwork);

static inline Rect artwork_bounds(const Artwork *artwork) {
    return (Rect){0, 0, artwork->width, artwork->height};
}

// Clear, beyond its edge.
uint32_t artwork_pixel(const Artwork *artwork, int32_t x, int32_t y);

// Changes each colour, wherever in the picture it is.
typedef void Recolor(const void *context, uint32_t *colors, int32_t count);

// A copy of a part, which is clear beyond the picture's edge. `recolor` may be NULL.
Image artwork_cut(const Artwork *artwork, Rect part, Recolor *recolor, const void *context);
