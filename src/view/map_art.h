// A map's images, loaded only if something on the map uses them.
#pragma once

#include "content/tile_map.h"
#include "platform/draw.h"

typedef struct {
    const TileMap *map;
    Image *images;      // by the map's image numbers
    Texture *textures;  // of backdrops and of things that stand
    int32_t *overhangs; // by layer: how far its tiles and their shadows reach from their cells
} MapArt;

// False, with a fault, if an image can't be used. Either way, map_art_free ends it.
bool map_art_load(MapArt *art, const TileMap *map, Display *display, Faults *faults);
void map_art_free(MapArt *art);

static inline Rect placed_bounds(PlacedTile placed) {
    return (Rect){round_i(placed.corner.x), round_i(placed.corner.y), placed.tile->source.width,
                  placed.tile->source.height};
}

// Calls `visit` for each tile or object of the layer that might touch the rectangle, in the order
// that Tiled draws them. `object` is its number in an object layer, or NONE.
typedef void PlacedVisitor(void *context, PlacedTile placed, int32_t object);
void map_art_visit(const MapArt *art, int32_t layer_number, Rect rect, PlacedVisitor *visit,
                   void *context);
