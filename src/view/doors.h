// Doors as they open and shut: a map's own picture fades, and any other is a gate that sinks.
#pragma once

#include "sim/world.h"
#include "view/depth_list.h"
#include "view/map_art.h"

// `now` is in game seconds.
void doors_list(const MapArt *art, const World *world, Rect view, double now, DepthList *list);
