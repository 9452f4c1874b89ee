#include "ui/widgets.h"

#include "ui/shading.h"

#define CLOUD_ASPECT 2.4f
#define HILLS_ASPECT 6.0f

void ui_move_focus(Ui *ui, int32_t *focus, int32_t count, Button back, Button forward) {
    int32_t step = ui->input->pressed[forward] - ui->input->pressed[back];
    if (step != 0 && count > 1) ui->heard |= UI_HEARD_MOVE;
    *focus = (*focus + count + step) % max_i(count, 1);
}

static bool is_clicked(Ui *ui, Box box) {
    bool clicked = ui->input->pressed[BUTTON_POINTER] && ui_is_pointed_at(ui, box);
    if (clicked) ui->heard |= UI_HEARD_CONFIRM;
    return clicked;
}

bool ui_offer(Ui *ui, Box box, int32_t number, int32_t *focus) {
    bool clicked = is_clicked(ui, box);
    if (*focus != number && (clicked || (ui->input->pointer_moved && ui_is_pointed_at(ui, box)))) {
        *focus = number;
        ui->heard |= UI_HEARD_MOVE;
    }
    return clicked;
}

bool ui_confirms(Ui *ui) {
    if (ui->input->pressed[BUTTON_CONFIRM]) ui->heard |= UI_HEARD_CONFIRM;
    return ui->input->pressed[BUTTON_CONFIRM];
}

bool ui_goes_back(Ui *ui) {
    if (ui->input->pressed[BUTTON_BACK]) ui->heard |= UI_HEARD_BACK;
    return ui->input->pressed[BUTTON_BACK];
}

void ui_menu_row(Ui *ui, const char *label, Box box, int32_t size, bool focused) {
    if (focused) ui_picture(ui, PICTURE_SWASH, box_inset(box, -8, -2), UNTINTED);
    ui_label(ui, label, box_middle(box), box.width * 0.76f, ALIGN_CENTRE,
             (TextStyle){size, focused ? 0xFFFFF8E6u : INK, .bold = true});
}

int32_t ui_menu(Ui *ui, const char *const *labels, int32_t count, Vec2 top, int32_t *focus) {
    ui_move_focus(ui, focus, count, BUTTON_UP, BUTTON_DOWN);
    bool chosen = ui_confirms(ui);
    for (int32_t pass = 0; pass < 2; pass++) { // the focus is settled before any is drawn
        for (int32_t i = 0; i < count; i++) {
            Box box = {top.x - MENU_WIDTH / 2, top.y + MENU_ROW_HEIGHT * (float)i, MENU_WIDTH,
                       MENU_ROW_HEIGHT};
            if (pass == 0) chosen |= ui_offer(ui, box, i, focus);
            if (pass == 1) ui_menu_row(ui, labels[i], box, 24, i == *focus);
        }
    }
    return chosen ? *focus : NOTHING_CHOSEN;
}

bool ui_button(Ui *ui, const char *label, Box box, Plate plate) {
    bool pointed_at = ui_is_pointed_at(ui, box);
    uint32_t color =
        plate == PLATE_PALE ? (pointed_at ? RED_INK : INK) : (pointed_at ? 0xFFFFDC84u : PAPER);
    ui_claim(ui, box);
    ui_plate(ui, plate, box);
    ui_label(ui, label, box_middle(box), box.width - 0.7f * box.height, ALIGN_CENTRE,
             (TextStyle){round_i(box.height * 0.3f) + 7, color, .bold = box.height > 32});
    return is_clicked(ui, box);
}

static void draw_knob(Ui *ui, Vec2 middle, uint32_t color) {
    Box knob = box_about(middle, 16, 16);
    ui_disc(ui, knob, color);
    ui_ring(ui, knob, 3.5f);
}

void ui_slider(Ui *ui, Box box, float *value, bool focused, bool *is_dragged) {
    const Input *input = ui->input;
    float before = *value;
    if (input->pressed[BUTTON_POINTER]) *is_dragged = ui_is_pointed_at(ui, box_inset(box, -14, 0));
    int32_t step = focused ? input->pressed[BUTTON_RIGHT] - input->pressed[BUTTON_LEFT] : 0;
    if (*is_dragged)
        *value = (float)round_i((input->pointer.x / ui->scale - box.x) / box.width * 100) / 100;
    else if (step != 0)
        *value = (float)(round_i(*value * 10) + step) / 10;
    *value = clamp_f(*value, 0, 1);
    *is_dragged &= input->held[BUTTON_POINTER];
    if (round_i(*value * 10) != round_i(before * 10)) ui->heard |= UI_HEARD_MOVE;
    ui_bar(ui, box_about(box_middle(box), box.width, 12), CINNABAR, *value, 0);
    draw_knob(ui, (Vec2){box.x + box.width * *value, box_middle(box).y}, focused ? GOLD : JADE);
}

void ui_switch(Ui *ui, Box box, bool on) {
    float side = on ? 1 : -1;
    ui_plate(ui, on ? PLATE_LIT : PLATE_TAG, box);
    draw_knob(ui, vec_along(box_middle(box), (Vec2){side, 0}, box.width / 2 - 22),
              on ? JADE : FADED_INK);
    ui_text(ui, on ? "On" : "Off", vec_along(box_middle(box), (Vec2){side, 0}, -13), ALIGN_CENTRE,
            (TextStyle){17, on ? PAPER : DULL_PAPER, .bold = true});
}

void ui_caption(Ui *ui, const char *text, Vec2 middle, float width, TextStyle style) {
    float height = (float)style.size + 15, ends = height + 8;
    float room = ui_paragraph_size(ui, text, (Vec2){width - ends, 0}, style).x;
    ui_plate(ui, PLATE_TAG, box_about(middle, room + ends, height));
    ui_label(ui, text, middle, width - ends, ALIGN_CENTRE, style);
}

float ui_key(Ui *ui, const char *name, Vec2 at, Align align) {
    TextStyle style = {14, .color = PAPER};
    float width = max_f(ui_text_width(ui, name, style) + 12, 21);
    at.x += width * (0.5f - (float)align / 2);
    ui_plate(ui, PLATE_KEY, box_about(at, width, 21));
    ui_text(ui, name, at, ALIGN_CENTRE, style);
    return width;
}

void ui_seal(Ui *ui, const char *character, Vec2 middle, float size) {
    ui_picture(ui, PICTURE_SEAL, box_about(middle, size, size), UNTINTED);
    ui_text(ui, character, middle, ALIGN_CENTRE,
            (TextStyle){round_i(size * 0.68f), 0xFFFFF8E6u, .bold = true});
}

void ui_clouds(Ui *ui, Vec2 middle, float gap, float height) {
    float width = height * CLOUD_ASPECT, off = (gap + width) / 2;
    ui_picture(ui, PICTURE_CLOUD_LEFT, box_about((Vec2){middle.x - off, middle.y}, width, height),
               UNTINTED);
    ui_picture(ui, PICTURE_CLOUD_RIGHT, box_about((Vec2){middle.x + off, middle.y}, width, height),
               UNTINTED);
}

static uint32_t shade_rule(const void *color, Vec2 at, Vec2 half) {
    float along = fabsf(at.x), gap = 2.2f * half.y;
    float lozenge = (half.y - along * 0.7f - fabsf(at.y)) * 0.8f;
    float line = along < gap ? 0 : shade_line(at.y, half.y * 0.36f * (1 - along / half.x));
    return color_faded(*(const uint32_t *)color, max_f(lozenge, line));
}

void ui_rule(Ui *ui, Vec2 middle, float width, uint32_t color) {
    shade_box(ui, shade_rule, &color, sizeof color, box_about(middle, width, 9), 0);
}

void ui_dim(Ui *ui) {
    draw_fill(ui->display, display_bounds(ui->display), color_faded(INK, 0.5f));
}

Box ui_sheet(Ui *ui, const char *heading, uint32_t color, float width, float height) {
    Box sheet = box_about((Vec2){ui->width / 2, ui->height / 2}, width, height);
    Box paper = box_inset(sheet, 0, SCROLL_BORDER);
    ui_dim(ui);
    ui_hand_scroll(ui, sheet, 1);
    float hills = width / HILLS_ASPECT;
    ui_picture(ui, PICTURE_HILLS, (Box){paper.x, paper.y + paper.height - hills, width, hills},
               UNTINTED);
    ui_clip(ui, NULL);
    Vec2 middle = {ui->width / 2, paper.y + 44};
    float taken = ui_label(ui, heading, middle, width - 240, ALIGN_CENTRE,
                           (TextStyle){36, color, .bold = true});
    ui_clouds(ui, middle, taken + 36, 28);
    return (Box){paper.x + 40, paper.y + 84, width - 80, paper.height - 104};
}
