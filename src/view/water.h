// Ripples that run over water, and foam that laps its shores.
#pragma once

#include "content/tile_map.h"
#include "platform/artwork.h"

enum { RIPPLES_WIDTH = 512, RIPPLES_HEIGHT = 256 };

// A seamless pattern. Each row is stored twice over, so that any stretch of it is in one piece.
typedef struct {
    uint8_t phase[RIPPLES_HEIGHT][2 * RIPPLES_WIDTH];    // where in its wave each pixel is
    uint8_t strength[RIPPLES_HEIGHT][2 * RIPPLES_WIDTH]; // of the gleam on the crest
    uint8_t surge[RIPPLES_HEIGHT][2 * RIPPLES_WIDTH];    // when foam arrives
} Ripples;

// The picture's red, green and blue are the phase, the strength and the surge.
Ripples *ripples_new(const Artwork *pattern);

// A square of ground with water in it, at most RIPPLES_WIDTH a side.
typedef struct {
    Rect rect; // in map pixels
    uint32_t *still;
    uint8_t *depths; // 0 on land, to 255 well away from the shore
    uint8_t *kinds;  // of terrain, counted from 1
} Water;

// Paints it as it is at this moment. `gleam` is the colour of light on it.
void water_paint(const Water *water, const Ripples *ripples, const TileMap *map, uint32_t gleam,
                 double seconds, uint32_t *pixels);
