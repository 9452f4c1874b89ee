// Gathers the sections of many files, and turns each id's layers into one definition: the
// defaults, then what it extends, then each file that names it, in order.
#pragma once

#include "content/fields.h"

// A field that two mods both set. The later has its way.
typedef struct {
    const char *earlier, *later; // the mods' ids
    const char *what;
} Clash;

typedef ARRAY(Clash) Clashes;

typedef struct {
    FieldReader reader;
    ARRAY(struct Entry) entries[SECTION_COUNT];
    ARRAY(struct Patch) patches;
    ARRAY(Json) defaults;
    Clashes clashes; // the caller frees them
} Gatherer;

// Whether it has any key that only a scenario has.
bool definitions_file_is_scenario(Json file);

// With `scenario_id`, the file's other keys define the scenario of that id.
void definitions_gather(Gatherer *gatherer, Json file, const char *scenario_id);

// For a file that is not JSON: what it may have defined is not then reported as unknown too.
void definitions_excuse(Gatherer *gatherer, const char *text);

void definitions_resolve(Gatherer *gatherer, Defs *defs);
void definitions_end(Gatherer *gatherer);
