#include "raster.h"

#include <stdlib.h>

enum { SUN_MARGIN = 2 };

static void draw_triangle(Raster *raster, int index, Vec3 a, Vec3 b, Vec3 c) {
    const float overlap = 1e-4f; /* closes the cracks that rounding opens along shared edges */
    Vec3 ab = subtract(b, a), ac = subtract(c, a);
    float area = ab.x * ac.y - ab.y * ac.x;
    if (fabsf(area) < 1e-6f) return;
    float per_area = 1 / area;
    int left = (int)fmaxf(0, ceilf(fminf(a.x, fminf(b.x, c.x))));
    int top = (int)fmaxf(0, ceilf(fminf(a.y, fminf(b.y, c.y))));
    int right = (int)fminf((float)raster->width - 1, fmaxf(a.x, fmaxf(b.x, c.x)));
    int bottom = (int)fminf((float)raster->height - 1, fmaxf(a.y, fmaxf(b.y, c.y)));
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            float dx = (float)x - a.x, dy = (float)y - a.y;
            float u = (dx * ac.y - dy * ac.x) * per_area, v = (ab.x * dy - ab.y * dx) * per_area;
            if (u < -overlap || v < -overlap || u + v > 1 + overlap) continue;
            float depth = a.z + u * ab.z + v * ac.z;
            int at = y * raster->width + x;
            if (depth >= raster->depth[at]) continue;
            raster->depth[at] = depth;
            raster->triangle[at] = index;
        }
    }
}

bool raster_draw(Raster *raster, int width, int height, const Mesh *mesh, const Vec3 *projected) {
    size_t count = (size_t)width * (size_t)height;
    *raster = (Raster){width, height, calloc(count, sizeof(float)), calloc(count, sizeof(int))};
    if (!raster->depth || !raster->triangle) return false;
    for (size_t i = 0; i < count; i++)
        raster->depth[i] = EMPTY_DEPTH;
    for (int i = 0; i < mesh->triangle_count; i++) {
        const int *corner = mesh->corners + 3 * i;
        draw_triangle(raster, i, projected[corner[0]], projected[corner[1]], projected[corner[2]]);
    }
    return true;
}

void raster_free(Raster *raster) {
    free(raster->depth);
    free(raster->triangle);
}

static Vec3 sun_project(const Sun *sun, Vec3 point) {
    return vec3((dot(point, sun->right) - sun->left) * sun->texels_per_metre + SUN_MARGIN,
                (dot(point, sun->up) - sun->top) * sun->texels_per_metre + SUN_MARGIN,
                -dot(point, sun->toward));
}

bool sun_cast(Sun *sun, const Mesh *mesh, const Vec3 *positions, float texels_per_metre) {
    *sun = (Sun){.toward = unit(vec3(-.62f, -.26f, .74f)), .texels_per_metre = texels_per_metre};
    sun->right = unit(cross(sun->toward, vec3(0, 0, 1)));
    sun->up = cross(sun->toward, sun->right);
    sun->left = sun->top = EMPTY_DEPTH;
    float right = -EMPTY_DEPTH, bottom = -EMPTY_DEPTH;
    for (int i = 0; i < mesh->vertex_count; i++) {
        float across = dot(positions[i], sun->right), down = dot(positions[i], sun->up);
        sun->left = fminf(sun->left, across);
        sun->top = fminf(sun->top, down);
        right = fmaxf(right, across);
        bottom = fmaxf(bottom, down);
    }
    Vec3 *projected = calloc((size_t)mesh->vertex_count, sizeof *projected);
    if (!projected) return false;
    for (int i = 0; i < mesh->vertex_count; i++)
        projected[i] = sun_project(sun, positions[i]);
    int width = (int)((right - sun->left) * texels_per_metre) + 2 * SUN_MARGIN + 1;
    int height = (int)((bottom - sun->top) * texels_per_metre) + 2 * SUN_MARGIN + 1;
    bool drawn = raster_draw(&sun->map, width, height, mesh, projected);
    free(projected);
    return drawn;
}

float sun_reaches(const Sun *sun, Vec3 point, float bias) {
    Vec3 at = sun_project(sun, point);
    int width = sun->map.width, x = (int)at.x, y = (int)at.y;
    if (at.x < 0 || at.y < 0 || x >= width - 1 || y >= sun->map.height - 1) return 1;
    const float *depth = sun->map.depth + y * width + x;
    float own = at.z - bias;
    int open =
        (depth[0] > own) + (depth[1] > own) + (depth[width] > own) + (depth[width + 1] > own);
    return (float)open / 4;
}
