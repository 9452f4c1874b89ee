// Cutting a map's pictures out of their images: flipped, resized, turned, tinted and faded.
#pragma once

#include "content/tile_map.h"
#include "platform/artwork.h"

// Part of an image, and where it lies in map pixels.
typedef struct {
    const Artwork *artwork;
    Rect source;
    Vec2 corner; // of the box round it
    Warp warp;
} Cutting;

typedef struct {
    uint32_t tint;
    float opacity;
} Glaze;

#define NO_GLAZE ((Glaze){0xFFFFFFFF, 1})

// A Recolor, whose context is a Glaze.
void glaze_colors(const void *glaze, uint32_t *colors, int32_t count);

Rect cutting_bounds(Cutting cutting);

// At a map pixel.
uint32_t cutting_color_at(Cutting cutting, int32_t x, int32_t y);

// `part` is in map pixels, and within its bounds. The caller frees the image.
Image cutting_cut(Cutting cutting, Rect part, Glaze glaze);
