// The game as the player has it: which screen shows, and how one leads to another.
#pragma once

#include "app/duel_screen.h"
#include "app/flight_screen.h"
#include "app/play.h"
#include "app/settings.h"
#include "view/hall.h"

#define FIRST_LEVEL "cloud_gate"

typedef enum {
    SCREEN_TITLE,
    SCREEN_HALL,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_ENDING,
    SCREEN_GONE
} Screen;

// It holds pointers into itself, so it must not be moved.
typedef struct {
    Ui ui;
    Play play;
    Hall hall;
    Settings settings;
    FlightScreen *flight; // at most one of these, over the hall
    DuelScreen *duel;
    Screen screen;
    int32_t menu_focus;
} Game;

// It borrows the match, the display and the faults. False, with a fault, if a file can't be used.
// Either way, game_close ends it.
bool game_open(Game *game, Match *match, Display *display, Screen screen, Faults *faults);
void game_close(Game *game);

// Lets `seconds` of real time pass.
void game_update(Game *game, const Input *input, double seconds);

// Menus take their input as they are drawn.
void game_draw(Game *game, const Input *input, double seconds);
