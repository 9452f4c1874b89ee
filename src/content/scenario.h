// What a scenario's fields must mean together.
#pragma once

#include "content/json.h"
#include "sim/nav/nav_grid.h"

// Lists are copied before they are changed: a scenario shares them with any that extend it. The
// copy has room for so many more items before and after its own.
#define SCENARIO_COPY_LIST(arena, list, before, after)                                          \
    ((list).items = scenario_copy_list(arena, (list).items, (list).count, sizeof *(list).items, \
                                       before, after))
void *scenario_copy_list(Arena *arena, const void *items, int32_t count, size_t size,
                         int32_t before, int32_t after);

// Puts the leader at the head of the spawns, the script in time order, and finds who is named.
void scenario_check(Loader *loader, const Defs *defs, ScenarioDef *scenario);

// Cuts the areas of spawns, doors and triggers to the map, once its size is known.
void scenario_fit_map(Loader *loader, ScenarioDef *scenario, const Obstacles *obstacles);

// Cuts an area to the map. False, with a fault, if none of it is on the map.
bool scenario_fit_area(Loader *loader, AreaField *area, int32_t width, int32_t height);
