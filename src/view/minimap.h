// An inked chart of the land and the fighters round the camera.
#pragma once

#include "view/scene.h"

// All zeros is a start.
typedef struct {
    int64_t first_frame; // tells the pieces of this map's chart from those of the last
} Minimap;

// A disc that fills the square box. Its frame lies outside that.
void minimap_draw(Minimap *minimap, Ui *ui, const Scene *scene, Box box);
