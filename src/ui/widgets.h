// Menus, captions and paragraphs.
#pragma once

#include "ui/ui.h"

enum { NOTHING_CHOSEN = -1 };

#define MENU_ROW_HEIGHT 54.0f

// A column of buttons, worked by pointer or keys. `top` is the middle of its top edge, and the
// caller keeps `focus`. Returns the one chosen on this frame.
int32_t ui_menu(Ui *ui, const char *const *labels, int32_t count, Vec2 top, int32_t *focus);

// A line of text on a band of ink that fits it.
void ui_caption(Ui *ui, const char *text, Vec2 middle, TextStyle style);

// Wrapped to the width, in Latin or Chinese. `top` is where its first line aligns. Returns its
// height.
float ui_paragraph(Ui *ui, const char *text, Vec2 top, float width, Align align, TextStyle style);

// The same, without drawing it.
float ui_paragraph_height(Ui *ui, const char *text, float width, TextStyle style);

// True when clicked. A label that is too long for it is set smaller.
bool ui_button(Ui *ui, const char *label, Box box, bool lit);

// True when the key that leaves a screen is pressed.
bool ui_goes_back(Ui *ui);

// A dark sheet for small text.
void ui_card(Ui *ui, Box box);

// A sheet of paper over the dimmed window. Returns the middle of the space under its heading.
Vec2 ui_sheet(Ui *ui, const char *heading, uint32_t color, float height);
