// The folder for the player's own files.
#pragma once

#include "base/memory.h"

// The path of a file in WULIN_HOME, or else in the system's folder for the game. NULL if there is
// neither.
const char *home_path(Arena *arena, const char *name);
