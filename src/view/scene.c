#include "view/scene.h"

#include "view/backdrop.h"
#include "view/doors.h"
#include "view/insight.h"
#include "view/signs.h"
#include "view/telegraphs.h"
#include "view/underfoot.h"
#include "view/weather.h"

#include <float.h>
#include <stdlib.h>

enum { SPRITE_REACH = 200, MOST_SILHOUETTES = 300 };

#define EYE_HEIGHT 40.0f // the camera looks this many pixels above the feet
#define NEARBY 7.0f      // tiles
#define PICK_WIDTH 30.0f // pixels to each side

static Vec2 middle_of_all(const Scene *scene) {
    const World *world = scene->world;
    double x = 0, y = 0;
    for (RoleId role = 0; role < world->role_count; role++) {
        x += role_at(world, role).x;
        y += role_at(world, role).y;
    }
    if (world->role_count == 0) return (Vec2){(float)world->width / 2, (float)world->height / 2};
    return (Vec2){(float)(x / world->role_count), (float)(y / world->role_count)};
}

bool scene_restart(Scene *scene, const World *world) {
    effects_close(&scene->effects);
    scene->world = world;
    scene->actors.count = 0;
    if (!actors_enlist(&scene->actors, world, &scene->wardrobe)) return false;
    scene->effects = (Effects){.wardrobe = &scene->wardrobe, .map = &scene->content->map};
    scene->pointed_at = scene->inspected = NOBODY;
    scene->visible.count = 0;
    scene->camera.centre = tile_map_to_pixels(&scene->content->map, middle_of_all(scene));
    scene->camera.centre.y -= EYE_HEIGHT;
    scene->camera.centre = scene_focus(scene, 1);
    camera_frame(&scene->camera, display_bounds(scene->display), scene->camera.centre);
    return true;
}

Scene *scene_new(const Content *content, const World *world, Display *display, Faults *faults) {
    Scene *scene = NEW(Scene, 1);
    scene->content = content;
    scene->display = display;
    scene->shakes = scene->flashes = true;
    if (!wardrobe_open(&scene->wardrobe, content, display, faults) ||
        !map_art_load(&scene->art, &content->map, &scene->wardrobe.stamps, faults) ||
        !ground_open(&scene->ground, &scene->art, content->assets, faults) ||
        !weather_load(&scene->wardrobe, content->map.weather) || !scene_restart(scene, world)) {
        scene_free(scene);
        return NULL;
    }
    scenery_open(&scene->scenery, &scene->art);
    return scene;
}

void scene_free(Scene *scene) {
    if (!scene) return;
    texture_free(&scene->zoomed);
    effects_close(&scene->effects);
    wardrobe_close(&scene->wardrobe);
    scenery_close(&scene->scenery);
    ground_close(&scene->ground);
    map_art_free(&scene->art);
    free(scene->actors.items);
    free(scene->visible.items);
    free(scene->silhouettes.items);
    free(scene->uprights.items);
    free(scene);
}

bool scene_forget_textures(Scene *scene, Faults *faults) {
    stamps_clear(&scene->wardrobe.stamps);
    texture_free(&scene->zoomed);
    ground_close(&scene->ground);
    return ground_open(&scene->ground, &scene->art, scene->content->assets, faults);
}

void scene_follow_on(Scene *scene, const Scene *old) {
    scene->camera = old->camera;
    scene->seconds = old->seconds;
    scene->insight = old->insight;
}

bool scene_observe(Scene *scene) {
    if (!actors_enlist(&scene->actors, scene->world, &scene->wardrobe)) return false;
    actors_observe(scene->actors.items, scene->world);
    effects_observe(&scene->effects, scene->world, scene->actors.items, scene->camera.view);
    return true;
}

Vec2 scene_focus(const Scene *scene, float blend) {
    if (scene->world->leader == NOBODY) return scene->camera.centre;
    Vec2 feet = tile_map_to_pixels(&scene->content->map,
                                   actor_at(&scene->actors.items[scene->world->leader], blend));
    return (Vec2){feet.x, feet.y - EYE_HEIGHT};
}

static bool is_bystander(const Scene *scene, const Appearance *fighter) {
    const World *world = scene->world;
    return world->leader != NOBODY && world->pulses[fighter->role].target == NOBODY &&
           !vec_within(role_at(world, fighter->role), role_at(world, world->leader), NEARBY);
}

static void find_visible(Scene *scene, float blend) {
    const World *world = scene->world;
    const TileMap *map = &scene->content->map;
    Rect view = scene->camera.view;
    Rect near = {view.x - SPRITE_REACH, view.y - SPRITE_REACH / 2, view.width + 2 * SPRITE_REACH,
                 view.height + 2 * SPRITE_REACH};
    scene->visible.count = scene->silhouettes.count = 0;
    lighting_look_at(&scene->art.lighting, near);
    for (RoleId role = 0; role < world->role_count; role++) {
        if (!rect_holds(near, tile_map_to_pixels(map, role_at(world, role)))) continue;
        Appearance appearance =
            actors_appearance(scene->actors.items, world, map, role, blend, scene->seconds);
        appearance.finish.light =
            lighting_on_figure(&scene->art.lighting, appearance.feet, role == world->leader);
        if (!scene->flashes) appearance.finish.flash = 0;
        if (appearance.finish.opacity > 0) ARRAY_PUSH(&scene->visible, appearance);
        if (role_is_alive(world, role) && scene->silhouettes.count < MOST_SILHOUETTES)
            ARRAY_PUSH(&scene->silhouettes, (Silhouette){appearance.feet, appearance.height,
                                                         is_bystander(scene, &appearance)});
    }
}

static void draw_backdrop_in(void *context, Rect gap) {
    Scene *scene = context;
    draw_clip(scene->display, &gap);
    backdrop_draw(&scene->art, scene->camera.view, gap, scene->seconds);
    draw_clip(scene->display, NULL);
}

// The fallen lie under everything that stands.
static void draw_fallen_and_list_the_rest(Scene *scene) {
    for (int32_t i = 0; i < scene->visible.count; i++) {
        const Appearance *fighter = &scene->visible.items[i];
        if (fighter->fallen)
            wardrobe_draw(&scene->wardrobe, fighter->costume, fighter->frame, fighter->feet,
                          scene->camera.view, fighter->finish);
        else if (rects_meet(sheet_frame_bounds(fighter->frame, fighter->feet), scene->camera.view))
            depth_list_add(&scene->uprights, actors_upright(&scene->wardrobe, fighter));
    }
}

// It shows through whatever stands in front, so the player never loses it in a crowd.
static void draw_leader_again(Scene *scene) {
    const Appearance *first = scene->visible.items;
    if (scene->visible.count > 0 && first->role == scene->world->leader)
        wardrobe_draw(&scene->wardrobe, first->costume, first->frame, first->feet,
                      scene->camera.view, (Finish){0.6f, first->finish.flash, first->finish.light});
}

static void draw_layers(Scene *scene, Ui *ui, float seconds, float blend) {
    Rect view = scene->camera.view;
    Light air = scene->art.lighting.air;
    WeathersField weather = scene->content->map.weather;
    double now = actors_now(scene->world, blend);
    ground_visit_gaps(&scene->ground, view, draw_backdrop_in, scene);
    ground_draw(&scene->ground, view, scene->seconds);
    weather_draw(&scene->wardrobe, weather, true, air, view, scene->seconds);
    scene->uprights.count = 0;
    draw_fallen_and_list_the_rest(scene);
    telegraphs_draw(scene, blend);
    underfoot_draw(scene);
    effects_draw(&scene->effects, EFFECT_BEHIND, air, view, now);

    scenery_list(&scene->scenery,
                 &(Viewing){view, scene->silhouettes.items, scene->silhouettes.count,
                            scene->seconds, seconds},
                 &scene->uprights);
    doors_list(&scene->art, scene->world, view, now, &scene->uprights);
    depth_list_sort(&scene->uprights);
    depth_list_draw(&scene->uprights, scene->display, view);
    scenery_draw_halos(&scene->scenery, view, scene->seconds);

    backdrop_draw_above(&scene->art, view, scene->seconds);
    draw_leader_again(scene);
    effects_draw(&scene->effects, EFFECT_IN_FRONT, air, view, now);
    weather_draw(&scene->wardrobe, weather, false, air, view, scene->seconds);
    if (scene->insight) insight_draw(scene, ui, blend);
    effects_draw_missiles(&scene->effects, scene->world, blend, view);

    signs_draw_overhead(scene, now);
}

void scene_draw(Scene *scene, Ui *ui, float seconds, float blend) {
    Camera *camera = &scene->camera;
    scene->seconds += seconds;
    camera_frame(camera, display_bounds(scene->display), scene_focus(scene, blend));
    Rect steady = camera->view;
    Vec2 shake =
        scene->shakes ? effects_shake(&scene->effects, actors_now(scene->world, blend)) : (Vec2){0};
    camera->view.x += round_i(shake.x);
    camera->view.y += round_i(shake.y);
    stamps_begin_frame(&scene->wardrobe.stamps);
    ground_prepare(&scene->ground, camera->view);
    find_visible(scene, blend);
    if (camera->zoom == 1) {
        draw_layers(scene, ui, seconds, blend);
    } else {
        // Scaling it once, whole, leaves no seams between chunks or slices.
        Texture *zoomed = &scene->zoomed;
        if (zoomed->width != camera->view.width || zoomed->height != camera->view.height) {
            texture_free(zoomed);
            *zoomed = texture_new_target(scene->display, camera->view.width, camera->view.height);
        }
        draw_onto(scene->display, zoomed);
        draw_layers(scene, ui, seconds, blend);
        draw_onto(scene->display, NULL);
        draw_stretched(scene->display, *zoomed,
                       (Rect){0, 0, round_i((float)zoomed->width * camera->zoom),
                              round_i((float)zoomed->height * camera->zoom)});
    }
    camera->view = steady;
    signs_draw_words(scene, ui);
    if (!scene->insight)
        numbers_draw(&scene->effects.numbers, ui, camera, actors_now(scene->world, blend));
}

RoleId scene_pick(const Scene *scene, Vec2 pixel) {
    const World *world = scene->world;
    Vec2 point = camera_from_window(&scene->camera, pixel);
    RoleId best = NOBODY;
    float least = FLT_MAX;
    for (int32_t i = 0; i < scene->visible.count; i++) {
        const Appearance *fighter = &scene->visible.items[i];
        Vec2 off = {(point.x - fighter->feet.x) / PICK_WIDTH,
                    (point.y - fighter->feet.y + fighter->height / 2) / (fighter->height / 2 + 12)};
        if (fabsf(off.x) > 1 || fabsf(off.y) > 1 || fighter->role == world->leader ||
            !role_is_alive(world, fighter->role))
            continue;
        bool enemy = role_opposes_leader(world, fighter->role);
        float score = vec_length(off) + (enemy ? 0.0f : 2.0f);
        if (score >= least) continue;
        least = score;
        best = fighter->role;
    }
    return best;
}

Vec2 scene_ground_at(const Scene *scene, Vec2 pixel) {
    return tile_map_to_ground(&scene->content->map, camera_from_window(&scene->camera, pixel));
}
