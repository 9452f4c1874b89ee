// The picture of a flight. It only reads the flight, and draws it between its last two steps.
#pragma once

#include "content/content.h"
#include "content/sheet.h"
#include "sim/modes/flight.h"
#include "ui/ui.h"
#include "view/modes/vista.h"

typedef struct {
    const FlightDef *def;
    Ui *ui;
    Arena arena;
    Vista vista;
    Fitted summit;
    Sheet sheet;
    Fitted *frames;
    ARRAY(struct FlightBurst) bursts;
    double seconds, pecked_at;
    float ended_for; // seconds
    float climb;     // -1 to 1, eased so that the flyer does not twitch
} FlightView;

// False, with a fault, if a picture can't be used. Either way, flight_view_close ends it.
bool flight_view_open(FlightView *view, const Content *content, const FlightDef *def, Ui *ui,
                      Faults *faults);
void flight_view_close(FlightView *view);

void flight_view_forget_textures(FlightView *view);

// Call it after every step.
void flight_view_observe(FlightView *view, const Flight *flight);

// `seconds` is the real time since the last frame, and `blend` how much of the last step has
// passed.
void flight_view_draw(FlightView *view, const Flight *flight, float seconds, float blend);

// One of the sheet's animations, at a place given in the interface's units.
void flight_view_icon(FlightView *view, const char *name, Vec2 at);

// The point of the field that shows at a window pixel.
Vec2 flight_view_to_field(const FlightView *view, Vec2 pixel);

// What a flight's sheet must have, and then NULL.
extern const char *const FLIGHT_ANIMATIONS[];
