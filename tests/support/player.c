#include "support/player.h"

Game game;
Faults game_faults;

void open_game(Trial *trial, Screen screen, int32_t width, int32_t height) {
    if (!game_open(&game, &trial->match, display_open_canvas(width, height), screen, &game_faults))
        fail_msg("%s", faults_text(&game_faults));
}

void close_game(void) {
    Display *display = game.ui.display;
    game_close(&game);
    display_close(display);
    faults_free(&game_faults);
}

void frame(Input input) {
    game_update(&game, &input, 1.0 / 60);
    game_draw(&game, &input, 1.0 / 60);
}

void hold(Input input, double seconds) {
    for (int32_t i = 0; i < (int32_t)(seconds * 60); i++)
        game_update(&game, &input, 1.0 / 60);
}

void press(Button button) {
    Input input = {0};
    input.pressed[button] = true;
    frame(input);
}

Image still_picture(Input input) {
    game_update(&game, &input, 0);
    game.play.scene->seconds = 0;
    game_draw(&game, &input, 0);
    return display_capture(game.ui.display);
}
