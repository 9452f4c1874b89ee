// A map's light and its images, which are loaded only if something on the map uses them.
#pragma once

#include "platform/stamps.h"
#include "view/cutting.h"
#include "view/lighting.h"

typedef struct {
    int32_t overhang; // how far its tiles and their shadows reach from their cells
    bool has_animation;
} LayerArt;

typedef struct {
    const TileMap *map;
    Stamps *stamps;
    Lighting lighting;
    Artwork *artworks; // by the map's image numbers
    Image *seamless;   // likewise: the textures of terrains, and the wash
    LayerArt *layers;
    int32_t image_count; // so that it can be freed after its map
} MapArt;

// False, with a fault, if an image can't be used. Either way, map_art_free ends it.
bool map_art_load(MapArt *art, const TileMap *map, Stamps *stamps, Faults *faults);
void map_art_free(MapArt *art);

// At the map's hour; 0 if it is hidden.
float map_art_opacity(const MapArt *art, const Layer *layer);

static inline Glaze map_art_glaze(const MapArt *art, const Layer *layer) {
    return (Glaze){layer->tint, map_art_opacity(art, layer)};
}

// The tile as it is at this moment, in the light where it stands. It lasts for this frame.
Texture map_art_stamp(const MapArt *art, PlacedTile placed, Glaze glaze, double seconds);

// The parts of a placed tile. It must have the one asked for.
Cutting map_art_picture(const MapArt *art, PlacedTile placed);
Cutting map_art_glow(const MapArt *art, PlacedTile placed);
Cutting map_art_shadow(const MapArt *art, PlacedTile placed);

static inline Rect placed_bounds(PlacedTile placed) {
    return (Rect){round_i(placed.corner.x), round_i(placed.corner.y), round_i(placed.size.x),
                  round_i(placed.size.y)};
}

// Seconds. Objects keep time of their own, or a row of banners would wave as one; cells keep in
// step, so that their edges meet.
static inline float placed_phase(PlacedTile placed, int32_t object) {
    return object == NONE ? 0 : fabsf(placed.foot.x * 0.37f + placed.foot.y);
}

// Calls `visit` for each tile or object of the layer that might touch the rectangle, in the order
// that Tiled draws them. `object` is its number in an object layer, or NONE.
typedef void PlacedVisitor(void *context, PlacedTile placed, int32_t object);
void map_art_visit(const MapArt *art, int32_t layer_number, Rect rect, PlacedVisitor *visit,
                   void *context);
