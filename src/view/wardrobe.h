// Sprite sheets, each dyed once for every faction that wears it.
#pragma once

#include "content/content.h"
#include "content/sheet.h"
#include "platform/draw.h"

typedef enum { POSE_IDLE, POSE_RUN, POSE_ATTACK, POSE_HURT, POSE_DIE, POSE_COUNT } Pose;

typedef struct {
    Sheet sheet;
    Clip clips[POSE_COUNT][DIRECTIONS]; // none is empty: what the sheet lacks falls back on idle
} Figure;

// What the roles of one spawn look like.
typedef struct {
    const Figure *figure;
    Texture texture;
    Texture effects; // in their faction's colour
} Costume;

typedef struct {
    Arena arena;
    Sheet effects;
    Texture plain_effects, hostile_effects; // dyed gold, and cinnabar
    Costume *costumes;                      // by spawn
    ARRAY(Texture) textures;
} Wardrobe;

// False, with a fault, if a sheet can't be used. Either way, wardrobe_close ends it.
bool wardrobe_open(Wardrobe *wardrobe, const Content *content, Display *display, Faults *faults);
void wardrobe_close(Wardrobe *wardrobe);

// Draws a frame with its anchor on a map pixel.
void wardrobe_draw(Display *display, Texture texture, const SheetFrame *frame, Vec2 at, Rect view,
                   float opacity);
