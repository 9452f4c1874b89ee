// The Mods screen: turns them on and off, orders them, and shows their faults and clashes.
#pragma once

#include "app/mod_list.h"
#include "ui/ui.h"

typedef enum { MODS_UNCHANGED, MODS_CHANGED, MODS_LEFT } ModsOutcome;

// After a change the caller saves the list and loads the data again. The caller keeps `focus`.
ModsOutcome mods_screen_frame(ModList *list, const Content *content, Ui *ui, int32_t *focus);
