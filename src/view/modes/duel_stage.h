// Acts out a duel's events with the figure and effects sheets.
#pragma once

#include "sim/modes/duel.h"
#include "ui/ui.h"
#include "view/modes/vista.h"
#include "view/wardrobe.h"

typedef enum { ACT_STAND, ACT_RUSH, ACT_CAST, ACT_REEL, ACT_BOLT, ACT_RETURN, ACT_FALL } Act;

typedef struct {
    const Costume *costume;
    Act act;
    double began, struck_at;
} Performer;

typedef struct {
    Ui *ui;
    Vista vista;
    Fitted ground;
    Wardrobe wardrobe;
    WeathersField weather;
    Performer performers[SIDE_COUNT];
    ARRAY(struct Flourish) flourishes;
    double seconds;
} DuelStage;

// False, with a fault, if a picture can't be used. Either way, duel_stage_close ends it.
bool duel_stage_open(DuelStage *stage, const Content *content, const DuelDef *def, Ui *ui,
                     Faults *faults);
void duel_stage_close(DuelStage *stage);

void duel_stage_forget_textures(DuelStage *stage);

// Both stand ready again.
void duel_stage_reset(DuelStage *stage);

// Begins to act it out. Returns the seconds until the next event of the turn should follow.
float duel_stage_show(DuelStage *stage, const Duel *duel, const DuelEvent *event);

// Whether both are back in their places, or have left them for good.
bool duel_stage_is_still(const DuelStage *stage);

// `shown` is the two sides as far as the turn has been acted out.
void duel_stage_draw(DuelStage *stage, const Duellist *shown, float seconds);
