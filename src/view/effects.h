// Passing things: trails, sparks, dust, arrows, numbers and petals.
#pragma once

#include "ui/ui.h"
#include "view/actors.h"
#include "view/camera.h"

typedef enum { EFFECT_BEHIND, EFFECT_IN_FRONT } EffectLayer;

typedef struct {
    const Wardrobe *wardrobe;
    const TileMap *map;
    ARRAY(struct Burst) bursts;
    ARRAY(struct Number) numbers;
    Random random; // the look has a stream of its own, so it can't change the game
} Effects;

void effects_close(Effects *effects);

// Call it after every tick. Only what happens near the view is kept.
void effects_observe(Effects *effects, const World *world, const Actor *actors, Rect view);

// Where the player clicked.
void effects_mark(Effects *effects, Vec2 ground, double now);

void effects_draw(const Effects *effects, EffectLayer layer, Display *display, Rect view,
                  double now);
void effects_draw_missiles(const Effects *effects, const World *world, float blend,
                           Display *display, Rect view);
void effects_draw_petals(const Wardrobe *wardrobe, Rect view, double seconds);
void effects_draw_numbers(const Effects *effects, Ui *ui, const Camera *camera, double now);

// One of the effects sheet's single pictures.
const SheetFrame *effects_still(const Wardrobe *wardrobe, const char *name);

// One of its animations, going round and round, with its origin on a map pixel.
void effects_draw_loop(const Wardrobe *wardrobe, const char *name, int32_t direction, Vec2 at,
                       Rect view, double seconds);
