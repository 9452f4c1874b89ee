// Everything that one scenario needs from the data.
#pragma once

#include "content/tile_map.h"
#include "sim/defs.h"

typedef struct {
    Arena arena; // holds all of the rest
    const char *assets;
    Defs defs;
    ScenarioDef *scenario;
    Obstacles obstacles;
    TileMap map; // for an open field, empty until content_load_scenery
} Content;

// Reads `root`/data. `scenario` is a file's path, or the id of one in the data. False on a fault.
// Either way, content_free ends it.
bool content_load(Content *content, const char *root, const char *scenario, Faults *faults);

// What only a picture needs.
bool content_load_scenery(Content *content, Faults *faults);

// Whether it was first defined in the game's data, and not in the scenario's own file.
bool content_is_stock(const Content *content, DefHead def);

void content_free(Content *content);
