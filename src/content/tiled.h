// Tiled's maps, in JSON or XML. Keys that the game has no use for are Tiled's own, and are passed
// over.
#pragma once

#include "content/json.h"
#include "content/tile_map.h"

// The map points into what the loader has read before, so it must have kept the same arena.
bool tiled_load(Loader *loader, FileField file, TileMap *map);
