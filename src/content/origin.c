#include "content/origin.h"

#include "base/files.h"

#include <string.h>

bool origin_may_read(Arena *arena, const Origin *origin, const char *path) {
    if (!origin->mod) return true;
    const char *real = path_real(arena, path);
    return path_within(real, origin->real_mod) || path_within(real, origin->real_assets);
}

// Tiled names the game's tilesets by their place on the modder's machine, which others don't share.
static const char *after_assets(const char *written) {
    const char *rest = written;
    for (const char *at = written; (at = strstr(at, "assets/")); at++)
        if (at == written || at[-1] == '/') rest = at + strlen("assets/");
    return rest;
}

const char *origin_find(Arena *arena, Place place, const char *written, Faults *faults) {
    const Origin *origin = place.source->origin;
    const char *beside = path_beside(arena, place.source->path, written);
    if (!origin) return beside;
    const char *tries[] = {
        beside,
        origin->mod ? path_join(arena, origin->mod_root, written) : beside,
        path_join(arena, origin->assets, after_assets(path_join(arena, "", written))),
    };
    for (int32_t i = 0; i < COUNT_OF(tries); i++) {
        if (!origin_may_read(arena, origin, tries[i]) || !file_exists(tries[i])) continue;
        const char *stock = path_within(path_real(arena, tries[i]), origin->real_assets);
        return stock ? path_join(arena, origin->assets, stock) : tries[i];
    }
    if (origin_may_read(arena, origin, beside)) return beside;
    faults_error(faults, place,
                 "\"%s\" is not in this mod or the game's assets, and a mod may read nothing else",
                 written);
    return NULL;
}

const Origin *origin_of(const Origin *origin, const char *path) {
    return origin && !path_within(path, origin->assets) ? origin : NULL;
}
