// The leader's skills along the foot of the screen, with Insight's eye beside them.
#pragma once

#include "sim/world.h"
#include "ui/ui.h"

// All zeros is an empty one.
typedef struct {
    Picture icons[MOST_SKILLS];
    int32_t count;
} SkillBar;

// False, with a fault, if an icon can't be read.
bool skill_bar_open(SkillBar *bar, Ui *ui, const World *world, Faults *faults);

// Returns the button that a click on it stands for, or BUTTON_COUNT.
Button skill_bar_draw(const SkillBar *bar, Ui *ui, const World *world, bool insight);
