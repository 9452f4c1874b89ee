// Trees, walls and buildings: sliced so that they sort with the fighters from every side, bent by
// the wind, and faded while they hide a fighter.
#pragma once

#include "view/depth_list.h"
#include "view/map_art.h"

typedef struct {
    const MapArt *art;
    float **fades; // by layer and object: 0 is solid
    int32_t layer_count;
} Scenery;

// Where a fighter stands and how tall it is, in map pixels.
typedef struct {
    Vec2 feet;
    float height;
    bool is_bystander; // no landmark turns to glass for one who idles far from the player
} Silhouette;

void scenery_open(Scenery *scenery, const MapArt *art);
void scenery_close(Scenery *scenery);

// What stands in view at this moment.
typedef struct {
    Rect view;
    const Silhouette *fighters;
    int32_t fighter_count;
    double seconds;
    float since_last; // seconds since the last frame
} Viewing;

void scenery_list(Scenery *scenery, const Viewing *viewing, DepthList *list);

// The glow round each flame in view, which flickers.
void scenery_draw_halos(const Scenery *scenery, Rect view, double seconds);

// The depth at which the upright slice of a tile at this map pixel column is sorted.
float scenery_depth_at(const TileMap *map, PlacedTile placed, float column);
