// The game as the player has it: screens, controls and the picture, a frame at a time.
#pragma once

#include "app/controls.h"
#include "app/match.h"
#include "view/hud.h"

typedef enum { SCREEN_TITLE, SCREEN_PLAY, SCREEN_PAUSE, SCREEN_ENDING, SCREEN_GONE } Screen;

typedef struct {
    Match *match;
    Display *display;
    Faults *faults;
    Ui ui;
    Scene *scene;
    Hud hud;
    Controls controls;
    Screen screen;
    int32_t menu_focus;
    double owed_ticks; // real time that has not yet been simulated
    float ending_wait; // seconds since the game was won or lost
} Game;

// It borrows the match, the display and the faults. False, with a fault, if a file can't be used.
// Either way, game_close ends it.
bool game_open(Game *game, Match *match, Display *display, Screen screen, Faults *faults);
void game_close(Game *game);

// Lets `seconds` of real time pass. However it is cut into frames, the same ticks run.
void game_update(Game *game, const Input *input, double seconds);

// Menus take their input as they are drawn.
void game_draw(Game *game, const Input *input, double seconds);
