// A duel in words: the log of its turns, what each command does, and how it ended.
#pragma once

#include "sim/modes/duel.h"
#include "view/modes/result.h"

enum { LOG_LINES = 7, LONGEST_LINE = 640 };

typedef struct {
    char text[LONGEST_LINE];
    Side about;
} LogLine;

// The latest lines, oldest first. All zeros is an empty log.
typedef struct {
    LogLine lines[LOG_LINES];
    int32_t count;
} DuelLog;

// A deed begins a line, and what comes of it is added to that line.
void duel_words_tell(DuelLog *log, const Defs *defs, const DuelEvent *event);

const char *duel_words_deed(const Defs *defs, int32_t deed);

// What the player's command would do, from its numbers.
LogLine duel_words_promise(const Duel *duel, int32_t deed);

Result duel_words_result(const Duel *duel);
