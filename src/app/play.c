#include "app/play.h"

#include "sim/ai/senses.h"

#define LONGEST_FRAME 0.5 // seconds; after a longer stall the game goes on, and does not leap ahead
#define INSIGHT_PACE 0.2
#define INSIGHT_RANGE 12.0f // tiles in which it first looks for a mind to read
#define PAN_SPEED 900.0f    // map pixels a second

void play_unload(Play *play) {
    hud_free(&play->hud);
    scene_free(play->scene);
    play->scene = NULL;
}

bool play_adopt(Play *play) {
    const World *world = play->match->world;
    StorySlips slips = play->hud.slips;
    hud_free(&play->hud);
    play->hud.slips = slips;
    play->hud.slips.speech = NULL;
    play->controls = (Controls){.has_walked = play->controls.has_walked,
                                .has_attacked = play->controls.has_attacked,
                                .has_cast = play->controls.has_cast,
                                .has_used_insight = play->controls.has_used_insight};
    bool paused = play->sandbox.paused;
    play->sandbox = sandbox_panel_new(world);
    play->sandbox.paused = paused;
    play->clicked = BUTTON_COUNT;
    play->edit = (Edit){0};
    speaker_learn(&play->speaker, world->defs);
    return skill_bar_open(&play->skill_bar, play->ui, world, play->faults);
}

bool play_load(Play *play) {
    Match *match = play->match;
    if (content_load_scenery(&match->content, play->faults))
        play->scene = scene_new(&match->content, match->world, play->ui->display, play->faults);
    return play->scene != NULL;
}

bool play_forget_textures(Play *play) {
    ui_forget_textures(play->ui);
    return scene_forget_textures(play->scene, play->faults);
}

bool play_begin(Play *play) {
    const World *world = play->match->world;
    hud_free(&play->hud);
    play->sandbox.paused = false;
    play->waits = world->scenario->shelf != NULL;
    play->sound = (WorldSound){0};
    play->owed_ticks = play->since_end = 0;
    play->scene->insight = false;
    return play_adopt(play) && scene_restart(play->scene, world);
}

static float blend_of(const Play *play) {
    return (float)play->owed_ticks;
}

static void run_tick(Play *play) {
    match_step(play->match, &play->controls.order, play->controls.has_order);
    play->controls.has_order = false;
    scene_observe(play->scene); // it can fail only for a newcomer, and a tick brings none
    world_sound_observe(&play->sound, &play->speaker, play->scene);
}

static void run_ticks(Play *play, double seconds) {
    // The tolerance keeps 60 sixtieths from adding up to a hair under a second.
    for (play->owed_ticks += seconds * TICKS_A_SECOND; play->owed_ticks > 1 - 1e-6;) {
        play->owed_ticks = fmax(play->owed_ticks - 1, 0);
        run_tick(play);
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

// The card stays on the last one pointed at, so that the pointer is free to go.
static void choose_whom_to_read(Play *play) {
    Scene *scene = play->scene;
    const World *world = scene->world;
    RoleId role = scene->inspected;
    if (play->sandbox.chosen != NOBODY) role = play->sandbox.chosen;
    if (scene->pointed_at != NOBODY) role = scene->pointed_at;
    if (role != NOBODY && !role_is_alive(world, role)) role = NOBODY;
    if (role == NOBODY && world->leader != NOBODY && scene->insight) {
        role = world->pulses[world->leader].target;
        if (role == NOBODY) role = senses_nearest_hostile(world, world->leader, INSIGHT_RANGE);
    }
    scene->inspected = scene->insight || world->scenario->sandbox ? role : NOBODY;
}

static bool use_sandbox(Play *play, const Input *input) {
    SandboxPanel *panel = &play->sandbox;
    Edit edit = play->edit;
    play->edit = (Edit){0};
    if (input->pressed[BUTTON_POINTER] && panel->open != LIST_NONE)
        panel->open = LIST_NONE;
    else if (input->pressed[BUTTON_POINTER] && play->scene->pointed_at != NOBODY)
        panel->chosen = play->scene->pointed_at;
    else if (input->pressed[BUTTON_POINTER])
        edit = (Edit){EDIT_SUMMON, NOBODY, panel->role, panel->faction,
                      scene_ground_at(play->scene, input->pointer)};
    if (edit.kind != EDIT_NONE) {
        panel->chosen = edits_apply(play->match->world, edit);
        if (!scene_observe(play->scene)) return false;
    }
    panel->paused ^= input->pressed[BUTTON_STRIKE];
    if (panel->steps || input->pressed[BUTTON_STEP]) {
        panel->paused = true;
        panel->steps = false;
        play->owed_ticks = 0.999; // so that all of the tick shows
        run_tick(play);
    }
    return true;
}

bool play_update(Play *play, const Input *raw, double seconds) {
    Scene *scene = play->scene;
    const World *world = scene->world;
    bool sandbox = world->scenario->sandbox, on_interface = ui_has_claimed(play->ui, raw->pointer);
    Input input = *raw;
    play->on_interface = on_interface;
    input.pressed[BUTTON_POINTER] &= !on_interface;
    if (play->clicked != BUTTON_COUNT) input.pressed[play->clicked] = true;
    play->clicked = BUTTON_COUNT;
    scene->pointed_at =
        input.pointer_seen && !on_interface ? scene_pick(scene, input.pointer) : NOBODY;
    scene->insight ^= input.pressed[BUTTON_INSIGHT];
    play->controls.has_used_insight |= scene->insight;

    seconds = fmin(seconds, LONGEST_FRAME);
    double game_seconds =
        sandbox ? seconds * !play->sandbox.paused : seconds * (scene->insight ? INSIGHT_PACE : 1);
    if (sandbox && !use_sandbox(play, &input)) return false;
    if (!sandbox && !world_shows_solution(world))
        controls_read(&play->controls, &input, scene, (float)game_seconds, blend_of(play));
    play->waits &=
        !play->controls.has_order && !input.pressed[BUTTON_CONFIRM] && world->script.count == 0;
    run_ticks(play, play->waits ? 0 : game_seconds);
    choose_whom_to_read(play);

    if (world->leader == NOBODY) pan(scene, &input, (float)seconds);
    camera_follow(&scene->camera, scene_focus(scene, blend_of(play)), (float)seconds);
    camera_frame(&scene->camera, display_bounds(scene->display),
                 scene_focus(scene, blend_of(play)));
    if (world->outcome != OUTCOME_OPEN) play->since_end += (float)seconds;
    return true;
}

void play_draw_scene(Play *play, float seconds) {
    const World *world = play->match->world;
    RoleId pointed_at = play->scene->pointed_at;
    bool on_foe = pointed_at != NOBODY && role_opposes_leader(world, pointed_at);
    display_set_cursor(play->ui->display, on_foe ? CURSOR_ATTACK : CURSOR_PLAIN);
    scene_draw(play->scene, play->ui, seconds, blend_of(play));
}

void play_draw_hud(Play *play, float seconds) {
    const World *world = play->match->world;
    const char *hint = world_shows_solution(world)
                           ? "Watch how it is done. Press R to try it yourself"
                       : play->waits ? "Take your time. It begins when you act, or press Enter"
                                     : controls_hint(&play->controls, world);
    hud_draw(&play->hud, play->ui, play->scene, play->on_interface ? NULL : hint, seconds);
    play->clicked = skill_bar_draw(&play->skill_bar, play->ui, world, play->scene->insight);
    if (world->scenario->sandbox) play->edit = sandbox_panel_draw(&play->sandbox, play->ui, world);
}
