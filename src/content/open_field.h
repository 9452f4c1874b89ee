// A map given only by its size and its walls.
#pragma once

#include "content/json.h"
#include "content/tile_map.h"

bool open_field_obstacles(Loader *loader, const OpenFieldDef *field, Obstacles *obstacles);

// Replaces the tiles and objects of `map`, a kit, with a plateau that has these obstacles.
void open_field_lay_tiles(Arena *arena, const Obstacles *obstacles, TileMap *map);
