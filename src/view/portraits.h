// Faces in round frames. Each sprite sheet names its own.
#pragma once

#include "sim/defs.h"
#include "ui/ui.h"

// All zeros is a start.
typedef struct {
    Arena arena;
    NameIndex sheets;
    ARRAY(Picture) pictures; // by the sheet's number
} Portraits;

// It fills the square box, on a ground of this colour, and its frame lies outside that. A role
// with no portrait has the first letter of its name.
void portraits_draw(Portraits *portraits, Ui *ui, const RoleDef *role, uint32_t color, Box box);
void portraits_free(Portraits *portraits);
