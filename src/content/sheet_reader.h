// What the readers of Aseprite's sheets and of plain grids share.
#pragma once

#include "content/sheet.h"

enum { LARGEST_IMAGE = 16384, MOST_FRAMES = 250000 };

typedef struct {
    Loader *loader;
    Sheet *sheet;
    Rect image;  // empty if its size is not known
    Vec2 anchor; // NONE for the middle of each frame's bottom edge
    ARRAY(SheetFrame) frames;
    ARRAY(SheetTag) tags;
} SheetReader;

// Leaves `out` alone if the value is missing.
void sheet_read_pair(Loader *loader, Json list, double least, double most, Vec2 *out);

// `trim` is where `source` lies in the untrimmed frame, whose size is `trim`'s own.
SheetFrame sheet_frame_new(SheetReader *reader, Rect source, Rect trim, float milliseconds);

// False, with a fault, if there are too many.
bool sheet_add_frame(SheetReader *reader, SheetFrame frame, Json blamed);

void sheet_add_tag(SheetReader *reader, const char *name, int32_t first, int32_t count);

// NONE if the word is no direction.
int32_t sheet_direction_named(const char *word);

void sheet_read_grid(SheetReader *reader, Json root);
