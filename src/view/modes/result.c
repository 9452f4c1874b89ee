#include "view/modes/result.h"

#include "ui/widgets.h"
#include "view/menus.h"

ResultChoice result_draw(Ui *ui, const Result *result, int32_t *focus) {
    static const char *const LABELS[] = {"Play again", "Leave"};
    Verdict verdict = {result->heading, result->words, result->tally, result->won};
    Vec2 top = menus_verdict(ui, verdict, COUNT_OF(LABELS));
    int32_t chosen = ui_menu(ui, LABELS, COUNT_OF(LABELS), top, focus);
    if (chosen == NOTHING_CHOSEN) return RESULT_UNDECIDED;
    return chosen == 0 ? RESULT_PLAY_AGAIN : RESULT_LEAVE;
}
