// Flat tiles that can't be painted into the ground once and for all, so are drawn on every frame.
#pragma once

#include "view/map_art.h"

// The animated tiles of the ground's layers.
void moving_tiles_animate(const MapArt *art, Rect view, double seconds);

// A layer with parallax. `gap` is the part of the view to fill, in its own pixels.
void moving_tiles_scroll(const MapArt *art, int32_t layer, Rect view, Rect gap, double seconds);
