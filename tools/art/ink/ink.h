/* An offline orthographic renderer with the look of ink and colour on paper.
 * World axes, in metres: x to the screen's right, y away along the ground, z up.
 * render.py and mesh.py mirror these layouts. */
#ifndef INK_INK_H
#define INK_INK_H

#include "vec3.h"

#include <stdbool.h>

typedef enum { CLOTH, ROCK, WORN, GLOW, LEAF, SKIN, SILK } Material;

/* All floats, so that a mesh is one numpy array. */
typedef struct {
    Vec3 position;
    Vec3 normal; /* zero asks for a smooth, two-sided normal */
    Vec3 color;
    float cloth, trim; /* dye weights */
    float ink;         /* strength of the lines, 0 to 1 */
    float part;        /* a lighter line parts surfaces whose numbers differ */
    float material;
} Vertex;

typedef struct {
    const Vertex *vertices;
    const int *corners; /* three vertex indices for each triangle */
    int vertex_count, triangle_count;
} Mesh;

typedef struct {
    float yaw, elevation; /* radians */
    float pixels_per_metre;
    float anchor_x, anchor_y; /* where the world's origin falls */
    float line, outline;      /* widths, in pixels, of inner lines and the outer stroke */
    int width, height, supersample;
} View;

typedef struct {
    Vec3 color; /* premultiplied by alpha */
    float alpha;
    float cloth, trim; /* premultiplied by the sum of color's channels */
    float shadow;      /* cast on the plane z = 0 */
} Pixel;

/* Fills view->width * view->height zeroed pixels. Returns false if memory runs out. */
bool ink_render(const Mesh *mesh, const View *view, Pixel *pixels);

#endif
