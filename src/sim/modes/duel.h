// The duel: two ordinary roles take turns, and a turn of each stands for a second.
#pragma once

#include "sim/ai/rules.h"

typedef enum { SIDE_PLAYER, SIDE_MONSTER, SIDE_COUNT } Side;

typedef enum { DUEL_OPEN, DUEL_WON, DUEL_LOST, DUEL_PLAYER_FLED, DUEL_MONSTER_FLED } DuelOutcome;

// Every count of turns is of its own.
typedef struct {
    const RoleDef *role;
    int32_t hp, qi;
    int32_t waits[MOST_SKILLS]; // turns until each of its skills has cooled down
    int32_t turns_left[STATUS_COUNT];
    int32_t poison_damage;
    const EffectDef *buff;
} Duellist;

typedef enum {
    DUEL_DEED,       // `who` begins `deed`
    DUEL_EFFECT,     // `effect` comes upon `who`; a plain blow is a strike
    DUEL_LOST_TURN,  // to a stun
    DUEL_POISON_BIT, // at the end of its turn
    DUEL_ESCAPED,
    DUEL_CUT_OFF, // it failed to
    DUEL_FELL,
} DuelEventKind;

typedef struct {
    DuelEventKind kind;
    Side who;
    int32_t deed;
    const EffectDef *effect;
    int32_t amount;             // hit points
    Duellist after[SIDE_COUNT]; // so that a turn can be shown a part at a time
} DuelEvent;

typedef struct {
    const Defs *defs;
    const DuelDef *def;
    Random random;
    DuelOutcome outcome;
    Side turn;
    int32_t round; // from 1
    Duellist sides[SIDE_COUNT];
    ARRAY(DuelEvent) events; // of the last turn
} Duel;

// duel_free ends it.
Duel duel_start(const Defs *defs, const DuelDef *def, uint64_t seed);
void duel_free(Duel *duel);

// Whether it is the player's turn, and the player is not stunned.
bool duel_awaits_command(const Duel *duel);

// Whether that side knows the deed, has the qi, and need not wait.
bool duel_allows(const Duel *duel, const Duellist *self, int32_t deed);

// The rule that the monster would choose by if the two stood so, or NULL.
const RuleDef *duel_monster_rule(const Duel *duel, const Duellist *sides);

// Plays one side's turn. `command` is a deed, and counts only if one is awaited. False, with
// nothing done, if it is not allowed or the duel is over.
bool duel_take_turn(Duel *duel, int32_t command);

// An effect's hit points, before spread and buffs.
int32_t duel_amount(const Duellist *caster, const EffectDef *effect);

static inline Side duel_other(Side side) {
    return side == SIDE_PLAYER ? SIDE_MONSTER : SIDE_PLAYER;
}

// Part of a second counts as a whole turn.
static inline int32_t duel_turns(int32_t ticks) {
    return (ticks + TICKS_A_SECOND - 1) / TICKS_A_SECOND;
}
