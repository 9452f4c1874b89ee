// Every army against every other, as a picture.
#pragma once

#include "app/arena/results.h"

// The text of an SVG file that needs no other.
const char *heat_map_svg(Arena *arena, const Results *results);
