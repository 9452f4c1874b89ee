// Finds the faults that loading the data does not: in maps, sheets, pictures and spawns.
#pragma once

#include "content/content.h"

typedef enum {
    CHECKUP_ALL,
    CHECKUP_USERS, // only what a mod or a scenario file has a hand in
} CheckupScope;

// The content need not have loaded without faults. Its scenario and map are left as any.
// The user's own images are decoded; the game's need only be there.
void checkup_content(Content *content, CheckupScope scope, Faults *faults);

// A Tiled map by itself.
void checkup_map(Content *content, const char *path, Faults *faults);
