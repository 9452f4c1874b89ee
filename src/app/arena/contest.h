// Who fights whom, and where. Once made it is only read, so all threads share it.
#pragma once

#include "app/arena/results.h"
#include "content/content.h"

typedef struct {
    int32_t tactic, action; // NONE leaves the role its own
} Temper;

// Its spawns also say where it stands, which is where its foe stands when they swap.
typedef struct {
    LIST_OF(SpawnDef) spawns;
    Temper *tempers; // one for each spawn
    bool has_leader; // as its first spawn
} Army;

typedef struct {
    Defs defs; // the game's, but for the factions: there are two, one for each side
    Obstacles obstacles;
    Army *armies; // as many as the results have
    bool is_open_field;
} Contest;

// These make the contest and its results, with empty tallies, in the content's own arena. False,
// with a fault, on bad data.

// Each pair of the armies that the words give.
bool contest_of_armies(Contest *contest, Results *results, Content *content, PathList words,
                       Faults *faults);

// One army with each tactic and action, against the same with each other.
bool contest_of_grid(Contest *contest, Results *results, Content *content, const char *word,
                     Faults *faults);

// Each pair of hostile factions in the content's scenario.
bool contest_of_scenario(Contest *contest, Results *results, Content *content, Faults *faults);
