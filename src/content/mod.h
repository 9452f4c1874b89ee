// One mod: a folder, a zip or a single file, and what its manifest says of it.
#pragma once

#include "base/files.h"
#include "content/json.h"

#define MOD_MANIFEST "mod.json"

typedef struct {
    NameField mod;
    const char *version; // the least that will do, or NULL
} Dependency;

typedef struct {
    const char *path;
    const char *id;   // the name of its file or folder, without ".zip" or ".json"
    const char *root; // past any top folder that holds all the rest
    const char *name, *version, *author, *about; // each but the name may be NULL
    LIST_OF(Dependency) dependencies;
} Mod;

extern const char *const MANIFEST_KEYS[5];

// Whether a file or folder of this name could be one.
bool mod_may_be(const char *path);

// It has its id and name even if there is a fault.
Mod mod_open(Loader *loader, const char *path);

// Whether this is its id or its name.
bool mod_is_called(const Mod *mod, const char *name);

// Reports each dependency that none of the earlier mods meets.
void mod_check_dependencies(const Mod *mod, const Mod *earlier, int32_t count, Faults *faults);

// The paths of its JSON files, in order.
void mod_list_files(Arena *arena, const Mod *mod, PathList *paths);

// Whether it was written by Tiled, Aseprite or `wulin schema`, and so holds no sections.
bool mod_file_is_foreign(Json file);
