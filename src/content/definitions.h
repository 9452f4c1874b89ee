// Gathers the sections of many files, and turns each id's layers into one definition: the
// defaults, then what it extends, then each file that names it, in order.
#pragma once

#include "content/fields.h"

typedef struct {
    FieldReader reader;
    ARRAY(struct Entry) entries[SECTION_COUNT];
    ARRAY(struct Patch) patches;
    ARRAY(Json) defaults;
} Gatherer;

// With `scenario_id`, the file's other keys define the scenario of that id.
void definitions_gather(Gatherer *gatherer, Json file, const char *scenario_id);

void definitions_resolve(Gatherer *gatherer, Defs *defs);
void definitions_end(Gatherer *gatherer);
