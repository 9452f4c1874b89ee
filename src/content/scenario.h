// What a scenario's fields must mean together.
#pragma once

#include "content/json.h"
#include "sim/nav/nav_grid.h"

// Puts the leader at the head of the spawns, the script in time order, and finds who is named.
void scenario_check(Loader *loader, const Defs *defs, ScenarioDef *scenario);

// Cuts the spawns' areas to the map, once its size is known.
void scenario_fit_map(Loader *loader, ScenarioDef *scenario, const Obstacles *obstacles);

// Cuts an area to the map. False, with a fault, if none of it is on the map.
bool scenario_fit_area(Loader *loader, AreaField *area, int32_t width, int32_t height);
