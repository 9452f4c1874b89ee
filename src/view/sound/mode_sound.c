#include "view/sound/mode_sound.h"

#include "sim/combat/skill_effects.h"
#include "view/sound/world_sound.h"

#define FLIGHT_PAN 0.7f
#define DUEL_PAN 0.35f
#define SWING_LEAD 0.07f // seconds before its blow lands
#define CRY_DELAY 0.08f
#define FALL_DELAY 0.5f

// The lanterns of a string climb the scale from its fifth, in semitones.
static const float LANTERN_STEPS[] = {0, 2, 5, 7, 9, 12};

// An event gives only the spot, so it is the prize that lay there.
static PrizeKind prize_at(const Flight *flight, Vec2 at) {
    const Prize *nearest = flight->prizes.items;
    at.x += flight_scrolled(flight);
    for (const Prize *prize = nearest; prize < flight->prizes.items + flight->prizes.count; prize++)
        if (vec_distance(prize->at, at) < vec_distance(nearest->at, at)) nearest = prize;
    return nearest->kind;
}

static void hear_flight_event(Speaker *speaker, const Flight *flight, const FlightEvent *event) {
    static const char *const PRIZES[PRIZE_KINDS] = {"lantern", "charm", "peach"};
    float across = 2 * event->at.x / (float)flight->def->width - 1;
    Hearing hearing = {.pan = clamp_f(across, -1, 1) * FLIGHT_PAN};
    if (event->kind != FLIGHT_GATHERED) {
        speaker_cue(speaker, "flight", event->kind == FLIGHT_PECKED ? "pecked" : "bird_struck",
                    hearing);
        return;
    }
    PrizeKind kind = prize_at(flight, event->at);
    if (kind == PRIZE_LANTERN)
        hearing.semitones =
            LANTERN_STEPS[clamp_i(flight->gathered_of_string, 1, COUNT_OF(LANTERN_STEPS)) - 1];
    speaker_cue(speaker, "flight", PRIZES[kind], hearing);
}

void mode_sound_flight_step(Speaker *speaker, const Flight *flight) {
    if (!speaker) return;
    if (flight->step == 1) speaker_cue(speaker, "flight", "start", (Hearing){0});
    for (int32_t i = 0; i < flight->events.count; i++)
        hear_flight_event(speaker, flight, &flight->events.items[i]);
    if (flight->outcome != FLIGHT_OPEN)
        speaker_cue(speaker, flight->outcome == FLIGHT_WON ? "victory" : "defeat", NULL,
                    (Hearing){.delay_seconds = FALL_DELAY});
}

static Hearing hearing_of(Side side, float delay_seconds) {
    return (Hearing){.pan = side == SIDE_PLAYER ? -DUEL_PAN : DUEL_PAN,
                     .delay_seconds = max_f(delay_seconds, 0)};
}

static const Sheet *sheet_of(const DuelStage *stage, Side side) {
    return &stage->performers[side].costume->sheet;
}

static bool uses_weapon(const Duel *duel, int32_t deed) {
    return deed == DEED_ATTACK ||
           (deed >= 0 && duel->defs->skills.items[deed].motion == GESTURE_ATTACK);
}

static void hear_duel_effect(Speaker *speaker, const DuelStage *stage, const Duel *duel,
                             const DuelEvent *event) {
    const DuelEvent *deed = &duel->events.items[0];
    Hearing hearing = hearing_of(event->who, 0);
    if (deed->deed != DEED_ATTACK) world_sound_cue_effect(speaker, event->effect, hearing);
    if (event->effect->kind != EFFECT_strike) return;
    if (uses_weapon(duel, deed->deed))
        speaker_cue(speaker, "hit", sheet_of(stage, deed->who)->weapon, hearing);
    if (event->after[event->who].hp > 0)
        speaker_cue(speaker, "hurt", sheet_of(stage, event->who)->voice,
                    hearing_of(event->who, CRY_DELAY));
}

void mode_sound_duel_event(Speaker *speaker, const DuelStage *stage, const Duel *duel,
                           const DuelEvent *event, float seconds) {
    if (!speaker) return;
    const Sheet *sheet = sheet_of(stage, event->who);
    Hearing hearing = hearing_of(event->who, 0);
    switch (event->kind) {
    case DUEL_DEED:
        if (uses_weapon(duel, event->deed))
            speaker_cue(speaker, "swing", sheet->weapon,
                        hearing_of(event->who, seconds - SWING_LEAD));
        else
            speaker_cue(speaker, event->deed == DEED_FLEE ? "flee" : "cast", NULL, hearing);
        break;
    case DUEL_EFFECT:
        hear_duel_effect(speaker, stage, duel, event);
        break;
    case DUEL_LOST_TURN:
        speaker_cue(speaker, "effect", "stun", hearing);
        break;
    case DUEL_POISON_BIT:
        speaker_cue(speaker, "poison_bite", NULL, hearing);
        break;
    case DUEL_ESCAPED:
        speaker_cue(speaker, "effect", "dash", hearing);
        break;
    case DUEL_CUT_OFF:
        speaker_cue(speaker, "duel", "cut_off", hearing);
        break;
    case DUEL_FELL:
        speaker_cue(speaker, "death", sheet->voice, hearing_of(event->who, CRY_DELAY));
        speaker_cue(speaker, "fall", NULL, hearing_of(event->who, FALL_DELAY));
        break;
    }
}

void mode_sound_duel_told(Speaker *speaker, const Duel *duel) {
    if (!speaker) return;
    if (duel->outcome == DUEL_WON || duel->outcome == DUEL_MONSTER_FLED)
        speaker_cue(speaker, "victory", NULL, (Hearing){0});
    else if (duel->outcome != DUEL_OPEN)
        speaker_cue(speaker, "defeat", NULL, (Hearing){0});
    else if (duel_awaits_command(duel))
        speaker_cue(speaker, "duel", duel->round == 1 ? "start" : "turn", (Hearing){0});
}
