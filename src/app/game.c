#include "app/game.h"

#include "config.h"
#include "sim/story/goals.h"
#include "view/menus.h"

#define LONGEST_FRAME 0.5  // seconds; after a longer stall the game goes on, not leaps ahead
#define ENDING_DELAY 2.0f  // seconds to watch the last blow land
#define PAN_SPEED 900.0f   // map pixels a second
#define TITLE_SHIFT 330.0f // map pixels that the hero stands right of the middle, for the vista

bool game_open(Game *game, Match *match, Display *display, Screen screen, Faults *faults) {
    *game = (Game){.match = match, .display = display, .faults = faults, .screen = screen};
    if (!ui_open(&game->ui, display, match->content.assets, WULIN_FONT, faults) ||
        !content_load_scenery(&match->content, faults))
        return false;
    game->scene = scene_new(&match->content, match->world, display, faults);
    return game->scene != NULL;
}

void game_close(Game *game) {
    hud_free(&game->hud);
    scene_free(game->scene);
    ui_close(&game->ui);
}

static void show(Game *game, Screen screen) {
    game->screen = screen;
    game->menu_focus = 0;
    game->scene->pointed_at = NOBODY;
    game->controls.pointer = POINTER_IDLE;
}

static void restart(Game *game) {
    if (game->match->world->tick == 0) return;
    match_restart(game->match);
    scene_restart(game->scene, game->match->world);
    hud_free(&game->hud);
    game->controls = (Controls){.has_walked = game->controls.has_walked,
                                .has_attacked = game->controls.has_attacked};
    game->ending_wait = 0;
}

static float blend_of(const Game *game) {
    return (float)game->owed_ticks;
}

static void run_ticks(Game *game, double seconds) {
    // The tolerance keeps 60 sixtieths from adding up to a hair under a second.
    for (game->owed_ticks += seconds * TICKS_A_SECOND; game->owed_ticks > 1 - 1e-6;) {
        game->owed_ticks = fmax(game->owed_ticks - 1, 0);
        match_step(game->match, &game->controls.order, game->controls.has_order);
        game->controls.has_order = false;
        scene_observe(game->scene);
    }
}

static void pan(Scene *scene, const Input *input, float seconds) {
    const TileMap *map = &scene->content->map;
    Vec2 moved =
        vec_along(scene->camera.centre, controls_key_direction(input), PAN_SPEED * seconds);
    Vec2 ground = tile_map_to_ground(map, moved);
    scene->camera.centre =
        tile_map_to_pixels(map, (Vec2){clamp_f(ground.x, -2, (float)map->width),
                                       clamp_f(ground.y, -2, (float)map->height)});
}

static void play(Game *game, const Input *input, double seconds) {
    Scene *scene = game->scene;
    scene->pointed_at = input->pointer_seen ? scene_pick(scene, input->pointer) : NOBODY;
    controls_read(&game->controls, input, scene, (float)seconds, blend_of(game));
    run_ticks(game, seconds);
    if (scene->world->leader == NOBODY) pan(scene, input, (float)seconds);
    camera_follow(&scene->camera, scene_focus(scene, blend_of(game)), (float)seconds);
    camera_frame(&scene->camera, display_bounds(game->display), scene_focus(scene, blend_of(game)));
    if (scene->world->outcome != OUTCOME_OPEN) game->ending_wait += (float)seconds;
}

static void reload_textures(Game *game) {
    Camera camera = game->scene->camera;
    ui_forget_textures(&game->ui);
    minimap_free(&game->hud.minimap);
    scene_free(game->scene);
    game->scene = scene_new(&game->match->content, game->match->world, game->display, game->faults);
    if (game->scene)
        game->scene->camera = camera;
    else
        game->screen = SCREEN_GONE;
}

void game_update(Game *game, const Input *input, double seconds) {
    if (input->lost_textures) reload_textures(game);
    if (input->closed) game->screen = SCREEN_GONE;
    if (input->pressed[BUTTON_FULLSCREEN]) display_toggle_fullscreen(game->display);
    if (game->screen == SCREEN_PLAY) play(game, input, fmin(seconds, LONGEST_FRAME));
    if (game->screen == SCREEN_TITLE)
        game->scene->camera.centre =
            vec_add(scene_focus(game->scene, 1), (Vec2){-TITLE_SHIFT, -TITLE_SHIFT / 3});
}

static Choice draw_screen(Game *game, const Input *input, float seconds) {
    const World *world = game->match->world;
    switch (game->screen) {
    case SCREEN_TITLE:
        return menus_title(&game->ui, &game->menu_focus);
    case SCREEN_PAUSE:
        return menus_pause(&game->ui, &game->menu_focus);
    case SCREEN_ENDING:
        return menus_ending(&game->ui, world, &game->menu_focus);
    default:
        hud_draw(&game->hud, &game->ui, game->scene, controls_hint(&game->controls, world),
                 seconds);
        if (game->ending_wait >= ENDING_DELAY)
            show(game, SCREEN_ENDING);
        else if (input->pressed[BUTTON_BACK] || input->lost_focus)
            show(game, SCREEN_PAUSE);
        return CHOICE_NONE;
    }
}

void game_draw(Game *game, const Input *input, double seconds) {
    if (game->screen == SCREEN_GONE) return;
    const World *world = game->match->world;
    RoleId pointed_at = game->scene->pointed_at;
    bool on_foe = pointed_at != NOBODY && world->leader != NOBODY &&
                  roles_are_hostile(world, world->leader, pointed_at);
    display_set_cursor(game->display, on_foe ? CURSOR_ATTACK : CURSOR_PLAIN);
    ui_begin_frame(&game->ui, input);
    scene_draw(game->scene, &game->ui, (float)seconds, blend_of(game));

    Choice choice = draw_screen(game, input, (float)seconds);
    if (choice == CHOICE_RESTART || choice == CHOICE_TITLE) restart(game);
    if (choice == CHOICE_RESTART || choice == CHOICE_PLAY) show(game, SCREEN_PLAY);
    if (choice == CHOICE_TITLE) show(game, SCREEN_TITLE);
    if (choice == CHOICE_QUIT) show(game, SCREEN_GONE);
}
