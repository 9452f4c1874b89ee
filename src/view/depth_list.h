// Upright things, drawn from the back of the scene to the front.
#pragma once

#include "platform/draw.h"

typedef struct {
    float depth; // the map pixel row of its feet
    Texture texture;
    Rect part;
    int32_t x, y;  // in map pixels
    float bend;    // pixels that its top leans to the right
    int32_t order; // settles ties
} Upright;

typedef ARRAY(Upright) DepthList;

void depth_list_add(DepthList *list, Upright upright);
void depth_list_sort(DepthList *list);
void depth_list_draw(const DepthList *list, Display *display, Rect view);
