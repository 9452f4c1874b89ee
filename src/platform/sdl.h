// For this folder only: no other layer sees SDL.
#pragma once

#include "base/maths.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

struct Display {
    SDL_Window *window;  // or else
    SDL_Surface *canvas; // with no display
    SDL_Renderer *renderer;
    SDL_Cursor *cursors[2];
    uint64_t next_frame; // by SDL's performance counter
};

// For what can fail only by running out of memory.
static inline void *sdl_made(void *made) {
    if (made) return made;
    fprintf(stderr, "wulin: error: %s\n", SDL_GetError());
    exit(1);
}

static inline SDL_Rect sdl_rect(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static inline SDL_Color sdl_color(uint32_t color) {
    return (SDL_Color){(Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color,
                       (Uint8)(color >> 24)};
}
