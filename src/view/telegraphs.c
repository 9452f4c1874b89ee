#include "view/telegraphs.h"

#include "sim/combat/danger.h"

enum { MOST_SHOWN = 8, FILL_STEPS = 14, HEADINGS = 16, MARGIN = 6 };

#define RIM_COLOR 0xFFFFD9A0u
#define HALF_FAN ((Vec2){0.57f, 0.82f}) // its edge, for one that points along x
#define RIM_TILES 0.035f

// All that its picture depends on.
typedef struct {
    Rect part;    // in pixels from its middle
    Vec2 heading; // zero for all round
    float radius, filled;
} Shape;

// Tiles inside its edge.
static float depth_in(const Shape *shape, Vec2 ground) {
    float depth = shape->radius - vec_length(ground);
    if (shape->heading.x == 0 && shape->heading.y == 0) return depth;
    Vec2 turned = {vec_dot(ground, shape->heading), fabsf(vec_cross(shape->heading, ground))};
    return min_f(depth, vec_cross(turned, HALF_FAN));
}

// A pale rim on a red bed shows on any ground, by day or night.
static uint32_t color_at(const Shape *shape, Vec2 ground) {
    float depth = depth_in(shape, ground), bed = clamp_f(1 + depth / RIM_TILES, 0, 1);
    if (bed == 0) return 0;
    float behind = shape->filled * shape->radius - vec_length(ground);
    float filled = clamp_f(behind / RIM_TILES, 0, 1), front = filled * max_f(1 - 3 * behind, 0);
    float rim = clamp_f(1.6f - fabsf(depth - RIM_TILES) * 2.4f / RIM_TILES, 0, 1);
    float opacity = 0.17f + 0.2f * filled + 0.25f * front + 0.6f * max_f(1 - 7 * depth, 0);
    return color_faded(color_mix(CINNABAR, RIM_COLOR, max_f(rim, 0.3f * front)),
                       bed * max_f(opacity, rim));
}

static Texture stamp_of(Stamps *stamps, const TileMap *map, Shape shape) {
    uint64_t key = stamps_key(&shape, sizeof shape);
    Texture texture;
    if (stamps_find(stamps, key, &texture)) return texture;
    Image image = image_new(shape.part.width, shape.part.height);
    for (int32_t y = 0; y < image.height; y++)
        for (int32_t x = 0; x < image.width; x++)
            image.pixels[y * image.width + x] =
                color_at(&shape, tile_map_to_ground(map, (Vec2){(float)(shape.part.x + x),
                                                                (float)(shape.part.y + y)}));
    return stamps_add(stamps, key, &image);
}

static void draw_danger(Scene *scene, RoleId role, Danger danger, float blend) {
    const World *world = scene->world;
    const TileMap *map = &scene->content->map;
    const Swing *swing = &world->swings[role];
    Rect view = scene->camera.view;
    Vec2 middle = tile_map_to_pixels(map, danger.at);
    Vec2 reach = tile_map_reach(map, danger.radius);
    int32_t x = round_i(middle.x) - view.x, y = round_i(middle.y) - view.y;
    Rect whole = rect_grown(
        (Rect){-round_i(reach.x), -round_i(reach.y), 2 * round_i(reach.x), 2 * round_i(reach.y)},
        MARGIN);
    Rect seen = {-x, -y, view.width, view.height};
    if (!rects_meet(whole, seen)) return;
    float share = ((float)(world->tick - 1 - swing->started) + blend) /
                  (float)max_i(swing->lands - swing->started, 1);
    int32_t step = 256 / HEADINGS, facing = (world->bodies[role].facing + step / 2) / step * step;
    Shape shape = {
        // One larger than the view is painted only where it shows.
        .part = whole.width > view.width ? rect_overlap(whole, seen) : whole,
        .heading = danger.all_round ? (Vec2){0} : angle_vector((Angle)(facing & 255)),
        .radius = danger.radius,
        .filled = ceilf(clamp_f(share, 0, 1) * FILL_STEPS) / FILL_STEPS,
    };
    draw_whole(scene->display, stamp_of(&scene->wardrobe.stamps, map, shape), x + shape.part.x,
               y + shape.part.y);
}

void telegraphs_draw(Scene *scene, float blend) {
    const World *world = scene->world;
    for (int32_t i = 0, shown = 0; i < scene->visible.count && shown < MOST_SHOWN; i++) {
        RoleId role = scene->visible.items[i].role;
        Danger danger;
        if ((world->leader != NOBODY && !role_opposes_leader(world, role)) ||
            !danger_of(world, role, &danger))
            continue;
        draw_danger(scene, role, danger, blend);
        shown++;
    }
}
