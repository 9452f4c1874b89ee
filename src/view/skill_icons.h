// The icons of skills and of what they leave behind, and what a skill does, in words.
#pragma once

#include "sim/defs.h"
#include "ui/ui.h"

// Its own, or else the stock one for its kind. NO_PICTURE, with a fault, if it can't be read.
Picture skill_icons_load(Ui *ui, const SkillDef *skill, Faults *faults);

// A file of assets/ui/skills, by its name.
void skill_icons_draw_stock(Ui *ui, const char *name, Box box);
void skill_icons_draw_status(Ui *ui, Status status, Box box);

// The round face of an icon, inside its rim.
Box skill_icons_face(Box icon);

// Such as "36 damage · stuns for 2 s", in the hands of this role. It lasts for the frame.
const char *skill_icons_summary(Ui *ui, const SkillDef *skill, const RoleDef *user);
