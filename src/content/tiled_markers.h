// A map's spawns, patrols, doors and triggers, read by the same field tables as a scenario's own.
#pragma once

#include "content/tile_map.h"

// Before the scenario is checked. The map's doors come first, and its spawns and triggers last.
void tiled_markers_add(Loader *loader, const Defs *defs, const TileMap *map, ScenarioDef *scenario);

// Where a leader can start on a map that places nobody: at its object "start", or else near its
// middle. It is not given if there is nowhere to stand.
PointField tiled_markers_start(const TileMap *map, const Obstacles *obstacles, Place place);
