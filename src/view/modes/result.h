// The sheet that ends a game of either mode.
#pragma once

#include "ui/ui.h"

typedef enum { RESULT_UNDECIDED, RESULT_PLAY_AGAIN, RESULT_LEAVE } ResultChoice;

typedef struct {
    const char *heading, *words;
    char tally[96];
    bool won;
} Result;

ResultChoice result_draw(Ui *ui, const Result *result, int32_t *focus);
