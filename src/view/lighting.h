// The light of the hour, and of lamps. It is painted into pictures as they are prepared, so night
// costs a frame no more than noon.
#pragma once

#include "content/tile_map.h"
#include "platform/artwork.h"

// What each channel is multiplied by, after `pallor` of the colour has been drained.
typedef struct {
    float red, green, blue, pallor;
} Light;

#define DAYLIGHT ((Light){1, 1, 1, 0})

typedef struct {
    Vec2 middle, reach; // of its pool, in map pixels
    Vec2 flame;
    Light light;
    uint32_t color;
    bool has_flame; // or else it is only a pool
} Lamp;

typedef ARRAY(Lamp) Lamps;

typedef struct {
    Light ambient, sky;
    Light air;      // on weather and on ripples
    float darkness; // 0 to 1: how much lamps show
    float night;    // 0 to 1: how much the night sky does
    Lamps lamps;
    Lamps in_view;
} Lighting;

void lighting_open(Lighting *lighting, const TileMap *map);
void lighting_close(Lighting *lighting);

// Finds the lamps that reach this rectangle of map pixels.
void lighting_look_at(Lighting *lighting, Rect view);

// For a figure in view: brighter than its surroundings, and in steps, so that few need preparing.
// The leader is brighter still, so that the player never loses it in the dark.
Light lighting_on_figure(const Lighting *lighting, Vec2 pixel, bool is_leader);

// Lights a picture that lies at `corner`. `glow`, if any, has its size, and keeps bright what it
// covers.
void lighting_paint(const Lighting *lighting, Image *image, Vec2 corner, const Image *glow);

// A Recolor, whose context is a Light.
void light_colors(const void *light, uint32_t *colors, int32_t count);
