// Draws a trial's scene into memory, with no interface over it.
#pragma once

#include "trial.h"

#include "view/scene.h"

enum { STAGE_WIDTH = 800, STAGE_HEIGHT = 600 };

// There is one at a time. NULL if a picture can't be used; stage_faults then tells why.
Scene *stage_try(Trial *trial);
Scene *stage_open(Trial *trial); // or else it fails the test
const char *stage_faults(void);
void stage_close(void);

void stage_tick(Trial *trial);

// With the scene's clock at this time. It lasts until stage_close.
const Image *stage_picture(double seconds);

// A square of the picture about a map pixel.
Rect stage_near(Vec2 map_pixel, int32_t reach);
int32_t pixels_that_differ(const Image *a, const Image *b, Rect within);
