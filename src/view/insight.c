#include "view/insight.h"

#include "sim/nav/walk.h"
#include "view/telegraphs.h"
#include "view/underfoot.h"

// In a crowd only a few of each are drawn in full, or nothing could be read.
enum { MOST_SIGHTS = 5, MOST_PATHS = 12, CROWDED = 40, THINNED = 30, MOST_DOTS = 400 };

#define DUSK 0x9C0C1A44u
#define NIGHT 0xC80C1838u
#define DOT_SPEED 26.0 // pixels a second
#define ANSWER_SECONDS 1.5

typedef struct {
    const Scene *scene;
    Ui *ui;
    float blend;
} Drawing;

typedef struct {
    int32_t size; // of a dot, in pixels
    float spacing;
    uint32_t color;
} Dotting;

static Vec2 pixel_of(const Drawing *drawing, Vec2 ground) {
    return tile_map_to_pixels(&drawing->scene->content->map, ground);
}

static Vec2 ground_of(const Drawing *drawing, RoleId role) {
    return actor_at(&drawing->scene->actors.items[role], drawing->blend);
}

static void draw_dot(const Drawing *drawing, Texture dot, Vec2 at) {
    Rect view = drawing->scene->camera.view;
    if (rect_holds(view, at))
        draw_copy(drawing->scene->display, dot, texture_bounds(dot),
                  round_i(at.x) - view.x - dot.width / 2, round_i(at.y) - view.y - dot.height / 2,
                  UNTINTED);
}

// The dots flow, which shows who is after whom.
static void draw_line(const Drawing *drawing, Vec2 from_ground, Vec2 to_ground, Dotting dotting) {
    Vec2 from = pixel_of(drawing, from_ground), to = pixel_of(drawing, to_ground);
    Vec2 direction = vec_direction(from, to);
    from = vec_along(from, vec_right(direction), 3); // two that fight each other get a lane each
    Texture dot = ui_dot(drawing->ui, dotting.size, dotting.color);
    float start = (float)fmod(drawing->scene->seconds * DOT_SPEED, dotting.spacing);
    int32_t count =
        min_i(floor_i((vec_distance(from, to) - start) / dotting.spacing) + 1, MOST_DOTS);
    for (int32_t i = 0; i < count; i++)
        draw_dot(drawing, dot, vec_along(from, direction, start + (float)i * dotting.spacing));
}

static void draw_circle(const Drawing *drawing, Vec2 centre, float radius, Dotting dotting) {
    Texture dot = ui_dot(drawing->ui, dotting.size, dotting.color);
    int32_t count = min_i((int32_t)(radius * 330 / dotting.spacing), 4 * MOST_DOTS);
    for (int32_t i = 0; i < count; i++) {
        float angle = 6.2832f * (float)i / (float)count;
        draw_dot(drawing, dot,
                 pixel_of(drawing, vec_along(centre, (Vec2){cosf(angle), sinf(angle)}, radius)));
    }
}

static uint32_t color_of(const World *world, RoleId role, float opacity) {
    uint32_t color = (uint32_t)faction_of(world, role)->color | 0xFF000000;
    return color_faded(role == world->leader ? GOLD : color_mix(color, UNTINTED, 0.35f), opacity);
}

// A straight chase is already told by the line to its target.
static bool draw_path(const Drawing *drawing, RoleId role, Dotting dotting) {
    const World *world = drawing->scene->world;
    Vec2 points[ROUTE_CORNERS + 1], from = ground_of(drawing, role);
    int32_t count = walk_points_ahead(world, role, points);
    if (count == 0 ||
        (count == 1 && world->pulses[role].target != NOBODY && !world->minds[role].has_spot))
        return false;
    for (int32_t i = 0; i < count; from = points[i++])
        draw_line(drawing, from, points[i], dotting);
    draw_circle(drawing, from, 0.22f, (Dotting){dotting.size, 4, dotting.color});
    return true;
}

// Sight matters while a role is still looking; the player wants the nearest enemies' most.
static void draw_sights(const Drawing *drawing) {
    const Scene *scene = drawing->scene;
    const World *world = scene->world;
    float last = -1;
    for (int32_t drawn = 0; drawn < MOST_SIGHTS; drawn++) {
        const Appearance *next = NULL;
        float least = 1e30f;
        for (int32_t i = 0; i < scene->visible.count; i++) {
            const Appearance *fighter = &scene->visible.items[i];
            float distance = vec_distance_squared(fighter->feet, scene->camera.centre);
            if (distance <= last || distance >= least || !role_is_in_play(world, fighter->role) ||
                world->pulses[fighter->role].target != NOBODY ||
                (world->leader != NOBODY &&
                 !roles_are_hostile(world, world->leader, fighter->role)))
                continue;
            next = fighter;
            least = distance;
        }
        if (!next) return;
        last = least;
        draw_circle(drawing, ground_of(drawing, next->role),
                    role_def(world, next->role)->sight_range,
                    (Dotting){3, 9, color_of(world, next->role, 0.75f)});
    }
}

static void draw_inspected(const Drawing *drawing, RoleId role) {
    const World *world = drawing->scene->world;
    const RoleDef *def = role_def(world, role);
    Vec2 at = ground_of(drawing, role);
    draw_circle(drawing, at, def->sight_range, (Dotting){4, 3, PAPER});
    if (def->leash > 0)
        draw_circle(drawing, world->minds[role].home, def->leash, (Dotting){5, 12, JADE});
    if (def->call_range > 0) draw_circle(drawing, at, def->call_range, (Dotting){5, 16, GOLD});
    draw_path(drawing, role, (Dotting){5, 10, JADE});
    if (world->pulses[role].target != NOBODY)
        draw_line(drawing, at, ground_of(drawing, world->pulses[role].target),
                  (Dotting){8, 11, PAPER});
}

// The leader, the one being read, and whoever has to do with either.
static bool stands_out(const Scene *scene, RoleId role) {
    const World *world = scene->world;
    RoleId target = world->pulses[role].target;
    return !scene->crowded || role == world->leader || role == scene->inspected ||
           (target != NOBODY && (target == world->leader || target == scene->inspected)) ||
           (scene->inspected != NOBODY && world->pulses[scene->inspected].target == role);
}

// In a crowd, the rest are only a mark and a short line toward their target.
static void draw_intent(const Drawing *drawing, RoleId role) {
    const World *world = drawing->scene->world;
    RoleId target = world->pulses[role].target;
    Vec2 at = ground_of(drawing, role);
    if (stands_out(drawing->scene, role)) {
        if (target != NOBODY)
            draw_line(drawing, at, ground_of(drawing, target),
                      (Dotting){6, 10, color_of(world, role, 1)});
        return;
    }
    draw_dot(drawing, ui_dot(drawing->ui, 11, color_of(world, role, 1)), pixel_of(drawing, at));
    if (target == NOBODY) return;
    Vec2 end = vec_along(at, vec_direction(at, ground_of(drawing, target)), 0.5f);
    Texture dot = ui_dot(drawing->ui, 3, color_of(world, role, 0.9f));
    for (int32_t i = 3; i <= 12; i++)
        draw_dot(drawing, dot, pixel_of(drawing, vec_mix(at, end, (float)i / 12)));
}

void insight_draw(Scene *scene, Ui *ui, float blend) {
    const World *world = scene->world;
    Drawing drawing = {scene, ui, blend};
    Rect view = scene->camera.view;
    scene->crowded = scene->silhouettes.count > (scene->crowded ? THINNED : CROWDED);
    draw_fill(scene->display, (Rect){0, 0, view.width, view.height}, scene->crowded ? NIGHT : DUSK);
    draw_sights(&drawing);
    scene->uprights.count = 0;
    for (int32_t i = 0, paths = 0; i < scene->visible.count; i++) {
        Appearance *fighter = &scene->visible.items[i];
        const Actor *actor = &scene->actors.items[fighter->role];
        fighter->dimmed = !role_is_alive(world, fighter->role) || !stands_out(scene, fighter->role);
        if (!role_is_alive(world, fighter->role)) continue;
        if (!fighter->dimmed)
            depth_list_add(&scene->uprights, actors_upright(&scene->wardrobe, fighter));
        if (paths < MOST_PATHS) paths += draw_path(&drawing, fighter->role, (Dotting){4, 10, JADE});
        if (actors_now(world, blend) - actor->answered_at < ANSWER_SECONDS)
            draw_line(&drawing, ground_of(&drawing, actor->caller),
                      ground_of(&drawing, fighter->role), (Dotting){7, 16, GOLD});
        draw_intent(&drawing, fighter->role);
    }
    if (scene->inspected != NOBODY && role_is_alive(world, scene->inspected))
        draw_inspected(&drawing, scene->inspected);
    telegraphs_draw(scene, blend);
    underfoot_draw(scene);
    depth_list_sort(&scene->uprights);
    depth_list_draw(&scene->uprights, scene->display, view);
}
