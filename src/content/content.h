// Everything that one scenario needs from the data.
#pragma once

#include "content/definitions.h"
#include "content/mod.h"
#include "content/tile_map.h"

typedef struct {
    Arena arena; // holds all of the rest
    const char *assets;
    Defs defs;
    int32_t mod_count;
    LIST_OF(Clash) clashes;
    const struct Origin *own; // of the files that the user names
    ScenarioDef *scenario;
    bool plays_a_map; // the scenario is made of a Tiled map alone
    Obstacles obstacles;
    TileMap map; // for an open field, empty until content_load_scenery
} Content;

typedef struct {
    const char *root; // it holds data/ and assets/
    const Mod *mods;  // in the order that they apply
    int32_t mod_count;
    const char *scenario; // a file's path, the id of one in the data, or NULL for none
} ContentRequest;

// False on a fault; it reports all that it can. Either way, content_free ends it.
bool content_load(Content *content, ContentRequest request, Faults *faults);

// Makes this the content's scenario, with its map. If `same_map` it keeps the map that it has.
bool content_enter(Content *content, Loader *loader, ScenarioDef *scenario, bool same_map);

// What only a picture needs.
bool content_load_scenery(Content *content, Faults *faults);

// Whether it was first defined in the game's data, and not in the scenario's own file.
bool content_is_stock(const Content *content, DefHead def);

void content_free(Content *content);
