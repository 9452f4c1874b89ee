#include "app/commands.h"

#include "app/arena/command.h"
#include "app/game.h"
#include "app/map_command.h"
#include "app/mod_commands.h"
#include "app/reload.h"
#include "app/report.h"
#include "base/watch.h"
#include "config.h"
#include "platform/home.h"

#include <string.h>

static void simulate(const Options *options, Match *match) {
    for (int32_t tick = match_ticks_in(options->seconds); tick > 0; tick--)
        match_step(match, NULL, 0);
    report_summary(stdout, match->world);
}

static void shoot(const Options *options, Match *match, Faults *faults) {
    Display *display = display_open_canvas(options->width, options->height);
    Game game;
    if (game_open(&game, match, display, SCREEN_PLAY, faults)) {
        Input nothing = {0};
        game.play.waits = false;
        for (int32_t tick = match_ticks_in(options->seconds); tick > 0; tick--)
            game_update(&game, &nothing, 1.0 / TICKS_A_SECOND);
        if (options->insight && !game.play.scene->insight)
            game_update(&game, &(Input){.pressed[BUTTON_INSIGHT] = true}, 0);
        game_draw(&game, &nothing, options->seconds);
        Image picture = display_capture(display);
        image_save(&picture, options->output, faults);
        image_free(&picture);
    }
    game_close(&game);
    display_close(display);
}

static void run_window(Game *game) {
    Input input = {0};
    double last = display_seconds();
    while (game->screen != SCREEN_GONE) {
        display_pace(game->ui.display);
        input_poll(&input, game->ui.display);
        double now = display_seconds();
        game_update(game, &input, now - last);
        game_draw(game, &input, now - last);
        game_sound(game);
        display_present(game->ui.display);
        if (game->play.match->trace) fflush(game->play.match->trace); // so that it can be watched
        last = now;
    }
}

static void open_window(const Options *options, Match *match, Faults *faults) {
    Display *display =
        display_open_window(options->width, options->height, match->content.assets, faults);
    if (!display) return;
    Game game;
    Screen first = options->command == COMMAND_TITLE ? SCREEN_TITLE : SCREEN_PLAY;
    if (game_open(&game, match, display, first, faults)) {
        const char *settings = home_path(&game.ui.arena, "settings.json");
        if (settings) game_keep_settings(&game, settings);
        game_unmute(&game, audio_open(faults));
        reload_tell_of_mods(&game);
        run_window(&game);
        if (options->command == COMMAND_PLAY && match->world) report_summary(stdout, match->world);
    }
    game_close(&game);
    display_close(display);
}

static const char *scenario_of(const Options *options) {
    return options->words.count > 0 ? options->words.items[0] : FIRST_LEVEL;
}

// With no window to tell of it in, a fault in a mod that the user has named is an error. One in the
// mods folder is still left out.
static void tell_of_mods(const ModList *mods, Faults *faults) {
    if (mods->damage)
        faults_warn(faults, (Place){0}, "the list of mods is damaged, so they are on (%.*s)",
                    (int)strcspn(mods->damage, "\n"), mods->damage);
    for (int32_t number = 0; number < mods->items.count; number++) {
        const ListedMod *listed = &mods->items.items[number];
        if (!listed->is_on || !listed->faults) continue;
        fputs(listed->faults, stderr);
        if (listed->is_given)
            faults_error(faults, (Place){0}, "the mod \"%s\" can't be used", listed->mod.path);
        else
            faults_warn(faults, (Place){0}, "the mod \"%s\" is left out", listed->mod.path);
    }
}

static void run_match(const Options *options, ModList *mods, Faults *faults) {
    Match match;
    if (match_open_with(&match, mods, scenario_of(options), options->seed, options->trace,
                        faults)) {
        fputs(faults_text(faults), stderr); // warnings, before a long run
        faults_free(faults);
        if (options->solution) match_show_solution(&match);
        if (options->command == COMMAND_SIM)
            simulate(options, &match);
        else if (options->command == COMMAND_SHOT)
            shoot(options, &match, faults);
        else
            open_window(options, &match, faults);
    } else if (options->command == COMMAND_PLAY) {
        tell_of_mods(mods, faults); // one that is left out may be what defines the scenario
    }
    match_close(&match, faults);
}

static void vet_without_window(ModList *mods, const char *scenario, Faults *faults) {
    if (mods->active.count > mods->sources.given.count) mod_list_vet(mods, scenario);
    tell_of_mods(mods, faults);
}

static void run_with_mods(const Options *options, ModSources sources, Faults *faults) {
    Command command = options->command;
    bool has_window = command == COMMAND_TITLE || command == COMMAND_PLAY;
    bool has_match = command != COMMAND_SHOW && command != COMMAND_SCHEMA;
    if (has_window) watch_begin();
    ModList mods = mod_list_read(sources);
    if (has_window)
        mod_list_vet(&mods, scenario_of(options));
    else
        vet_without_window(&mods, has_match ? scenario_of(options) : NULL, faults);
    if (faults->errors == 0 && has_match) run_match(options, &mods, faults);
    if (faults->errors == 0 && command == COMMAND_SHOW) mod_commands_show(options, &mods, faults);
    if (faults->errors == 0 && command == COMMAND_SCHEMA) mod_commands_schema(&mods, faults);
    mod_list_free(&mods);
    watch_end();
}

static void run_arena(const Options *options, ModSources sources, Faults *faults) {
    ModList mods = mod_list_read(options->sweep.merge ? (ModSources){0} : sources);
    vet_without_window(&mods, request_scenario(&options->sweep, options->words), faults);
    if (faults->errors == 0)
        arena_command_run(&options->sweep, options->words, &mods, stdout, faults);
    mod_list_free(&mods);
}

static void run_command(const Options *options, Faults *faults) {
    Arena arena = {0};
    ModSources sources = {.given = options->mods};
    if (!options->no_mods) {
        sources.folder = home_path(&arena, "mods");
        sources.order = home_path(&arena, "mods.json");
    }
    if (options->command == COMMAND_CHECK)
        mod_commands_check(options, sources, faults);
    else if (options->command == COMMAND_NEW_MOD)
        mod_commands_new(options, sources, faults);
    else if (options->command == COMMAND_ARENA)
        run_arena(options, sources, faults);
    else
        run_with_mods(options, sources, faults);
    arena_free(&arena);
}

int commands_finish(Faults *faults) {
    if (fflush(stdout) != 0) faults_error(faults, (Place){0}, "can't write to standard output");
    fputs(faults_text(faults), stderr);
    int status = faults->errors ? EXIT_BAD_DATA : EXIT_FINE;
    faults_free(faults);
    return status;
}

int commands_run(const Options *options) {
    Faults faults = {0};
    if (options->command == COMMAND_HELP)
        fputs(USAGE, stdout);
    else if (options->command == COMMAND_VERSION)
        puts("wulin " WULIN_VERSION);
    else if (options->command == COMMAND_MAP)
        map_command_run(options->words.items[0], options->output, &faults);
    else
        run_command(options, &faults);
    return commands_finish(&faults);
}
