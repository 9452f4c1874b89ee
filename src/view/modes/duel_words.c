#include "view/modes/duel_words.h"

#include "sim/combat/skill_effects.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static void append(LogLine *line, const char *format, ...) {
    size_t used = strlen(line->text);
    va_list values;
    va_start(values, format);
    vsnprintf(line->text + used, sizeof line->text - used, format, values);
    va_end(values);
}

static LogLine *begin_line(DuelLog *log, const DuelEvent *event) {
    if (log->count == LOG_LINES)
        memmove(log->lines, log->lines + 1, (size_t)--log->count * sizeof *log->lines);
    LogLine *line = &log->lines[log->count++];
    *line = (LogLine){.about = event->who};
    append(line, "%s", event->after[event->who].role->name);
    return line;
}

// Every clause ends the sentence, since the next may be a while in coming.
static void add_clause(LogLine *line) {
    size_t length = strlen(line->text);
    if (length == 0) return;
    line->text[length - 1] = '\0';
    append(line, strchr(line->text, ':') ? ", " : ": ");
}

static void tell_turns(LogLine *line, const EffectDef *effect) {
    int32_t turns = duel_turns(effect->ticks);
    append(line, " for %d turn%s.", turns, turns == 1 ? "" : "s");
}

// `hedge` goes before the amount of a strike.
static void tell_effect(LogLine *line, const EffectDef *effect, int32_t amount, const char *hedge) {
    switch (effect->kind) {
    case EFFECT_strike:
        add_clause(line);
        append(line, "%s%d damage.", hedge, amount);
        break;
    case EFFECT_heal:
        add_clause(line);
        append(line, "%d health back.", amount);
        break;
    case EFFECT_poison:
        add_clause(line);
        append(line, "%d poison", amount);
        tell_turns(line, effect);
        break;
    case EFFECT_stun:
        add_clause(line);
        append(line, "stuns");
        tell_turns(line, effect);
        break;
    case EFFECT_buff:
        add_clause(line);
        if (effect->damage_dealt != 1) append(line, "deals %.0f%% ", effect->damage_dealt * 100);
        if (effect->damage_taken != 1) append(line, "takes %.0f%% ", effect->damage_taken * 100);
        append(line, "damage");
        tell_turns(line, effect);
        break;
    default:
        break;
    }
}

const char *duel_words_deed(const Defs *defs, int32_t deed) {
    if (deed >= 0) return defs->skills.items[deed].name;
    return deed == DEED_FLEE ? "Flee" : "Attack";
}

void duel_words_tell(DuelLog *log, const Defs *defs, const DuelEvent *event) {
    LogLine *last = &log->lines[max_i(log->count - 1, 0)];
    switch (event->kind) {
    case DUEL_DEED:
        if (event->deed >= 0)
            append(begin_line(log, event), " uses %s.", duel_words_deed(defs, event->deed));
        else
            append(begin_line(log, event), event->deed == DEED_FLEE ? " runs." : " attacks.");
        break;
    case DUEL_EFFECT:
        tell_effect(last, event->effect, event->amount, "");
        break;
    case DUEL_ESCAPED:
    case DUEL_CUT_OFF:
        add_clause(last);
        append(last, event->kind == DUEL_ESCAPED ? "a clean escape." : "no way through.");
        break;
    case DUEL_LOST_TURN:
        append(begin_line(log, event), " is stunned, and loses the turn.");
        break;
    case DUEL_POISON_BIT:
        append(begin_line(log, event), " takes %d from poison.", event->amount);
        break;
    case DUEL_FELL:
        append(begin_line(log, event), " falls.");
        break;
    }
}

LogLine duel_words_promise(const Duel *duel, int32_t deed) {
    const Duellist *player = &duel->sides[SIDE_PLAYER];
    const char *hedge = duel->def->spread > 0 ? "about " : "";
    LogLine line = {0};
    append(&line, "%s.", duel_words_deed(duel->defs, deed));
    if (deed < 0) add_clause(&line);
    if (deed == DEED_ATTACK) append(&line, "%s%d damage.", hedge, player->role->damage);
    if (deed == DEED_FLEE)
        append(&line, "works %.0f%% of the time.", duel->def->player_escape * 100);
    if (deed < 0) return line;
    const SkillDef *skill = &duel->defs->skills.items[deed];
    for (int32_t i = 0; i < skill->effects.count; i++)
        tell_effect(&line, &skill->effects.items[i], duel_amount(player, &skill->effects.items[i]),
                    hedge);
    if (duel_turns(skill->cooldown_ticks) > 1)
        append(&line, " Once in %d turns.", duel_turns(skill->cooldown_ticks));
    return line;
}

Result duel_words_result(const Duel *duel) {
    static const Result RESULTS[] = {
        [DUEL_WON] = {"Victory", "Your foe lies still, and the way is open.", .won = true},
        [DUEL_LOST] = {"You have fallen",
                       .words = "Blow for blow, it will outlast you. Spend your qi on what "
                                "goes on working, turn after turn."},
        [DUEL_PLAYER_FLED] = {"You escaped", .words = "While the green hills stand, there will "
                                                      "be wood to burn."},
        [DUEL_MONSTER_FLED] = {"Your foe escaped",
                               .words = "You hold the ground, but it will be back. Next time, "
                                        "stun it before it turns desperate."},
    };
    const Duellist *player = &duel->sides[SIDE_PLAYER];
    Result result = RESULTS[duel->outcome];
    snprintf(result.tally, sizeof result.tally, "Turns %d    Health %d / %d", duel->round,
             player->hp, player->role->hp);
    return result;
}
