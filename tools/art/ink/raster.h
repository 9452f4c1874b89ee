/* Depth buffers: the camera's, and the sun's shadow map. */
#ifndef INK_RASTER_H
#define INK_RASTER_H

#include "ink.h"

#define EMPTY_DEPTH 1e9f

typedef struct {
    int width, height;
    float *depth;
    int *triangle; /* the nearest one, wherever depth is not EMPTY_DEPTH */
} Raster;

typedef struct {
    Vec3 toward, right, up;
    float left, top, texels_per_metre;
    Raster map;
} Sun;

/* `projected` holds each vertex as (column, row, depth). Free the raster even on failure. */
bool raster_draw(Raster *raster, int width, int height, const Mesh *mesh, const Vec3 *projected);
void raster_free(Raster *raster);

/* Draws the shadow map of a mesh whose vertices stand at `positions`. */
bool sun_cast(Sun *sun, const Mesh *mesh, const Vec3 *positions, float texels_per_metre);

/* How much sun reaches a point, 0 to 1. Blockers nearer than `bias` metres are ignored. */
float sun_reaches(const Sun *sun, Vec3 point, float bias);

#endif
