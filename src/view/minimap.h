// The land and the fighters round the camera, seen from above.
#pragma once

#include "view/scene.h"

// All zeros is a start.
typedef struct {
    Image image;
    Texture texture;
} Minimap;

// A disc that fills the square box.
void minimap_draw(Minimap *minimap, Ui *ui, const Scene *scene, Box box);
void minimap_free(Minimap *minimap);
