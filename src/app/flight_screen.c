#include "app/flight_screen.h"

#include "app/controls.h"
#include "ui/widgets.h"
#include "view/modes/flight_hud.h"
#include "view/sound/mode_sound.h"

#include <stdlib.h>

#define LONGEST_FRAME 0.25 // seconds; after a longer stall the flight goes on, not leaps ahead
#define ENDING_DELAY 2.6f  // seconds to watch the landing or the fall

struct FlightScreen {
    Ui *ui;
    Random seeds;
    Flight flight;
    FlightView view;
    Speaker *speaker;
    double owed_steps;
    bool is_flying;       // or else the briefing shows
    bool follows_pointer; // until a key steers, or it would drag the flyer back
    int32_t best_score, menu_focus;
};

FlightScreen *flight_screen_new(const Content *content, const FlightDef *def, Ui *ui, uint64_t seed,
                                Faults *faults) {
    FlightScreen *screen = NEW(FlightScreen, 1);
    *screen = (FlightScreen){ui, {seed}, .flight = flight_start(def, seed)};
    if (flight_view_open(&screen->view, content, def, ui, faults)) return screen;
    flight_screen_free(screen);
    return NULL;
}

void flight_screen_free(FlightScreen *screen) {
    if (!screen) return;
    flight_view_close(&screen->view);
    flight_free(&screen->flight);
    free(screen);
}

void flight_screen_unmute(FlightScreen *screen, Speaker *speaker) {
    screen->speaker = speaker;
}

const Flight *flight_screen_game(const FlightScreen *screen) {
    return &screen->flight;
}

static void fly(FlightScreen *screen, const Input *input, double seconds) {
    Flight *flight = &screen->flight;
    Vec2 keys = controls_key_direction(input);
    if (input->pointer_moved) screen->follows_pointer = true;
    if (keys.x != 0 || keys.y != 0) screen->follows_pointer = false;
    // The tolerance keeps 60 sixtieths from adding up to a hair under a second.
    for (screen->owed_steps += seconds * flight->def->steps_a_second;
         screen->owed_steps > 1 - 1e-6;) {
        screen->owed_steps = fmax(screen->owed_steps - 1, 0);
        bool was_open = flight->outcome == FLIGHT_OPEN;
        flight_step(flight, screen->follows_pointer
                                ? flight_view_to_field(&screen->view, input->pointer)
                                : vec_along(flight->at, keys, (float)flight->def->speed));
        flight_view_observe(&screen->view, flight);
        if (was_open) mode_sound_flight_step(screen->speaker, flight);
    }
}

// False if the player leaves.
static bool show_result(FlightScreen *screen) {
    const FlightDef *def = screen->flight.def;
    screen->best_score = max_i(screen->best_score, screen->flight.score);
    Result result = flight_hud_result(&screen->flight, screen->best_score);
    ResultChoice choice = result_draw(screen->ui, &result, &screen->menu_focus);
    if (choice == RESULT_PLAY_AGAIN) {
        flight_free(&screen->flight);
        screen->flight = flight_start(def, random_next(&screen->seeds));
    }
    return choice != RESULT_LEAVE;
}

bool flight_screen_frame(FlightScreen *screen, const Input *input, double seconds) {
    const Flight *flight = &screen->flight;
    const bool *pressed = input->pressed;
    if (input->lost_textures) flight_view_forget_textures(&screen->view);
    seconds = fmin(seconds, LONGEST_FRAME);
    if (input->lost_focus && flight->outcome == FLIGHT_OPEN) screen->is_flying = false;
    if (screen->is_flying) fly(screen, input, seconds);
    flight_view_draw(&screen->view, flight, (float)seconds, (float)screen->owed_steps);
    flight_hud_draw(&screen->view, flight);
    if (!screen->is_flying) {
        flight_hud_briefing(&screen->view, flight);
        screen->follows_pointer = pressed[BUTTON_POINTER];
        screen->is_flying =
            pressed[BUTTON_POINTER] || pressed[BUTTON_CONFIRM] || pressed[BUTTON_STRIKE];
        if (screen->is_flying) screen->ui->heard |= UI_HEARD_CONFIRM;
    }
    if (screen->view.ended_for >= ENDING_DELAY && !show_result(screen)) return false;
    return !ui_goes_back(screen->ui);
}
