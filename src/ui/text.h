// Words of any length, in Latin or Chinese, fitted to the room that they have.
#pragma once

#include "ui/ui.h"

// As ui_text, but no wider than `width`: it is set smaller, and then cut short with an ellipsis.
// Returns the width that it took.
float ui_label(Ui *ui, const char *text, Vec2 at, float width, Align align, TextStyle style);

// Wrapped from the top of the box, and in the same two ways kept from passing its foot. Returns
// the height that it took.
float ui_paragraph(Ui *ui, const char *text, Box box, Align align, TextStyle style);

// What it would take, given no more than `room`.
Vec2 ui_paragraph_size(Ui *ui, const char *text, Vec2 room, TextStyle style);

// The first character, as for a seal.
const char *ui_initial(Ui *ui, const char *text);
