#include "platform/home.h"

#include "platform/sdl.h"

const char *home_path(Arena *arena, const char *name) {
    const char *chosen = SDL_getenv("WULIN_HOME");
    if (chosen && chosen[0]) return arena_format(arena, "%s/%s", chosen, name);
    char *usual = SDL_GetPrefPath("", "wulin");
    const char *path = usual ? arena_format(arena, "%s%s", usual, name) : NULL;
    SDL_free(usual);
    return path;
}
