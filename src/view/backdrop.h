// The layers behind the land, or above it: each scrolls at its own rate, and may loop and drift.
#pragma once

#include "view/camera.h"
#include "view/map_art.h"

// Where a layer's picture lies in the view, and how far apart its repeats are.
typedef struct {
    int32_t x, y, period;
} BackdropPlace;

BackdropPlace backdrop_place(const TileMap *map, const Layer *layer, int32_t width, Rect view,
                             double seconds);

// Fills `gap`, which is in the view's own pixels. It may draw beyond it.
void backdrop_draw(const MapArt *art, Rect view, Rect gap, double seconds);
void backdrop_draw_above(const MapArt *art, Rect view, double seconds);
