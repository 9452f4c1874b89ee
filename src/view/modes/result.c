#include "view/modes/result.h"

#include "ui/widgets.h"

ResultChoice result_draw(Ui *ui, const Result *result, int32_t *focus) {
    static const char *const LABELS[] = {"Play again", "Leave"};
    float middle = ui->width / 2;
    Box sheet = {middle - 240, ui->height / 2 - 200, 480, 380};
    ui_picture(ui, PICTURE_PANEL, sheet, UNTINTED);
    ui_text(ui, result->heading, (Vec2){middle, sheet.y + 64}, ALIGN_CENTRE,
            (TextStyle){36, result->won ? CINNABAR : INK, .bold = true});
    ui_paragraph(ui, result->words, (Vec2){middle, sheet.y + 100}, 390, ALIGN_CENTRE,
                 (TextStyle){19, .color = INK});
    ui_text(ui, result->tally, (Vec2){middle, sheet.y + 200}, ALIGN_CENTRE,
            (TextStyle){19, INK, .bold = true});
    int32_t chosen = ui_menu(ui, LABELS, COUNT_OF(LABELS), (Vec2){middle, sheet.y + 232}, focus);
    if (chosen == NOTHING_CHOSEN) return RESULT_UNDECIDED;
    return chosen == 0 ? RESULT_PLAY_AGAIN : RESULT_LEAVE;
}
