// A sprite sheet's frames and animations, from Aseprite's JSON, a plain grid or one still PNG.
#pragma once

#include "content/json.h"
#include "sim/defs.h"

// On the screen, in the order of the map's angles: the first is the map's +x.
enum { DIRECTIONS = 8 };

enum { MOST_DYES = 1024 };

typedef struct {
    Rect source;
    Vec2 offset; // of its top left corner, from the anchor
    float seconds;
} SheetFrame;

typedef struct {
    int32_t first, count; // no frames if the sheet lacks it
    float seconds;
} Clip;

typedef struct {
    const char *name; // without its direction
    Clip clip;
    int32_t direction; // NONE if it serves them all
} SheetTag;

typedef struct {
    uint32_t color;
    float cloth, trim; // 0 to 1
} Dye;

typedef struct {
    FileField image, portrait;
    const char *weapon, *voice; // they choose its sounds
    const char *trail;          // the effect that follows its blows; empty for none
    LIST_OF(SheetFrame) frames;
    LIST_OF(SheetTag) tags;
    LIST_OF(Dye) dyes; // in order of colour
    float height, stride, walk_stride, flee_stride;
    int32_t hit_frame; // NONE for the middle one
} Sheet;

// It reads only the header of the image: enough to find one that is missing or too small.
bool sheet_load(Loader *loader, FileField file, Sheet *sheet);

// The animation in this direction, or else the one that serves every direction, or else the
// nearest.
Clip sheet_clip(const Sheet *sheet, const char *name, int32_t direction);

// NULL if this colour takes none.
const Dye *sheet_dye(const Sheet *sheet, uint32_t color);

// Where it lies when its anchor is on this pixel.
static inline Rect sheet_frame_bounds(const SheetFrame *frame, Vec2 at) {
    return (Rect){round_i(at.x) + round_i(frame->offset.x),
                  round_i(at.y) + round_i(frame->offset.y), frame->source.width,
                  frame->source.height};
}

// The number of the frame that shows this long into the clip. Past its end, the last.
int32_t sheet_frame_at(const Sheet *sheet, Clip clip, float seconds);

// The same for a clip that goes round and round. It must have frames.
static inline const SheetFrame *sheet_frame_in_loop(const Sheet *sheet, Clip clip, double seconds) {
    return &sheet->frames
                .items[sheet_frame_at(sheet, clip, (float)fmod(fabs(seconds), clip.seconds))];
}
