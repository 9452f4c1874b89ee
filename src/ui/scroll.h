// Paper mounted on brocade between two rollers, which every menu is written on.
#pragma once

#include "ui/ui.h"

#define SCROLL_BORDER 18.0f // the brocade takes this much of the box, along two of its sides
#define SCROLL_ROLLER 22.0f // and each roller this much more, beyond the other two

// With a roller to its left and right. Only the share `unrolled` of its width shows, and it is left
// as the clip, which the caller lifts.
void ui_hand_scroll(Ui *ui, Box box, float unrolled);

// With a roller above and below.
void ui_hanging_scroll(Ui *ui, Box box);
