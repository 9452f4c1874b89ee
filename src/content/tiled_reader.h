// What the readers of maps, tilesets, cells and objects share.
#pragma once

#include "base/names.h"
#include "content/tiled.h"

#define NO_TILE ((Tile){.image = NONE, .shadow = NONE, .glow = NONE})
#define MOST_PIXELS 1000000 // of any offset or size

enum { MOST_TILES = 250000, MOST_TERRAINS = 255, LARGEST_TILE = 8192 };

// Tiles and all that they number: a tileset's own, or those of a whole map.
typedef struct {
    NameIndex image_names;
    ARRAY(FileField) images;
    ARRAY(uint32_t) color_keys;
    ARRAY(Tile) tiles;
    ARRAY(TerrainDef) terrains;
} TileStock;

// A tileset or a template, which one loader reads only once.
typedef struct TiledFile {
    struct TiledFile *next;
    const char *path;
    Json root;
    const TileStock *tileset; // NULL until it has been read as one
    bool faulty;
} TiledFile;

typedef struct {
    Loader *loader;
    TileMap *map;
    TileStock stock;
    int32_t tiles_read;
    Vec2 origin; // the map pixel from which Tiled counts the places of objects
    ARRAY(Layer) layers;
    int64_t cells_held;
    ARRAY(Marker) markers;
    ARRAY(struct Import {
        const TileStock *tileset;
        int32_t first;
    })
    imports;
} TiledReader;

// All but the tiles.
void tiled_keep_stock(Arena *arena, TileStock *stock);

// JSON or XML, by the ending of its name.
Json tiled_load_file(Loader *loader, FileField file);

// The file that the value names. NULL, with a fault, if it names none.
TiledFile *tiled_shared_file(Loader *loader, Json path);

// The value of a custom property.
Json tiled_property(Json owner, const char *name);

int32_t tiled_add_image(TileStock *stock, Arena *arena, FileField file, uint32_t color_key);

// The number of the image that the value names; NONE if it is missing or empty.
int32_t tiled_image(Loader *loader, TileStock *stock, Json path);

// The same for the "image" of a tileset or layer, with its colour key.
int32_t tiled_keyed_image(Loader *loader, TileStock *stock, Json owner);

// Leaves each part of `out` alone if its value is missing.
void tiled_pair(Loader *loader, Json x, Json y, Vec2 *out);

// Which of the words the value is; 0 if it is missing.
int32_t tiled_choice(Loader *loader, Json value, const char *const *words, int32_t count);

// The lamp that a tile's or an object's properties give it.
LampDef tiled_lamp(Loader *loader, Json owner);

// Adds a tileset's tiles to the map, from the entry's "firstgid" on.
void tileset_import(TiledReader *reader, Json entry);

// The same for one that a template names, unless the map has it. Returns the number of its first.
int32_t tileset_require(TiledReader *reader, Json entry);

// Whether a tileset has this cell's tile; if not, with a fault.
bool tiled_cells_check(TiledReader *reader, uint32_t cell, Place place);

// The cells that the layers of an infinite map take up, in Tiled's numbering.
Rect tiled_cells_extent(Loader *loader, Json layers);

// `extent` is that of the map.
void tiled_cells_read(TiledReader *reader, Json json, Rect extent, Layer *layer);

// Before the tiles are kept: adds the tilesets that only templates name.
void tiled_objects_prepare(TiledReader *reader, Json layers);
void tiled_objects_read(TiledReader *reader, Json json, Layer *layer);
