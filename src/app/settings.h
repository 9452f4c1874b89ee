// What the player has chosen on the Settings screen.
#pragma once

#include <stdbool.h>

typedef struct {
    float music_volume, effects_volume; // 0 to 1
    bool shake, flashes;
} Settings;

#define DEFAULT_SETTINGS ((Settings){0.7f, 0.8f, true, true})
