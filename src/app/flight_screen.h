// The flight as the player has it: its pace, its controls and its whole window.
#pragma once

#include "content/content.h"
#include "sim/modes/flight.h"
#include "ui/ui.h"
#include "view/sound/speaker.h"

typedef struct FlightScreen FlightScreen;

// NULL, with a fault, if a picture can't be used. It borrows all that it is given.
FlightScreen *flight_screen_new(const Content *content, const FlightDef *def, Ui *ui, uint64_t seed,
                                Faults *faults);
void flight_screen_free(FlightScreen *screen);

// It is silent until it borrows a speaker.
void flight_screen_unmute(FlightScreen *screen, Speaker *speaker);

// Updates and draws it, after ui_begin_frame. False when the player leaves.
bool flight_screen_frame(FlightScreen *screen, const Input *input, double seconds);

// The game in play.
const Flight *flight_screen_game(const FlightScreen *screen);
