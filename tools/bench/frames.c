#include "app/commands.h"
#include "app/game.h"
#include "bench.h"

#include <stdlib.h>

enum { FRAMES = 600 };

static int compare_times(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

// The game's own loop, with no sleep between frames.
static void time_frames(Game *game) {
    double times[FRAMES], total = 0, on_screen = 0;
    Input input = {0};
    game->play.waits = false;
    for (int32_t frame = -1; frame < FRAMES; frame++) {
        double start = display_seconds();
        input_poll(&input, game->ui.display);
        input = (Input){0};
        game_update(game, &input, 1.0 / 60);
        game_draw(game, &input, 1.0 / 60);
        display_present(game->ui.display);
        if (frame < 0) continue; // the first paints the whole ground
        total += times[frame] = (display_seconds() - start) * 1000;
        for (int32_t i = 0; i < game->play.scene->visible.count; i++)
            on_screen +=
                rect_holds(game->play.scene->camera.view, game->play.scene->visible.items[i].feet);
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    printf("{\"fighters_on_screen\": %.0f, \"mean_ms\": %.1f, \"p99_ms\": %.1f}\n",
           on_screen / FRAMES, total / FRAMES, times[FRAMES * 99 / 100]);
}

int bench_frames(int count, char **words) {
    if (count != 1) return EXIT_BAD_USAGE;
    Faults faults = {0};
    Match match;
    if (match_open(&match, words[0], 1, NULL, &faults)) {
        Display *display = display_open_window(1280, 720, match.content.assets, &faults);
        Game game = {0};
        if (display && game_open(&game, &match, display, SCREEN_PLAY, &faults)) time_frames(&game);
        game_close(&game);
        display_close(display);
    }
    match_close(&match, &faults);
    return commands_finish(&faults);
}
