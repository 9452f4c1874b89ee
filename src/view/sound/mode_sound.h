// The sounds of Flight and Duel. The speaker may be NULL.
#pragma once

#include "sim/modes/flight.h"
#include "view/modes/duel_stage.h"
#include "view/sound/speaker.h"

// Call it after every step of a flight that was still open.
void mode_sound_flight_step(Speaker *speaker, const Flight *flight);

// Call it as the event begins to be acted out. `seconds` is the time until the next.
void mode_sound_duel_event(Speaker *speaker, const DuelStage *stage, const Duel *duel,
                           const DuelEvent *event, float seconds);

// Call it once all of a turn has been acted out.
void mode_sound_duel_told(Speaker *speaker, const Duel *duel);
