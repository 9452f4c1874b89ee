/* The passes, in order: shadow map, visibility, shading, ink lines, downsampling. */
#include "shade.h"

#include <stdlib.h>

enum { COMPASS_POINTS = 8, MARGIN_PIXELS = 2 };

static const float COMPASS[COMPASS_POINTS][2] = {{1, 0},  {.7f, .7f},   {0, 1},  {-.7f, .7f},
                                                 {-1, 0}, {-.7f, -.7f}, {0, -1}, {.7f, -.7f}};
static const Vec3 INK = {.10f, .09f, .14f};

typedef struct {
    const Mesh *mesh;
    const View *view;
    Vec3 *positions, *normals, *projected; /* for each vertex, after the view's yaw */
    Vec3 toward_eye;
    float samples_per_metre;
    Sun sun;
    Raster raster;
} Scene;

typedef struct {
    Vec3 color;
    float alpha, cloth, trim;
} Sample;

static Vec3 turn(Vec3 v, float cosine, float sine) {
    return vec3(v.x * cosine - v.y * sine, v.x * sine + v.y * cosine, v.z);
}

static bool has_own_normal(const Vertex *vertex) {
    return dot(vertex->normal, vertex->normal) > 0;
}

static void place_vertices(Scene *scene) {
    const Mesh *mesh = scene->mesh;
    const View *view = scene->view;
    float cosine = cosf(view->yaw), sine = sinf(view->yaw), samples = (float)view->supersample;
    Vec3 screen_up = vec3(0, scene->toward_eye.z, -scene->toward_eye.y);
    for (int i = 0; i < mesh->vertex_count; i++) {
        Vec3 at = scene->positions[i] = turn(mesh->vertices[i].position, cosine, sine);
        float column = view->anchor_x * samples + at.x * scene->samples_per_metre;
        float row = view->anchor_y * samples - dot(at, screen_up) * scene->samples_per_metre;
        scene->projected[i] = vec3(column, row, -dot(at, scene->toward_eye));
    }
    for (int i = 0; i < mesh->triangle_count; i++) {
        const int *corner = mesh->corners + 3 * i;
        Vec3 first = scene->positions[corner[0]];
        Vec3 face = cross(subtract(scene->positions[corner[1]], first),
                          subtract(scene->positions[corner[2]], first));
        for (int j = 0; j < 3; j++)
            scene->normals[corner[j]] = add(scene->normals[corner[j]], face);
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        const Vertex *vertex = &mesh->vertices[i];
        if (has_own_normal(vertex)) scene->normals[i] = turn(vertex->normal, cosine, sine);
        scene->normals[i] = unit(scene->normals[i]);
    }
}

/* The first corner of the triangle seen at a sample: it speaks for ink, part and material. */
static const Vertex *vertex_at(const Scene *scene, int at) {
    return &scene->mesh->vertices[scene->mesh->corners[3 * scene->raster.triangle[at]]];
}

static int neighbour(const Scene *scene, int at, int direction, float distance) {
    int dx = (int)lrintf(COMPASS[direction][0] * distance);
    int dy = (int)lrintf(COMPASS[direction][1] * distance);
    return at + dy * scene->raster.width + dx;
}

static Surface surface_at(const Scene *scene, int x, int y) {
    int at = y * scene->raster.width + x;
    const int *corner = scene->mesh->corners + 3 * scene->raster.triangle[at];
    Vec3 a = scene->projected[corner[0]];
    Vec3 ab = subtract(scene->projected[corner[1]], a);
    Vec3 ac = subtract(scene->projected[corner[2]], a);
    float area = ab.x * ac.y - ab.y * ac.x, dx = (float)x - a.x, dy = (float)y - a.y;
    float u = (dx * ac.y - dy * ac.x) / area, v = (ab.x * dy - ab.y * dx) / area;
    const float weights[3] = {1 - u - v, u, v};

    const Vertex *first = vertex_at(scene, at);
    Surface surface = {.material = (Material)first->material};
    for (int i = 0; i < 3; i++) {
        const Vertex *vertex = &scene->mesh->vertices[corner[i]];
        surface.position = add(surface.position, scale(scene->positions[corner[i]], weights[i]));
        surface.normal = add(surface.normal, scale(scene->normals[corner[i]], weights[i]));
        surface.color = add(surface.color, scale(vertex->color, weights[i]));
        surface.cloth += vertex->cloth * weights[i];
        surface.trim += vertex->trim * weights[i];
    }
    bool from_behind = area > 0 && !has_own_normal(first);
    surface.normal = scale(unit(surface.normal), from_behind ? -1 : 1);
    return surface;
}

/* Compares the depth with the mean of opposite taps, so that a flat slope does not darken. */
static float occlusion_at(const Scene *scene, int x, int y) {
    const Raster *raster = &scene->raster;
    const float *depth = raster->depth + y * raster->width + x;
    float occlusion = 0, farthest = *depth + .4f;
    for (int tap = 0; tap < 8; tap++) {
        float reach = scene->samples_per_metre * (tap < 4 ? .06f : .16f);
        int dx = (int)(COMPASS[tap % 4][0] * reach), dy = (int)(COMPASS[tap % 4][1] * reach);
        if (x < abs(dx) || x + abs(dx) >= raster->width) continue;
        if (y < dy || y + dy >= raster->height) continue;
        int offset = dy * raster->width + dx;
        float around = (fminf(depth[offset], farthest) + fminf(depth[-offset], farthest)) / 2;
        occlusion += smoothstep(.02f, .22f, *depth - around) / 9;
    }
    return occlusion;
}

/* How much of a line lies on a sample. Its width swells and thins like a brush stroke. */
static float line_at(const Scene *scene, int at, Vec3 position) {
    const View *view = scene->view;
    const Vertex *own = vertex_at(scene, at);
    if (own->ink <= 0) return 0;
    float width = fminf(MARGIN_PIXELS, view->line * (.55f + .9f * noise(position, 3, 3)));
    float line = 0;
    for (int direction = 0; direction < COMPASS_POINTS; direction++) {
        int other = neighbour(scene, at, direction, width * (float)view->supersample);
        float drop = scene->raster.depth[other] - scene->raster.depth[at];
        if (scene->raster.depth[other] == EMPTY_DEPTH) {
            if (view->outline <= 0) line = 1;
        } else if (drop > .16f) {
            line = 1;
        } else if (drop > .012f && vertex_at(scene, other)->part != own->part) {
            line = fmaxf(line, .6f);
        }
    }
    return line * own->ink * .85f;
}

static Sample sample_surface(const Scene *scene, int x, int y) {
    Surface surface = surface_at(scene, x, y);
    surface = shade(surface, scene->toward_eye, &scene->sun, occlusion_at(scene, x, y));
    float line = line_at(scene, y * scene->raster.width + x, surface.position);
    Vec3 color = mix(surface.color, mix(INK, surface.color, .2f), line);
    return (Sample){color, 1, surface.cloth, surface.trim};
}

/* Outside the mesh there is only the stroke around its silhouette. */
static Sample sample_outline(const Scene *scene, int at) {
    Sample sample = {.alpha = 0};
    float width = fminf(MARGIN_PIXELS, scene->view->outline) * (float)scene->view->supersample;
    if (width <= 0) return sample;
    for (int direction = 0; direction < COMPASS_POINTS; direction++) {
        int other = neighbour(scene, at, direction, width);
        if (scene->raster.depth[other] == EMPTY_DEPTH) continue;
        const Vertex *vertex = vertex_at(scene, other);
        float alpha = vertex->ink * .92f;
        if (alpha <= sample.alpha) continue;
        bool dyed = vertex->cloth + vertex->trim > 0; /* its true colour is not known yet */
        sample = (Sample){.color = dyed ? INK : mix(INK, vertex->color, .12f), .alpha = alpha};
    }
    return sample;
}

/* Dyes multiply, so they are averaged by brightness: dark ink must not dilute them. */
static void accumulate(Pixel *pixel, Sample sample, float share) {
    Vec3 color = sample.color;
    color = vec3(fminf(color.x, 1), fminf(color.y, 1), fminf(color.z, 1));
    color = scale(color, sample.alpha * share);
    float brightness = color.x + color.y + color.z;
    pixel->color = add(pixel->color, color);
    pixel->alpha += sample.alpha * share;
    pixel->cloth += sample.cloth * brightness;
    pixel->trim += sample.trim * brightness;
}

static void paint_mesh(const Scene *scene, Pixel *pixels) {
    const Raster *raster = &scene->raster;
    int samples = scene->view->supersample, margin = MARGIN_PIXELS * samples;
    float share = 1 / (float)(samples * samples);
    for (int y = margin; y < raster->height - margin; y++) {
        for (int x = margin; x < raster->width - margin; x++) {
            int at = y * raster->width + x;
            Sample sample = raster->depth[at] == EMPTY_DEPTH ? sample_outline(scene, at)
                                                             : sample_surface(scene, x, y);
            if (sample.alpha <= 0) continue;
            accumulate(&pixels[y / samples * scene->view->width + x / samples], sample, share);
        }
    }
}

static void paint_ground_shadow(const Scene *scene, Pixel *pixels) {
    const View *view = scene->view;
    float rows_per_metre = view->pixels_per_metre * scene->toward_eye.z;
    if (rows_per_metre <= 0) return; /* the ground is seen edge-on */
    for (int y = 0; y < view->height; y++) {
        for (int x = 0; x < view->width; x++) {
            Vec3 ground = vec3(((float)x - view->anchor_x) / view->pixels_per_metre,
                               (view->anchor_y - (float)y) / rows_per_metre, 0);
            pixels[y * view->width + x].shadow = 1 - sun_reaches(&scene->sun, ground, .02f);
        }
    }
}

bool ink_render(const Mesh *mesh, const View *view, Pixel *pixels) {
    size_t count = (size_t)mesh->vertex_count;
    Vec3 *vectors = calloc(3 * count, sizeof *vectors);
    if (!vectors) return false;
    Scene scene = {
        .mesh = mesh,
        .view = view,
        .positions = vectors,
        .normals = vectors + count,
        .projected = vectors + 2 * count,
        .toward_eye = vec3(0, -cosf(view->elevation), sinf(view->elevation)),
        .samples_per_metre = view->pixels_per_metre * (float)view->supersample,
    };
    place_vertices(&scene);
    bool drawn = sun_cast(&scene.sun, mesh, scene.positions, view->pixels_per_metre * 1.5f) &&
                 raster_draw(&scene.raster, view->width * view->supersample,
                             view->height * view->supersample, mesh, scene.projected);
    if (drawn) {
        paint_mesh(&scene, pixels);
        paint_ground_shadow(&scene, pixels);
    }
    raster_free(&scene.raster);
    raster_free(&scene.sun.map);
    free(vectors);
    return drawn;
}
