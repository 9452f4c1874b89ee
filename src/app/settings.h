// What the player has chosen on the Settings screen, and the file that keeps it.
#pragma once

#include "base/faults.h"

typedef struct {
    float music_volume, effects_volume; // 0 to 1
    bool shake, flashes;
} Settings;

#define DEFAULT_SETTINGS ((Settings){0.7f, 0.8f, true, true})

// One setting, for the file and for the screen. It has a `share` or else a `flag`.
typedef struct {
    const char *key, *label, *note;
    float *share;
    bool *flag;
} SettingRow;

enum { SETTING_ROWS = 4 };

SettingRow settings_row(Settings *settings, int32_t number);

// These two give warnings, never errors: no trouble with this file stops the game.

// What is missing or damaged has its default.
Settings settings_load(const char *path, Faults *faults);

// Keys that it does not know stay in the file. A damaged file is first renamed to PATH.damaged.
bool settings_save(Settings settings, const char *path, Faults *faults);
