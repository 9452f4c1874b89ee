// Plays the game as the player has it, drawn into memory. There is one game at a time.
#pragma once

#include "support/trial.h"

#include "app/game.h"

extern Game game;
extern Faults game_faults;

void open_game(Trial *trial, Screen screen, int32_t width, int32_t height);
void close_game(void);

// Each is a sixtieth of a second.
void frame(Input input);
void press(Button button);

// Time passes, and nothing is drawn.
void hold(Input input, double seconds);

// A frame in which no time passes. The caller frees it.
Image still_picture(Input input);
