// What is written over a flight: hearts, lanterns, the way still to go, and how to play.
#pragma once

#include "view/modes/flight_view.h"
#include "view/modes/result.h"

void flight_hud_draw(FlightView *view, const Flight *flight);

// Before the first step, and while paused.
void flight_hud_briefing(FlightView *view, const Flight *flight);

Result flight_hud_result(const Flight *flight, int32_t best_score);
