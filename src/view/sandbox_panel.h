// The sandbox's tools: what to place, the chosen fighter's enums, and the clock.
#pragma once

#include "sim/edits.h"
#include "ui/ui.h"

typedef enum {
    LIST_NONE,
    LIST_ROLE,
    LIST_SIDE,
    LIST_TACTIC,
    LIST_ACTION,
    LIST_MOVEMENT
} SandboxList;

typedef struct {
    int32_t role, faction; // to place
    RoleId chosen;
    SandboxList open;
    int32_t page;
    bool paused, steps; // one tick, on the next frame
} SandboxPanel;

SandboxPanel sandbox_panel_new(const World *world);

// Returns what was asked for on this frame.
Edit sandbox_panel_draw(SandboxPanel *panel, Ui *ui, const World *world);
