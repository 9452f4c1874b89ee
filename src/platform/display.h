// The window, or a picture in memory that stands in for it.
#pragma once

#include "platform/image.h"

typedef struct Display Display;

typedef enum { CURSOR_PLAIN, CURSOR_ATTACK } Cursor;

// NULL, with a fault, if there is no display. The icon and cursors come from `assets`.
Display *display_open_window(int32_t width, int32_t height, const char *assets, Faults *faults);
Display *display_open_canvas(int32_t width, int32_t height);
void display_close(Display *display);

// In pixels, which on a dense display are smaller than the window's points.
Rect display_bounds(const Display *display);

void display_set_cursor(Display *display, Cursor cursor);
void display_toggle_fullscreen(Display *display);
void display_present(Display *display);

// Sleeps out the rest of the refresh period, where presenting did not wait for it.
void display_pace(Display *display);

Image display_capture(Display *display);

// Since some moment in the past.
double display_seconds(void);
