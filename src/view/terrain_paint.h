// Blends a layer of terrain tiles into one continuous painting, a chunk at a time.
// Pure pixel work: the same map pixel gets the same colour whichever chunk it falls in.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Pixels are 0xAARRGGBB with straight alpha.
typedef struct {
    const uint32_t *texels; // seamless; alpha holds relief (high parts win at an edge), not opacity
    int width, height;      // powers of two
    float softness;         // half the width of the fade at its edge, in tiles
    float roughness;        // how far relief and noise move the edge, in tiles
    float variation;        // 0 to 1: how much the terrain's wash colours it
    uint32_t edge_color;    // a rim along its edge, such as a pond's bank; alpha is the strength
    float edge_width;       // in tiles
    bool is_water;
} TerrainMaterial;

typedef struct {
    const uint8_t *cells; // row by row: 0 is open sky, n is materials[n - 1]; later ones lie on top
    int width, height;    // in tiles; all beyond is open sky
    int tile_width, tile_height;
    const TerrainMaterial *materials;
    int material_count;
    const uint32_t *wash;        // seamless broad light and colour (0x80 is neutral), or NULL
    int wash_width, wash_height; // powers of two; stretched, so that its period hides the others'
    bool orthogonal;
} Terrain;

typedef struct {
    uint32_t *pixels;
    uint8_t *water_depths; // from 0 at the shore to 255
    uint8_t *water_kinds;  // which terrain the water there is, or 0
} TerrainCanvas;

// Paints the terrain over the canvas, a square of `size` (a multiple of 32) whose top left corner
// is at map pixel (left, top), both multiples of 32 and possibly negative. The ground point (x, y)
// is at map pixel ((x - y) * tile_width / 2, (x + y) * tile_height / 2), or on an orthogonal
// map (x * tile_width, y * tile_height).
void terrain_paint(const Terrain *terrain, int left, int top, int size, TerrainCanvas canvas);
