// Passing things: trails, sparks, dust, arrows, numbers, and the shake of a blow.
#pragma once

#include "view/actors.h"
#include "view/numbers.h"

typedef enum { EFFECT_BEHIND, EFFECT_IN_FRONT } EffectLayer;

typedef struct {
    Wardrobe *wardrobe;
    const TileMap *map;
    ARRAY(struct Burst) bursts;
    Numbers numbers;
    float shake; // pixels, as it began
    double shaken_at;
    Random random; // the look has a stream of its own, so it can't change the game
} Effects;

void effects_close(Effects *effects);

// Call it after every tick. Only what happens near the view is kept.
void effects_observe(Effects *effects, const World *world, const Actor *actors, Rect view);

// Where the player clicked.
void effects_mark(Effects *effects, Vec2 ground, double now);

// `light` is for what does not shine, such as dust.
void effects_draw(const Effects *effects, EffectLayer layer, Light light, Rect view, double now);
void effects_draw_missiles(const Effects *effects, const World *world, float blend, Rect view);

// How far the picture is thrown at this moment, in map pixels.
Vec2 effects_shake(const Effects *effects, double now);

// One of the effects sheet's single pictures.
const SheetFrame *effects_still(const Wardrobe *wardrobe, const char *name);

// One of its animations, going round and round, with its origin on a map pixel.
void effects_draw_loop(Wardrobe *wardrobe, const char *name, int32_t direction, Vec2 at, Rect view,
                       double seconds);
