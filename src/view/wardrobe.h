// Sprite sheets, each dyed once for every faction that wears it.
#pragma once

#include "content/content.h"
#include "content/sheet.h"
#include "platform/draw.h"

typedef enum {
    POSE_IDLE,
    POSE_RUN,
    POSE_ATTACK,
    POSE_CAST,
    POSE_MEDITATE,
    POSE_HURT,
    POSE_DIE,
    POSE_COUNT
} Pose;

// A sheet in one faction's colours.
typedef struct {
    const char *path;
    int32_t faction;
    Sheet sheet;
    Clip clips[POSE_COUNT][DIRECTIONS]; // none is empty: what the sheet lacks falls back on idle
    Texture texture;
    Texture effects; // the effects sheet, in the same colours
} Costume;

typedef struct {
    const Content *content;
    Display *display;
    Faults *faults;
    Arena arena;
    Sheet effects;
    Image effects_image;
    Texture plain_effects, hostile_effects; // dyed gold, and cinnabar
    ARRAY(Costume *) costumes;
    ARRAY(Texture) textures;
} Wardrobe;

// False, with a fault, if the effects can't be used. Either way, wardrobe_close ends it.
bool wardrobe_open(Wardrobe *wardrobe, const Content *content, Display *display, Faults *faults);
void wardrobe_close(Wardrobe *wardrobe);

// Loaded and dyed on first use. NULL, with a fault, if the role's sheet can't be used.
const Costume *wardrobe_costume(Wardrobe *wardrobe, const RoleDef *role, int32_t faction);

// Draws a frame with its anchor on a map pixel.
void wardrobe_draw(Display *display, Texture texture, const SheetFrame *frame, Vec2 at, Rect view,
                   float opacity);
