// What is written over a duel: both sides' bars, the monster's odds, the commands and the log.
#pragma once

#include "view/modes/duel_words.h"
#include "view/portraits.h"

enum { MOST_COMMANDS = MOST_SKILLS + 2 };

typedef struct {
    int32_t deeds[MOST_COMMANDS]; // attack, the player's skills, flee
    Picture icons[MOST_COMMANDS];
    int32_t count, focus;
    float lagging_health[SIDE_COUNT];
    Portraits portraits;
} DuelHud;

// False, with a fault, if an icon can't be used. Either way, duel_hud_close ends it.
bool duel_hud_open(DuelHud *hud, Ui *ui, const Duel *duel, Faults *faults);
void duel_hud_close(DuelHud *hud);

// `shown` is the two sides as far as the turn has been acted out.
void duel_hud_sides(DuelHud *hud, Ui *ui, const Duel *duel, const Duellist *shown, float seconds);

// While the log is empty, the duel's opening words take its place.
void duel_hud_log(Ui *ui, const Duel *duel, const DuelLog *log);

// Returns the deed chosen on this frame, or NONE. Unless it `listens`, only the focus moves.
int32_t duel_hud_commands(DuelHud *hud, Ui *ui, const Duel *duel, bool listens);
