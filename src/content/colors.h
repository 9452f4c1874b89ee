// Colours as people write them. All are 0xAARRGGBB.
#pragma once

#include "content/json.h"

// "#rrggbb", Tiled's "#aarrggbb", or a name such as "red".
bool color_parse(const char *text, uint32_t *out);

// A missing value leaves `out` alone.
bool color_read(Loader *loader, Json value, uint32_t *out);

// For a faction that gives none: the colour that its id names, or else the next of a set.
uint32_t color_for_faction(const char *id, int32_t number);
