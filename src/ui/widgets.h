// Menus, buttons, sliders and the ornaments round them.
#pragma once

#include "ui/plates.h"
#include "ui/scroll.h"
#include "ui/text.h"

enum { NOTHING_CHOSEN = -1 };

#define MENU_ROW_HEIGHT 48.0f
#define MENU_WIDTH 280.0f

// Moves the focus among `count` things by two keys, wrapping round.
void ui_move_focus(Ui *ui, int32_t *focus, int32_t count, Button back, Button forward);

// A pointer that comes onto the box gives the focus to `number`. True if it clicks there.
bool ui_offer(Ui *ui, Box box, int32_t number, int32_t *focus);

// True when the key that chooses, or the one that leaves a screen, is pressed.
bool ui_confirms(Ui *ui);
bool ui_goes_back(Ui *ui);

// A line of a menu on paper. The focus is a stroke of cinnabar under it.
void ui_menu_row(Ui *ui, const char *label, Box box, int32_t size, bool focused);

// A column of those, worked by pointer or keys. `top` is the middle of its top edge, and the caller
// keeps `focus`. Returns the one chosen on this frame.
int32_t ui_menu(Ui *ui, const char *const *labels, int32_t count, Vec2 top, int32_t *focus);

// True when clicked.
bool ui_button(Ui *ui, const char *label, Box box, Plate plate);

// A share from 0 to 1, in tenths by the keys while it is `focused`. The caller keeps `is_dragged`.
void ui_slider(Ui *ui, Box box, float *value, bool focused, bool *is_dragged);

// Only shows whether it is on.
void ui_switch(Ui *ui, Box box, bool on);

// A line of text on a cartouche that fits it, no wider than `width`.
void ui_caption(Ui *ui, const char *text, Vec2 middle, float width, TextStyle style);

// The cap of a key, aligned as text is. Returns its width.
float ui_key(Ui *ui, const char *name, Vec2 at, Align align);

// One character in a stamp of cinnabar.
void ui_seal(Ui *ui, const char *character, Vec2 middle, float size);

// A gold cloud on each side of a gap this wide.
void ui_clouds(Ui *ui, Vec2 middle, float gap, float height);

// A thin line with a lozenge in its middle.
void ui_rule(Ui *ui, Vec2 middle, float width, uint32_t color);

// Darkens all that has been drawn.
void ui_dim(Ui *ui);

// A scroll in the middle of the dimmed window, with a heading. Returns the space under that.
Box ui_sheet(Ui *ui, const char *heading, uint32_t color, float width, float height);
