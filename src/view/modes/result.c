#include "view/modes/result.h"

#include "ui/widgets.h"

ResultChoice result_draw(Ui *ui, const Result *result, int32_t *focus) {
    static const char *const LABELS[] = {"Play again", "Leave"};
    Vec2 top = ui_sheet(ui, result->heading, result->won ? CINNABAR : INK, 390);
    ui_paragraph(ui, result->words, top, 410, ALIGN_CENTRE, (TextStyle){19, .color = INK});
    ui_text(ui, result->tally, (Vec2){top.x, top.y + 100}, ALIGN_CENTRE,
            (TextStyle){19, INK, .bold = true});
    int32_t chosen = ui_menu(ui, LABELS, COUNT_OF(LABELS), (Vec2){top.x, top.y + 132}, focus);
    if (chosen == NOTHING_CHOSEN) return RESULT_UNDECIDED;
    return chosen == 0 ? RESULT_PLAY_AGAIN : RESULT_LEAVE;
}
