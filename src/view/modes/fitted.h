// A picture that is scaled once for the window, so that drawing it is a plain copy.
#pragma once

#include "platform/draw.h"
#include "sim/defs.h"

// All zeros is none.
typedef struct {
    Image image;
    Texture texture;
} Fitted;

// False, with a fault, if it can't be read.
bool fitted_load(Fitted *fitted, FileField file, Faults *faults);
void fitted_free(Fitted *fitted);

// It is made anew whenever the scale changes, or it has been freed.
Texture fitted_texture(Fitted *fitted, Display *display, float scale);

// With its middle on a pixel.
void fitted_draw(Fitted *fitted, Display *display, Vec2 middle, float scale);
