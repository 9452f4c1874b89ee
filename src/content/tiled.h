// Maps in Tiled's JSON. Keys that the game has no use for are Tiled's own, and are passed over.
#pragma once

#include "content/json.h"
#include "content/tile_map.h"

bool tiled_load(Loader *loader, FileField file, TileMap *map);
