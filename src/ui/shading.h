// For this folder only: the materials that plates, rings and scrolls are painted with.
#pragma once

#include "ui/ui.h"

#define SHADOW_REACH 7.0f // units
#define EDGE_INK 0xFF14111Cu

// `cover` is how much of the pixel the top one covers: in effect, pixels inside its edge plus half.
uint32_t shade_over(uint32_t under, uint32_t top, float cover);

// For a shape that this pixel is so many units outside.
uint32_t shade_shadow(float outside);

// Gold leaf, with bands of sheen running across it. `at` is in units.
uint32_t shade_gilt(Vec2 at);

// Mottled, and yellowed toward an edge that is so many units away. It repeats along x.
#define PAPER_PERIOD 210.0f
uint32_t shade_paper(Vec2 at, float from_edge);

// How much of a pixel a line covers, given the pixels from its middle and its width in pixels.
static inline float shade_line(float off, float width) {
    return min_f(width / 2 + 0.5f - fabsf(off), width);
}

// Draws it over the box and this many units round it.
void shade_box(Ui *ui, Shader *shader, const void *traits, size_t size, Box box, float margin);

static inline float shade_margin(float scale, float margin) {
    return (float)round_i(margin * scale);
}
