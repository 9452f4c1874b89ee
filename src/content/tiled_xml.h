// Tiled's XML, as the tree that its JSON would give, so that one reader serves both.
#pragma once

#include "content/json.h"

// The root element, with the place of every value. As in JSON, a layer's list of tiles is left
// empty in the tree: they stand in the text just after its place.
Json tiled_xml_load(Loader *loader, FileField file);

// Adds a value that stands at this offset. `key` is NULL in a list. Returns the value.
cJSON *tiled_xml_add(cJSON *parent, const char *key, cJSON *value, int32_t offset);
