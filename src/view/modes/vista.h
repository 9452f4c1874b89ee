// The open field's backdrop with no land before it, scaled to fill a view of any size.
#pragma once

#include "view/modes/fitted.h"

#include "content/tile_map.h"

typedef struct {
    Arena arena;
    TileMap map;
    Fitted *pictures; // by the map's image numbers
} Vista;

// False, with a fault, if a file can't be used. Either way, vista_close ends it.
bool vista_open(Vista *vista, const char *assets, Faults *faults);
void vista_close(Vista *vista);

void vista_forget_textures(Vista *vista);

// The nearest layer has passed by `scrolled` pixels of the view, and the others by less. Clouds
// also drift with the `seconds`.
void vista_draw(Vista *vista, Display *display, Rect view, float scrolled, double seconds);
