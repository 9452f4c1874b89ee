// One typeface, at any size.
#pragma once

#include "platform/image.h"

typedef struct Font Font;

typedef struct {
    int32_t size; // in pixels
    uint32_t color;
    bool bold;
    bool outlined; // in ink, to stand out on any ground
} TextStyle;

// NULL, with a fault, if it can't be read. It borrows the path. If that names a "-Regular" face
// and a heavier one lies beside it, it takes that one.
Font *font_open(const char *path, Faults *faults);
void font_close(Font *font);

// One line.
Image font_render(Font *font, const char *text, TextStyle style);
int32_t font_measure(Font *font, const char *text, TextStyle style);
