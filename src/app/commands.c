#include "app/commands.h"

#include "app/game.h"
#include "app/map_command.h"
#include "app/report.h"
#include "config.h"
#include "platform/home.h"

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
        run_window(&game);
        if (options->command == COMMAND_PLAY && match->world) report_summary(stdout, match->world);
    }
    game_close(&game);
    display_close(display);
}

static void run_match(const Options *options, Faults *faults) {
    Match match;
    const char *scenario = options->scenario ? options->scenario : FIRST_LEVEL;
    if (match_open(&match, scenario, options->seed, options->trace, faults)) {
        fputs(faults_text(faults), stderr); // warnings, before a long run
        faults_free(faults);
        if (options->solution) match_show_solution(&match);
        if (options->command == COMMAND_SIM)
            simulate(options, &match);
        else if (options->command == COMMAND_SHOT)
            shoot(options, &match, faults);
        else
            open_window(options, &match, faults);
    }
    match_close(&match, faults);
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
        map_command_run(options->scenario, options->output, &faults);
    else
        run_match(options, &faults);
    return commands_finish(&faults);
}
