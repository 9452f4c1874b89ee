#include "ui/widgets.h"

#include <linebreak.h>
#include <string.h>

enum { LONGEST_PARAGRAPH = 1024 }; // bytes; more would not fit a screen

int32_t ui_menu(Ui *ui, const char *const *labels, int32_t count, Vec2 top, int32_t *focus) {
    const Input *input = ui->input;
    int32_t before = *focus;
    *focus = (*focus + count + input->pressed[BUTTON_DOWN] - input->pressed[BUTTON_UP]) % count;
    int32_t chosen = input->pressed[BUTTON_CONFIRM] ? *focus : NOTHING_CHOSEN;
    for (int32_t i = 0; i < count; i++) {
        Box box = {top.x - 140, top.y + MENU_ROW_HEIGHT * (float)i, 280, 46};
        if (input->pointer_moved && ui_is_pointed_at(ui, box)) *focus = i;
        if (input->pressed[BUTTON_POINTER] && ui_is_pointed_at(ui, box)) chosen = i;
        ui_picture(ui, i == *focus ? PICTURE_BAND_LIT : PICTURE_BAND, box, UNTINTED);
        ui_text(ui, labels[i], (Vec2){top.x, box.y + box.height / 2}, ALIGN_CENTRE,
                (TextStyle){23, PAPER, .bold = true});
    }
    if (*focus != before) ui->heard |= UI_HEARD_MOVE;
    if (chosen != NOTHING_CHOSEN) ui->heard |= UI_HEARD_CONFIRM;
    return chosen;
}

void ui_caption(Ui *ui, const char *text, Vec2 middle, TextStyle style) {
    float height = (float)style.size * 2.1f;
    float width = min_f(ui_text_width(ui, text, style) * 1.18f + 1.6f * height, ui->width);
    ui_picture(ui, PICTURE_BAND, (Box){middle.x - width / 2, middle.y - height / 2, width, height},
               style.color | 0xFFFFFF);
    ui_text(ui, text, middle, ALIGN_CENTRE, style);
}

static void copy_line(char *line, const char *text, size_t length) {
    while (length > 0 && strchr(" \r\n", text[length - 1]))
        length--;
    memcpy(line, text, length);
    line[length] = '\0';
}

// With no `top`, it only measures.
static float lay_out(Ui *ui, const char *text, const Vec2 *top, float width, Align align,
                     TextStyle style) {
    char breaks[LONGEST_PARAGRAPH], line[LONGEST_PARAGRAPH + 1];
    size_t length = strlen(text) < sizeof breaks ? strlen(text) : sizeof breaks;
    float line_height = (float)style.size * 1.35f, height = 0;
    init_linebreak();
    set_linebreaks_utf8((const utf8_t *)text, length, NULL, breaks);
    for (size_t start = 0, end = 0; start < length; start = end) {
        for (size_t at = start; at < length; at++) {
            bool must = breaks[at] == LINEBREAK_MUSTBREAK || at + 1 == length;
            if (!must && breaks[at] != LINEBREAK_ALLOWBREAK) continue;
            copy_line(line, text + start, at + 1 - start);
            if (end > start && ui_text_width(ui, line, style) > width) break;
            end = at + 1;
            if (must) break;
        }
        copy_line(line, text + start, end - start);
        if (top) ui_text(ui, line, (Vec2){top->x, top->y + height + line_height / 2}, align, style);
        height += line_height;
    }
    return height;
}

float ui_paragraph(Ui *ui, const char *text, Vec2 top, float width, Align align, TextStyle style) {
    return lay_out(ui, text, &top, width, align, style);
}

float ui_paragraph_height(Ui *ui, const char *text, float width, TextStyle style) {
    return lay_out(ui, text, NULL, width, ALIGN_LEFT, style);
}

bool ui_button(Ui *ui, const char *label, Box box, bool lit) {
    bool pointed_at = ui_is_pointed_at(ui, box);
    TextStyle style = {(int32_t)(box.height * 0.5f), pointed_at && !lit ? GOLD : PAPER,
                       .bold = true};
    while (style.size > 11 && ui_text_width(ui, label, style) > box.width * 0.84f)
        style.size -= 2;
    ui_claim(ui, box);
    ui_picture(ui, lit ? PICTURE_BAND_LIT : PICTURE_BAND, box, UNTINTED);
    ui_text(ui, label, (Vec2){box.x + box.width / 2, box.y + box.height / 2}, ALIGN_CENTRE, style);
    bool clicked = pointed_at && ui->input->pressed[BUTTON_POINTER];
    if (clicked) ui->heard |= UI_HEARD_CONFIRM;
    return clicked;
}

bool ui_goes_back(Ui *ui) {
    if (ui->input->pressed[BUTTON_BACK]) ui->heard |= UI_HEARD_BACK;
    return ui->input->pressed[BUTTON_BACK];
}

void ui_card(Ui *ui, Box box) {
    ui_fill(ui, (Box){box.x + 6, box.y + 6, box.width - 12, box.height - 12}, INK);
    ui_picture_framed(ui, PICTURE_CARD, box);
}

Vec2 ui_sheet(Ui *ui, const char *heading, uint32_t color, float height) {
    Box sheet = {ui->width / 2 - 260, (ui->height - height) / 2, 520, height};
    ui_fill(ui, (Box){0, 0, ui->width + 1, ui->height + 1}, color_faded(INK, 0.45f));
    ui_picture(ui, PICTURE_PANEL, sheet, UNTINTED);
    ui_text(ui, heading, (Vec2){ui->width / 2, sheet.y + 66}, ALIGN_CENTRE,
            (TextStyle){38, color, .bold = true});
    return (Vec2){ui->width / 2, sheet.y + 106};
}
