// Trees, walls and buildings: sliced so that they sort with the fighters from every side, and faded
// while they hide one.
#pragma once

#include "view/depth_list.h"
#include "view/map_art.h"

typedef struct {
    const MapArt *art;
    float **fades; // by layer and object: 0 is solid
} Scenery;

// Where a fighter stands and how tall it is, in map pixels.
typedef struct {
    Vec2 feet;
    float height;
} Silhouette;

void scenery_open(Scenery *scenery, const MapArt *art);
void scenery_close(Scenery *scenery);

// `seconds` is the time since the last frame.
void scenery_list(Scenery *scenery, Rect view, const Silhouette *fighters, int32_t fighter_count,
                  float seconds, DepthList *list);

// The depth at which the upright slice of a tile at this map pixel column is sorted.
float scenery_depth_at(const TileMap *map, PlacedTile placed, float column);
