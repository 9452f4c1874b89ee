// What goes into a tick, and what comes out.
#pragma once

#include "sim/defs.h"
#include "sim/nav/crowd.h"

typedef enum {
    ORDER_MOVE,   // to `point`
    ORDER_STEER,  // in the direction `point`; zero stops
    ORDER_ATTACK, // `target`; with NOBODY, one swing at the air
    ORDER_CAST,   // `skill`, on `target` or at `point`
} OrderKind;

// A new order replaces the leader's last.
typedef struct {
    OrderKind kind;
    Vec2 point;
    RoleId target;
    int32_t skill;
} Order;

typedef enum {
    EVENT_TACTIC,                // a tactic looked for a target; `amount` is the interval count
    EVENT_TARGET,                // the target became `other`
    EVENT_HIT,                   // `who` took `amount` from `other`
    EVENT_SEARCH,                // it walks toward a blow from `other`
    EVENT_SCORN,                 // it pays no heed to a blow from `other`
    EVENT_FLEE,                  // from `other`
    EVENT_CORNERED,              // it could not flee from `other`
    EVENT_CALL,                  // for help against `other`; `amount` came
    EVENT_HEAL,                  // `who` gave `amount` to `other`
    EVENT_ENRAGE,                // at `other`
    EVENT_RETURN,                // its leash sends it home
    EVENT_MOVEMENT,              // its pattern chose another movement
    EVENT_CAST,                  // it released a skill, on `other`
    EVENT_DEATH,                 // at the hand of `other`
    EVENT_GOAL,                  // the scenario's goal number `amount` was met
    EVENT_TRIGGER,               // the trigger named `why` acted
    EVENT_DOOR,                  // the door named `why` opened, or with an `amount` of 0 shut
    TRACED_EVENTS,               // the rest are only for the picture
    EVENT_SWING = TRACED_EVENTS, // a swing reached its hit frame, whether or not it lands
    EVENT_EFFECT,  // the skill's effect number `amount` came upon `other`, or else the spot `at`
    EVENT_WIND_UP, // it began an attack that is telegraphed
    EVENT_ANSWER,  // it answers the call of `other`
} EventKind;

typedef struct {
    EventKind kind;
    RoleId who, other;
    int32_t amount;
    const char *why; // in plain words, from the code that decided; it outlives the world
    const SkillDef *skill;
    Vec2 at;
} Event;

// An event's name in data and in the trace, and the trace's keys for its `other` and `amount`.
typedef struct {
    const char *name, *other, *amount;
} EventNames;

extern const EventNames EVENTS[TRACED_EVENTS];
extern const char *const STATUS_NAMES[STATUS_COUNT];
