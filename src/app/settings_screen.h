// The Settings screen. A change holds at once, and is saved as soon as it is complete.
#pragma once

#include "app/settings.h"
#include "ui/ui.h"

// All zeros is one that saves nothing.
typedef struct {
    const char *path;
    bool is_dragged[SETTING_ROWS];
    bool is_unsaved, save_failed;
} SettingsScreen;

// False when the player leaves. The caller keeps `focus`.
bool settings_screen_frame(SettingsScreen *screen, Settings *settings, Ui *ui, int32_t *focus);
