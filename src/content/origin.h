// Where a file came from, and so which files it may name.
#pragma once

#include "base/faults.h"

// A Source with none is the game's own, and what it names is taken as it stands. The `real` paths
// have no links in them.
typedef struct Origin {
    const char *assets, *real_assets;
    const char *mod;      // its id; NULL for a file that the user named, which may name any other
    const char *mod_root; // where its paths are looked for, after beside the file
    const char *real_mod;
} Origin;

bool origin_may_read(Arena *arena, const Origin *origin, const char *path);

// The file that `written` names at this place: beside that file, or at the top of its mod, or among
// the game's assets. If there is none, it is the first of those. NULL, with a fault, if the place
// may not name it.
const char *origin_find(Arena *arena, Place place, const char *written, Faults *faults);

// For a file that `origin` has named.
const Origin *origin_of(const Origin *origin, const char *path);
