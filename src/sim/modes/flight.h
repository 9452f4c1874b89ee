// Flight: a flyer follows the pointer through a passing sky, gathers lanterns and is chased by
// birds. Everything is in the field's own pixels, from its top left corner.
#pragma once

#include "base/random.h"
#include "sim/defs.h"

enum { MOST_BIRDS = 16 };

typedef enum { FLIGHT_OPEN, FLIGHT_WON, FLIGHT_TOO_FEW, FLIGHT_FALLEN } FlightOutcome;
typedef enum { PRIZE_LANTERN, PRIZE_CHARM, PRIZE_PEACH, PRIZE_KINDS } PrizeKind;

typedef struct {
    PrizeKind kind;
    Vec2 at; // before any scrolling
    int32_t string;
    bool gathered;
} Prize;

typedef struct {
    Vec2 at, before; // `before` is a step ago, for drawing between the two
    bool faces_right;
} Bird;

typedef enum { FLIGHT_GATHERED, FLIGHT_PECKED, FLIGHT_BIRD_STRUCK } FlightEventKind;

typedef struct {
    FlightEventKind kind;
    Vec2 at;
    int32_t points;
} FlightEvent;

typedef struct {
    const FlightDef *def;
    Random random;
    FlightOutcome outcome;
    int32_t step;
    Vec2 at, before;
    int32_t hearts, grace_steps, lanterns, score;
    int32_t string, gathered_of_string; // the last that a lantern came from
    Bird birds[MOST_BIRDS];
    ARRAY(Prize) prizes;
    ARRAY(FlightEvent) events; // of the last step
} Flight;

// flight_free ends it.
Flight flight_start(const FlightDef *def, uint64_t seed);
void flight_free(Flight *flight);

// Does nothing once there is an outcome.
void flight_step(Flight *flight, Vec2 pointer);

static inline float flight_scrolled(const Flight *flight) {
    return (float)(flight->step * flight->def->scroll);
}
