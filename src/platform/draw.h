// Textures, and drawing with them. Colours are 0xAARRGGBB.
//
// On SDL's software renderer a plain copy is about four times as fast as one that is tinted, faded,
// scaled or turned, so the many things on a screen are prepared beforehand and only copied.
#pragma once

#include "platform/display.h"

#define UNTINTED 0xFFFFFFFFu

// All zeros is no texture.
typedef struct {
    struct SDL_Texture *handle;
    int32_t width, height;
} Texture;

Texture texture_new(Display *display, const Image *image);
Texture texture_new_unless_clear(Display *display, const Image *image);
Texture texture_new_target(Display *display, int32_t width, int32_t height);
void texture_update(Texture texture, const Image *image); // of the same size
void texture_free(Texture *texture);

static inline Rect texture_bounds(Texture texture) {
    return (Rect){0, 0, texture.width, texture.height};
}

void draw_copy(Display *display, Texture texture, Rect part, int32_t x, int32_t y, uint32_t tint);

static inline void draw_whole(Display *display, Texture texture, int32_t x, int32_t y) {
    draw_copy(display, texture, texture_bounds(texture), x, y, UNTINTED);
}

void draw_stretched(Display *display, Texture texture, Rect to);

// Turned about its middle, from pointing right to pointing along `direction`.
void draw_turned(Display *display, Texture texture, Rect part, Vec2 middle, Vec2 direction);

void draw_fill(Display *display, Rect rect, uint32_t color);

// NULL returns to the window.
void draw_onto(Display *display, const Texture *target);

// NULL lifts it.
void draw_clip(Display *display, const Rect *rect);
