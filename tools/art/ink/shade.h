/* The colour of one point of a surface. */
#ifndef INK_SHADE_H
#define INK_SHADE_H

#include "raster.h"

typedef struct {
    Vec3 position, normal, color;
    float cloth, trim;
    Material material;
} Surface;

/* Value noise, 0 to 1. A lower vertical frequency draws it out into brush streaks. */
float noise(Vec3 point, float horizontal_frequency, float vertical_frequency);

/* The surface with its colour lit, and its dyes thinned where light glances off it. */
Surface shade(Surface surface, Vec3 toward_eye, const Sun *sun, float occlusion);

#endif
