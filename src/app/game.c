#include "app/game.h"

#include "app/mods_screen.h"
#include "app/reload.h"
#include "config.h"
#include "view/menus.h"

#include <string.h>

#define ENDING_DELAY 1.5f  // seconds to watch the last blow land
#define TITLE_SHIFT 330.0f // map pixels that the hero stands right of the middle, for the vista

bool game_open(Game *game, Match *match, Display *display, Screen screen, Faults *faults) {
    *game = (Game){.play = {.match = match, .ui = &game->ui, .faults = faults}, .screen = screen};
    game->settings = DEFAULT_SETTINGS;
    hall_stock(&game->hall, &match->content);
    journey_stock(&game->journey, &match->content);
    return ui_open(&game->ui, display, match->content.assets, WULIN_FONT, faults) &&
           play_load(&game->play) && play_begin(&game->play);
}

void game_keep_settings(Game *game, const char *path) {
    game->settings = settings_load(path, game->play.faults);
    game->settings_screen.path = path;
}

static void leave_small_game(Game *game) {
    if (game->flight) flight_screen_free(game->flight);
    if (game->duel) duel_screen_free(game->duel);
    game->flight = NULL;
    game->duel = NULL;
}

void game_close(Game *game) {
    leave_small_game(game);
    hall_free(&game->hall);
    journey_free(&game->journey);
    play_unload(&game->play);
    speaker_close(&game->play.speaker);
    ui_close(&game->ui);
    arena_free(&game->notice.arena);
}

// A file that can't be used ends the game, and its fault is then reported.
static void show(Game *game, Screen screen, bool fine) {
    game->screen = fine ? screen : SCREEN_GONE;
    game->menu_focus = 0;
    game->play.controls.pointer = POINTER_IDLE;
    if (fine) game->play.scene->pointed_at = NOBODY;
}

static bool restart(Game *game) {
    match_restart(game->play.match);
    return play_begin(&game->play);
}

// A scenario that can't be loaded leaves the player where they were.
static void go_to(Game *game, Screen screen, const char *scenario) {
    if (strcmp(scenario, game->play.match->content.scenario->head.id) == 0)
        show(game, screen, restart(game));
    else if (reload_other_scenario(game, scenario))
        show(game, screen, play_begin(&game->play));
}

void game_update(Game *game, const Input *input, double seconds) {
    Play *play = &game->play;
    if (input->lost_textures && !play_forget_textures(play)) game->screen = SCREEN_GONE;
    if (play->match->mods) reload_if_changed(game, seconds);
    if (input->closed) game->screen = SCREEN_GONE;
    if (input->pressed[BUTTON_FULLSCREEN]) display_toggle_fullscreen(game->ui.display);
    if (game->screen == SCREEN_PLAY && !play_update(play, input, seconds))
        game->screen = SCREEN_GONE;
    if (game->screen == SCREEN_TITLE) {
        float shift = min_f(TITLE_SHIFT, 0.22f * (float)play->scene->camera.view.width);
        play->scene->camera.centre =
            vec_add(scene_focus(play->scene, 1), (Vec2){-shift, -TITLE_SHIFT / 3});
    }
}

static Choice draw_play(Game *game, const Input *input, float seconds) {
    const World *world = game->play.match->world;
    const ScenarioDef *scenario = world->scenario;
    play_draw_hud(&game->play, seconds);
    if (world->outcome == OUTCOME_WON && !world_shows_solution(world)) {
        hall_mark_learned(&game->hall, scenario->head.id);
        journey_mark_won(&game->journey, scenario->head.id);
    }
    if (game->play.since_end >= ENDING_DELAY)
        show(game, SCREEN_ENDING, true);
    else if (input->pressed[BUTTON_BACK] || input->lost_focus)
        show(game, SCREEN_PAUSE, true);
    // Not in the campaign, where a slip of the finger would cost minutes.
    return input->pressed[BUTTON_RESTART] && (scenario->shelf || scenario->sandbox) ? CHOICE_RESTART
                                                                                    : CHOICE_NONE;
}

static void enter_small_game(Game *game, const HallEntry *entry) {
    const Content *content = &game->play.match->content;
    uint64_t seed = game->play.match->seed + (uint64_t)game->ui.frame; // another game at each visit
    Faults faults = {0};
    if (entry->kind == HALL_FLIGHT)
        game->flight = flight_screen_new(content, &content->defs.flights.items[entry->index],
                                         &game->ui, seed, &faults);
    else
        game->duel = duel_screen_new(content, &content->defs.duels.items[entry->index], &game->ui,
                                     seed, &faults);
    if (game->flight) flight_screen_unmute(game->flight, &game->play.speaker);
    if (game->duel) duel_screen_unmute(game->duel, &game->play.speaker);
    if (!game->flight && !game->duel) reload_tell_unplayable(game, &faults);
    faults_free(&faults);
}

static void enter(Game *game, const HallEntry *entry) {
    if (entry && entry->kind == HALL_SCENARIO) {
        go_to(game, SCREEN_PLAY, entry->id);
        return;
    }
    if (entry) enter_small_game(game, entry);
    show(game, SCREEN_HALL, true);
}

void game_restock(Game *game) {
    const Content *content = &game->play.match->content;
    bool in_small_game = game->flight || game->duel;
    HallEntry focused = game->hall.entries.count > 0 ? game->hall.entries.items[game->hall.focus]
                                                     : (HallEntry){.id = ""};
    leave_small_game(game);
    hall_stock(&game->hall, content);
    journey_stock(&game->journey, content);
    game->hall.focus = 0;
    for (int32_t i = 0; i < game->hall.entries.count; i++) {
        const HallEntry *entry = &game->hall.entries.items[i];
        if (entry->kind != focused.kind || strcmp(entry->id, focused.id) != 0) continue;
        game->hall.focus = i;
        if (in_small_game) enter(game, entry);
    }
}

static Choice draw_hall(Game *game) {
    bool leaves;
    const HallEntry *chosen = hall_draw(&game->hall, &game->ui, &leaves);
    if (chosen) enter(game, chosen);
    return leaves && !chosen ? CHOICE_TITLE : CHOICE_NONE;
}

static Choice draw_journey(Game *game, float seconds) {
    bool leaves;
    const Stop *chosen = journey_draw(&game->journey, &game->ui, seconds, &leaves);
    if (chosen) go_to(game, SCREEN_PLAY, chosen->id);
    return leaves && !chosen ? CHOICE_TITLE : CHOICE_NONE;
}

static Choice draw_settings(Game *game) {
    if (settings_screen_frame(&game->settings_screen, &game->settings, &game->ui,
                              &game->menu_focus))
        return CHOICE_NONE;
    show(game, game->under_settings, true);
    game->menu_focus = game->focus_under_settings;
    return CHOICE_NONE;
}

static Choice draw_mods(Game *game) {
    Match *match = game->play.match;
    ModList none = {0};
    ModsOutcome outcome = mods_screen_frame(match->mods ? match->mods : &none, &match->content,
                                            &game->ui, &game->menu_focus);
    if (outcome == MODS_CHANGED) reload_as_chosen(game);
    if (outcome == MODS_LEFT) show(game, SCREEN_TITLE, true);
    return CHOICE_NONE;
}

static Choice draw_screen(Game *game, const Input *input, float seconds) {
    const World *world = game->play.match->world;
    play_draw_scene(&game->play, seconds);
    switch (game->screen) {
    case SCREEN_TITLE:
        return menus_title(&game->ui, &game->menu_focus);
    case SCREEN_HALL:
        return draw_hall(game);
    case SCREEN_JOURNEY:
        return draw_journey(game, seconds);
    case SCREEN_SETTINGS:
        return draw_settings(game);
    case SCREEN_MODS:
        return draw_mods(game);
    case SCREEN_PAUSE:
        return menus_pause(&game->ui, world, &game->menu_focus);
    case SCREEN_ENDING:
        return menus_ending(&game->ui, world, &game->menu_focus);
    default:
        return draw_play(game, input, seconds);
    }
}

static void follow_choice(Game *game, Choice choice) {
    switch (choice) {
    case CHOICE_NONE:
        break;
    case CHOICE_PLAY:
        show(game, SCREEN_PLAY, true);
        break;
    case CHOICE_RESTART:
    case CHOICE_SOLUTION:
        show(game, SCREEN_PLAY, restart(game));
        if (choice == CHOICE_SOLUTION) match_show_solution(game->play.match);
        break;
    case CHOICE_NEXT:
        enter(game, hall_next_lesson(&game->hall, game->play.match->content.scenario->head.id));
        break;
    case CHOICE_HALL:
        show(game, SCREEN_HALL, true);
        break;
    case CHOICE_JOURNEY:
        game->journey.age = 0;
        show(game, SCREEN_JOURNEY, true);
        break;
    case CHOICE_SETTINGS:
        game->under_settings = game->screen;
        game->focus_under_settings = game->menu_focus;
        show(game, SCREEN_SETTINGS, true);
        break;
    case CHOICE_MODS:
        game->notice.seconds_left = 0;
        show(game, SCREEN_MODS, true);
        break;
    case CHOICE_TITLE:
        go_to(game, SCREEN_TITLE, FIRST_LEVEL);
        break;
    case CHOICE_QUIT:
        game->screen = SCREEN_GONE;
        break;
    }
}

void game_draw(Game *game, const Input *input, double seconds) {
    if (game->screen == SCREEN_GONE) return;
    ui_begin_frame(&game->ui, input);
    game->ui.is_calm = !game->settings.flashes;
    game->play.scene->flashes = game->settings.flashes;
    game->play.scene->shakes = game->settings.shake;
    if (!game->flight && !game->duel)
        follow_choice(game, draw_screen(game, input, (float)seconds));
    else if (!(game->flight ? flight_screen_frame(game->flight, input, seconds)
                            : duel_screen_frame(game->duel, input, seconds)))
        leave_small_game(game);
    reload_draw_notice(game, (float)seconds);
}
