// All that lies flat: cliffs, terrain, decals and the scenery's shadows. It is painted in square
// chunks as they near the view, so a frame only copies it, and a map of any size costs the same.
#pragma once

#include "view/map_art.h"
#include "view/terrain_paint.h"
#include "view/water.h"

typedef struct {
    const MapArt *art;
    Display *display;
    Ripples *ripples; // NULL if no water moves
    Terrain terrain;
    TerrainMaterial *materials;
    Image canvas;
    uint8_t *shade;
    ARRAY(struct Chunk) chunks;
} Ground;

// False, with a fault, if its ripples can't be read. Either way, ground_close ends it.
bool ground_open(Ground *ground, const MapArt *art, const char *assets, Faults *faults);
void ground_close(Ground *ground);

// These map pixels in daylight, for a map with no terrain and nothing that glows. The caller frees
// it.
Image ground_picture(Ground *ground, Rect rect);

// Paints what the view needs, and a little ahead; forgets what is far behind.
void ground_prepare(Ground *ground, Rect view);

// Calls `visit` for rectangles of the view that together hold all that the ground does not cover.
void ground_visit_gaps(const Ground *ground, Rect view, void (*visit)(void *context, Rect gap),
                       void *context);

void ground_draw(Ground *ground, Rect view, double seconds);
