// A map as it is drawn: tiles, layers and objects. docs/assets.md gives the meaning of each part.
#pragma once

#include "sim/defs.h"
#include "sim/nav/nav_grid.h"

typedef enum {
    FIELD_UNUSED,
    FIELD_GROUND,
    FIELD_PATCH,
    FIELD_WATER,
    FIELD_WALL,
    FIELD_CLIFF,
    FIELD_DECOR,
    FIELD_USES
} FieldUse;

// A pool of light. Its radius is in tiles, or 0 for none.
typedef struct {
    uint32_t color;
    float radius;
    Vec2 offset; // of the flame from the foot, in pixels
} LampDef;

typedef struct {
    int32_t tile;
    float ends; // seconds into the animation
} TileFrame;

// Images are numbers in the map's list of them, or NONE.
typedef struct {
    bool defined;
    int32_t image;
    Rect source;
    Vec2 offset;    // the tileset's
    Vec2 alignment; // the point of the image, 0 to 1, that Tiled puts at an object's position
    Vec2 anchor;
    bool has_anchor;
    Vec2 footprint;
    Blocks blocks;
    int32_t shadow;
    Vec2 shadow_offset;
    int32_t glow;
    LampDef lamp;
    float sway;
    LIST_OF(TileFrame) animation;
    uint8_t terrain; // its number in the map's terrains, plus one
    uint32_t map_color;
    FieldUse field_use;
} Tile;

typedef struct {
    int32_t texture;
    float softness, roughness, variation, edge_width;
    uint32_t edge_color, map_color;
    float ripple;
    Vec2 flow;
} TerrainDef;

// A tile where it is drawn, in map pixels.
typedef struct {
    const Tile *tile;
    Vec2 corner; // top left
    Vec2 foot;   // the middle of its footprint
} PlacedTile;

typedef enum { LAYER_IMAGE, LAYER_TILES, LAYER_OBJECTS } LayerKind;
typedef enum { SHOWN_ALWAYS, SHOWN_BY_DAY, SHOWN_BY_NIGHT } Shown;

typedef struct {
    Vec2 at;
    LampDef lamp;
} PlacedLight;

typedef struct {
    LayerKind kind;
    bool visible;
    bool standing; // sorted with the fighters, not painted on the ground
    float opacity;
    Vec2 offset; // of an image layer: from the parallax origin

    int32_t image;
    Vec2 parallax;
    bool repeats;
    float drift;
    Shown shown;

    int32_t *cells; // tile numbers, row by row; 0 is empty
    bool has_terrain;
    LIST_OF(PlacedTile) objects;
    LIST_OF(PlacedLight) lights;
} Layer;

typedef struct {
    int32_t width, height, tile_width, tile_height;
    uint32_t background;
    Vec2 parallax_origin;
    float wake_range;
    int32_t wash;
    FileField music, ambience;
    float hour;
    uint32_t light;        // in place of the hour's, or 0
    NameField weather_ids; // as written, with commas between
    WeathersField weather;
    LIST_OF(FileField) images;
    LIST_OF(Tile) tiles; // by Tiled's global id
    LIST_OF(TerrainDef) terrains;
    LIST_OF(Layer) layers;
    uint8_t *terrain_cells; // of all layers together; NULL if there are none
} TileMap;

static inline Vec2 tile_map_to_pixels(const TileMap *map, Vec2 ground) {
    return (Vec2){(ground.x - ground.y) * (float)map->tile_width / 2,
                  (ground.x + ground.y) * (float)map->tile_height / 2};
}

static inline Vec2 tile_map_to_ground(const TileMap *map, Vec2 pixel) {
    float across = pixel.x / (float)map->tile_width, down = pixel.y / (float)map->tile_height;
    return (Vec2){down + across, down - across};
}

// The tile that an animated one shows at this moment; any other is itself.
const Tile *tile_map_animate(const TileMap *map, const Tile *tile, double seconds);

PlacedTile tile_map_place_cell(const TileMap *map, const Layer *layer, int32_t x, int32_t y);

// Fills `terrain_cells` and `has_terrain` from the layers.
void tile_map_merge_terrain(TileMap *map, Arena *arena);

Obstacles tile_map_obstacles(const TileMap *map, Arena *arena);
