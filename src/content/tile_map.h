// A map as it is drawn: tiles, layers and objects. docs/assets.md gives the meaning of each part.
#pragma once

#include "content/json.h"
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
    int32_t step; // from the animated tile to the one shown
    float ends;   // seconds into the animation
} TileFrame;

// Images are numbers in the map's list of them, or NONE.
typedef struct {
    bool defined;
    int32_t image;
    Rect source;
    Vec2 offset;    // the tileset's
    Vec2 alignment; // the point of the image, 0 to 1, that Tiled puts at an object's position
    bool fits_cell, keeps_shape; // it is scaled to its cell; and never more one way than the other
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
    Json json; // its entry in the tileset, until loader_end
} Tile;

typedef struct {
    int32_t texture;
    float softness, roughness, variation, edge_width;
    uint32_t edge_color, map_color;
    float ripple;
    Vec2 flow;
} TerrainDef;

// A cell is Tiled's global id: a tile's number, or 0, and how it is flipped.
#define CELL_TILE 0x0FFFFFFFu
#define CELL_TRANSPOSED 0x20000000u
#define CELL_UPSIDE_DOWN 0x40000000u
#define CELL_MIRRORED 0x80000000u

// A flip, resizing or turn: where a step of one pixel across a picture leads, and one down it.
typedef struct {
    Vec2 across, down;
} Warp;

#define NO_WARP ((Warp){{1, 0}, {0, 1}})

static inline bool warp_is_none(Warp warp) {
    return warp.across.x == 1 && warp.across.y == 0 && warp.down.x == 0 && warp.down.y == 1;
}

static inline Vec2 warp_apply(Warp warp, Vec2 step) {
    return vec_along(vec_scale(warp.across, step.x), warp.down, step.y);
}

// The size of the box round a warped picture.
Vec2 warp_size(Warp warp, Rect source);
Warp warp_of_cell(uint32_t cell, Vec2 scale);

// A tile where it is drawn, in map pixels.
typedef struct {
    const Tile *tile;
    Vec2 corner, size; // of the box round it
    Vec2 foot;         // the middle of its footprint
    Warp warp;
} PlacedTile;

PlacedTile tile_place(const Tile *tile, Warp warp, Vec2 middle);

typedef enum { MARKER_PLACE, MARKER_SPAWN, MARKER_PATROL, MARKER_DOOR, MARKER_TRIGGER } MarkerKind;

extern const char *const MARKER_NAMES[MARKER_TRIGGER + 1];

// An object that adds to the scenario, or that one of those can point at. Its JSON lasts until
// loader_end.
typedef struct {
    MarkerKind kind;
    int32_t id;
    Json name;
    Json owners[3];       // of its properties, strongest first: itself, its template and its tile
    LIST_OF(Vec2) points; // on the ground: its own spot, or its corners
    bool is_open;         // a polyline
    PlacedTile picture;   // with no tile, unless it is a tile object
} Marker;

typedef enum { LAYER_IMAGE, LAYER_TILES, LAYER_OBJECTS } LayerKind;
typedef enum { PLANE_GROUND, PLANE_BEHIND, PLANE_ABOVE } Plane;
typedef enum { SHOWN_ALWAYS, SHOWN_BY_DAY, SHOWN_BY_NIGHT } Shown;

typedef struct {
    Vec2 at;
    LampDef lamp;
} PlacedLight;

typedef struct {
    LayerKind kind;
    bool visible;
    Plane plane;
    bool standing; // sorted with the fighters, not painted on the ground
    float opacity;
    uint32_t tint;
    Vec2 parallax;
    Vec2 offset; // of an image layer: from the parallax origin

    int32_t image;
    bool repeats, repeats_down;
    float drift;
    Shown shown;

    uint32_t *cells; // row by row
    bool has_terrain;
    LIST_OF(PlacedTile) objects;
    LIST_OF(PlacedLight) lights;
} Layer;

static inline bool layer_is_flat(const Layer *layer) {
    return layer->plane == PLANE_GROUND && !layer->standing;
}

#define PLAIN_LAYER ((Layer){.visible = true, .opacity = 1, .tint = 0xFFFFFFFF, .parallax = {1, 1}})

typedef struct {
    int32_t width, height, tile_width, tile_height;
    bool orthogonal, infinite;
    bool drawn_leftward, drawn_upward; // the render order, if it is orthogonal

    // How Tiled frames it: the map pixel that it counts from, these cells, and every layer's
    // offset.
    Vec2 tiled_origin;
    Rect pictured;
    Vec2 least_offset, most_offset;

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
    const uint32_t *color_keys; // by image: the colour that is clear, or 0
    LIST_OF(Tile) tiles;        // by Tiled's global id
    LIST_OF(TerrainDef) terrains;
    LIST_OF(Layer) layers;
    LIST_OF(Marker) markers;
    uint8_t *terrain_cells; // of all layers together; NULL if there are none
} TileMap;

static inline Vec2 tile_map_to_pixels(const TileMap *map, Vec2 ground) {
    if (map->orthogonal)
        return (Vec2){ground.x * (float)map->tile_width, ground.y * (float)map->tile_height};
    return (Vec2){(ground.x - ground.y) * (float)map->tile_width / 2,
                  (ground.x + ground.y) * (float)map->tile_height / 2};
}

static inline Vec2 tile_map_to_ground(const TileMap *map, Vec2 pixel) {
    float across = pixel.x / (float)map->tile_width, down = pixel.y / (float)map->tile_height;
    return map->orthogonal ? (Vec2){across, down} : (Vec2){down + across, down - across};
}

// How many pixels a circle on the ground reaches to each side, and up and down.
static inline Vec2 tile_map_reach(const TileMap *map, float radius) {
    return vec_scale((Vec2){(float)map->tile_width, (float)map->tile_height},
                     map->orthogonal ? radius : radius * 0.7071f);
}

// Added to a heading on this map, it gives the heading that looks the same on an isometric one.
static inline Angle tile_map_turn(const TileMap *map) {
    return map->orthogonal ? 256 - 32 : 0;
}

static inline const Tile *tile_map_tile(const TileMap *map, uint32_t cell) {
    return &map->tiles.items[cell & CELL_TILE];
}

// In tiles along x and y, as the picture has been flipped, resized and turned.
Vec2 tile_map_footprint(const TileMap *map, PlacedTile placed);

// The tile that an animated one shows at this moment; any other is itself.
const Tile *tile_animate(const Tile *tile, double seconds);

PlacedTile tile_map_place_cell(const TileMap *map, const Layer *layer, int32_t x, int32_t y);

// Fills `terrain_cells` and `has_terrain` from the layers.
void tile_map_merge_terrain(TileMap *map, Arena *arena);

Obstacles tile_map_obstacles(const TileMap *map, Arena *arena);
