// ActionAI: how to behave. To add one, add a row to actions.def and its function to actions.c.
// The function only decides; mind.c carries the decision out.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
#define ACTION(name, function, flags, behaves) ACTION_##name,
#include "sim/ai/actions.def"
#undef ACTION
    ACTION_COUNT
} ActionAI;

enum {
    ACTION_SINGLE_MINDED = 1, // when blocked, it does not settle for a hostile within reach, and
                              // neither a taunt nor a change of hate turns it
    ACTION_WATCHFUL = 2,      // it gets the cues HUNTED and CLOSED_IN
    ACTION_STRIKES_BACK = 4,  // an idle leader with this action turns on whoever strikes it
};

typedef enum {
    CUE_OUT_OF_REACH, // an animation frame, and its target is too far to strike
    CUE_STRUCK,
    CUE_HUNTED,    // a hostile took it as a target
    CUE_CLOSED_IN, // a hunter is nearly near enough to strike
} Cue;

// "The other" is the target, attacker or hunter that the cue is about.
typedef struct {
    Cue cue;
    bool has_target;
    bool sees_other;    // or, for a target, still has track of it
    bool struck_by_two; // this blow and a recent one came from different attackers
} Situation;

typedef enum {
    CARRY_ON, // for OUT_OF_REACH: stand, and keep the target
    CHASE,
    DROP_TARGET,
    TURN_ON_OTHER,
    WALK_TO_OTHER,
    FLEE_FROM_OTHER,
} Response;

typedef struct {
    Response response;
    const char *why; // with CARRY_ON after a blow: why it pays no heed, or NULL
} Decision;

typedef struct {
    const char *name;
    Decision (*decide)(const Situation *situation);
    uint32_t flags;
    const char *behaves;
} Action;

extern const Action ACTIONS[ACTION_COUNT];
