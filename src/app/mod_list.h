// The mods that the player has: which are on, in what order, and which of them work.
#pragma once

#include "content/content.h"

#define FIRST_LEVEL "cloud_gate" // which the title shows, so no mod may break it

// It must outlive every list made from it.
typedef struct {
    PathList given;     // on the command line; these come last
    const char *folder; // of mods, or NULL
    const char *order;  // the file that keeps the player's choices, or NULL
} ModSources;

typedef struct {
    Mod mod;
    bool is_on, is_given;
    bool is_copy;       // a zip beside a folder of the same name
    const char *faults; // why it is left out; or NULL
} ListedMod;

typedef struct {
    Arena arena;
    ModSources sources;
    ARRAY(ListedMod) items; // each follows those that it depends on
    ARRAY(Mod) active;
    ARRAY(struct Absent) absent; // choices about mods that are not here now, which are kept
    const char *damage;          // what is wrong with the file of choices; or NULL
} ModList;

// All that are on and can be opened are active.
ModList mod_list_read(ModSources sources);
void mod_list_free(ModList *list);

// Leaves out each that has a fault, alone or with those before it. `scenario` may be NULL.
void mod_list_vet(ModList *list, const char *scenario);

// Returns why it failed, or NULL.
const char *mod_list_save(ModList *list);

// With no list, it asks for the game's own data.
ContentRequest mod_list_request(const ModList *list, const char *scenario);
