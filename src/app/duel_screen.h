// The duel as the player has it: its pace, its controls and its whole window.
#pragma once

#include "content/content.h"
#include "sim/modes/duel.h"
#include "ui/ui.h"
#include "view/sound/speaker.h"

typedef struct DuelScreen DuelScreen;

// NULL, with a fault, if a picture can't be used. It borrows all that it is given.
DuelScreen *duel_screen_new(const Content *content, const DuelDef *def, Ui *ui, uint64_t seed,
                            Faults *faults);
void duel_screen_free(DuelScreen *screen);

// It is silent until it borrows a speaker.
void duel_screen_unmute(DuelScreen *screen, Speaker *speaker);

// Updates and draws it, after ui_begin_frame. False when the player leaves.
bool duel_screen_frame(DuelScreen *screen, const Input *input, double seconds);

// The game in play.
const Duel *duel_screen_game(const DuelScreen *screen);
