// What goes into a tick, and what comes out.
#pragma once

#include "sim/nav/crowd.h"

typedef enum {
    ORDER_MOVE,   // to `point`
    ORDER_STEER,  // in the direction `point`; zero stops
    ORDER_ATTACK, // `target`; with NOBODY, one swing at the air
} OrderKind;

// A new order replaces the leader's last.
typedef struct {
    OrderKind kind;
    Vec2 point;
    RoleId target;
} Order;

typedef enum {
    EVENT_TACTIC,   // a tactic looked for a target; `amount` is the interval count
    EVENT_TARGET,   // the target became `other`
    EVENT_SWING,    // a swing reached its hit frame, whether or not it lands
    EVENT_HIT,      // `who` took `amount` from `other`
    EVENT_SEARCH,   // it walks toward a blow from `other`
    EVENT_FLEE,     // from `other`
    EVENT_CORNERED, // it could not flee from `other`
    EVENT_DEATH,    // at the hand of `other`
    EVENT_GOAL,     // the scenario's goal number `amount` was met
} EventKind;

typedef struct {
    EventKind kind;
    RoleId who, other;
    int32_t amount;
    const char *why; // in plain words, from the code that decided; static
} Event;
