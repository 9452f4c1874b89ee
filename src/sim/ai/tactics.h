// TacticAI: whom to fight. To add one, add a row to tactics.def and its function to tactics.c.
#pragma once

#include "sim/world.h"

typedef enum {
#define TACTIC(name, function, flags, why, picks) TACTIC_##name,
#include "sim/ai/tactics.def"
#undef TACTIC
    TACTIC_COUNT
} TacticAI;

enum {
    TACTIC_SINGLE_MINDED = 1, // when blocked, it does not settle for a hostile within reach
    TACTIC_GOES_BY_HATE = 2,  // its hate table counts too, and it reconsiders while it has a target

};

// One hostile that a role has noticed.
typedef struct {
    const World *world;
    RoleId self, foe;
    Random *random;
} Sighting;

typedef struct {
    const char *name;
    double (*rate)(const Sighting *sighting); // the highest is picked; of equals, the first spawned
    uint32_t flags;
    const char *why, *picks;
} Tactic;

extern const Tactic TACTICS[TACTIC_COUNT];

// Whether the role's tactic would never fight this one.
bool tactics_disdain(const World *world, RoleId self, RoleId foe);

// The hostile that this role's tactic picks from those that it notices, or NOBODY.
RoleId tactics_choose(const World *world, RoleId self);
