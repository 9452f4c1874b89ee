// Sprite sheets, and their frames in any faction's colours and any light.
#pragma once

#include "content/content.h"
#include "content/sheet.h"
#include "platform/stamps.h"
#include "view/lighting.h"

typedef enum {
    POSE_IDLE,
    POSE_RUN,
    POSE_WALK,
    POSE_FLEE,
    POSE_ATTACK,
    POSE_ATTACK2,
    POSE_CAST,
    POSE_MEDITATE,
    POSE_HURT,
    POSE_DIE,
    POSE_COUNT
} Pose;

// A sheet in two dyes.
typedef struct Costume {
    const char *path;
    uint32_t cloth, trim;
    Sheet sheet;
    Artwork artwork;
    Clip clips[POSE_COUNT][DIRECTIONS]; // none is empty: one that is missing has a stand-in
    bool can_fall; // or else the dead would stay on their feet, so they fade at once
    const struct Costume *effects; // of a role's: the effects sheet, in the same dyes
} Costume;

typedef struct {
    const Content *content;
    Faults *faults;
    Arena arena;
    Stamps stamps;
    const Costume *plain_effects, *hostile_effects; // dyed gold, and cinnabar
    ARRAY(Costume *) costumes;
    ARRAY(Artwork) artworks;
} Wardrobe;

// How a frame is shown. Opacity and flash go in steps.
typedef struct {
    float opacity, flash;
    Light light;
} Finish;

#define PLAIN_FINISH ((Finish){1, 0, DAYLIGHT})

// False, with a fault, if the effects can't be used. Either way, wardrobe_close ends it.
bool wardrobe_open(Wardrobe *wardrobe, const Content *content, Display *display, Faults *faults);
void wardrobe_close(Wardrobe *wardrobe);

// Each loads its sheet on first use. NULL, with a fault, if that can't be used.
const Costume *wardrobe_sheet(Wardrobe *wardrobe, FileField file, uint32_t cloth, uint32_t trim);
const Costume *wardrobe_costume(Wardrobe *wardrobe, const RoleDef *role, int32_t faction);

// The caller frees it.
Image wardrobe_cut(const Costume *costume, const SheetFrame *frame, Finish finish);

// It lasts until the next stamps_begin_frame.
Texture wardrobe_texture(Wardrobe *wardrobe, const Costume *costume, const SheetFrame *frame,
                         Finish finish);

// Draws a frame with its anchor on a map pixel.
void wardrobe_draw_scaled(Wardrobe *wardrobe, const Costume *costume, const SheetFrame *frame,
                          Vec2 at, Rect view, Finish finish, float scale);

static inline void wardrobe_draw(Wardrobe *wardrobe, const Costume *costume,
                                 const SheetFrame *frame, Vec2 at, Rect view, Finish finish) {
    wardrobe_draw_scaled(wardrobe, costume, frame, at, view, finish, 1);
}

// How much to enlarge an effect that plays about one who wears this.
static inline float costume_scale(const Costume *costume) {
    return clamp_f((float)floor_i(costume->sheet.height / 25) / 4, 1, 3);
}

// Draws an animation that goes round and round; nothing, if the sheet lacks it.
void wardrobe_draw_loop(Wardrobe *wardrobe, const Costume *costume, Clip clip, double seconds,
                        Vec2 at, Rect view, Finish finish);
