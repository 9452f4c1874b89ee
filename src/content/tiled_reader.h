// What the readers of maps and of tilesets share.
#pragma once

#include "base/names.h"
#include "content/tiled.h"

#define NO_TILE ((Tile){.image = NONE, .shadow = NONE, .glow = NONE})
#define MOST_PIXELS 1000000 // of any offset or size

typedef struct {
    Loader *loader;
    TileMap *map;
    NameIndex image_paths;
    ARRAY(FileField) images;
    ARRAY(Tile) tiles;
    ARRAY(TerrainDef) terrains;
    ARRAY(Layer) layers;
} TiledReader;

// The value of a custom property.
Json tiled_property(Json owner, const char *name);

// The number of the image that the value names; NONE if it is missing or empty.
int32_t tiled_image(TiledReader *reader, Json path);

// Leaves each part of `out` alone if its value is missing.
void tiled_pair(TiledReader *reader, Json x, Json y, Vec2 *out);

// Which of the words the value is; 0 if it is missing.
int32_t tiled_choice(TiledReader *reader, Json value, const char *const *words, int32_t count);

// The lamp that a tile's or an object's properties give it.
LampDef tiled_lamp(TiledReader *reader, Json owner);

void tiled_read_tileset(TiledReader *reader, Json entry);
