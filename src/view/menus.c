#include "view/menus.h"

#include "sim/story/goals.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { MOST_ENTRIES = 8 };

typedef struct {
    const char *label;
    Choice choice;
} Entry;

static Choice choose(Ui *ui, const Entry *entries, int32_t count, Vec2 top, int32_t *focus) {
    const char *labels[MOST_ENTRIES];
    for (int32_t i = 0; i < count; i++)
        labels[i] = entries[i].label;
    int32_t chosen = ui_menu(ui, labels, count, top, focus);
    return chosen == NOTHING_CHOSEN ? CHOICE_NONE : entries[chosen].choice;
}

Choice menus_title(Ui *ui, int32_t *focus) {
    static const Entry ENTRIES[] = {{"New game", CHOICE_RESTART}, {"Quit", CHOICE_QUIT}};
    Vec2 middle = {ui->width / 2 - 290, ui->height / 2};
    ui_picture(ui, PICTURE_TITLE, (Box){middle.x - 225, middle.y - 270, 450, 240}, UNTINTED);
    ui_text(ui, "W  U  L  I  N", (Vec2){middle.x, middle.y - 4}, ALIGN_CENTRE,
            (TextStyle){34, INK, .bold = true});
    return choose(ui, ENTRIES, COUNT_OF(ENTRIES), (Vec2){middle.x, middle.y + 60}, focus);
}

// Returns the middle of the space under its heading.
static Vec2 open_sheet(Ui *ui, const char *heading, uint32_t color, float height) {
    Box sheet = {ui->width / 2 - 260, (ui->height - height) / 2, 520, height};
    ui_fill(ui, (Box){0, 0, ui->width + 1, ui->height + 1}, color_faded(INK, 0.45f));
    ui_picture(ui, PICTURE_PANEL, sheet, UNTINTED);
    ui_text(ui, heading, (Vec2){ui->width / 2, sheet.y + 66}, ALIGN_CENTRE,
            (TextStyle){38, color, .bold = true});
    return (Vec2){ui->width / 2, sheet.y + 106};
}

Choice menus_pause(Ui *ui, int32_t *focus) {
    static const Entry ENTRIES[] = {{"Resume", CHOICE_PLAY},
                                    {"Start again", CHOICE_RESTART},
                                    {"Title screen", CHOICE_TITLE},
                                    {"Quit", CHOICE_QUIT}};
    static const char *const CONTROLS[][2] = {
        {"Click or hold", "walk there, or attack that foe"},
        {"W A S D, arrows", "walk"},
        {"Space", "strike the nearest foe"},
        {"Esc", "pause"},
        {"F11", "full screen"},
    };
    Vec2 top = open_sheet(ui, "Paused", INK, 530);
    for (int32_t i = 0; i < COUNT_OF(CONTROLS); i++) {
        float y = top.y + MENU_ROW_HEIGHT * (float)COUNT_OF(ENTRIES) + 24 + 26 * (float)i;
        ui_text(ui, CONTROLS[i][0], (Vec2){top.x - 56, y}, ALIGN_RIGHT,
                (TextStyle){17, INK, .bold = true});
        ui_text(ui, CONTROLS[i][1], (Vec2){top.x - 36, y}, ALIGN_LEFT,
                (TextStyle){17, .color = INK});
    }
    Choice choice = choose(ui, ENTRIES, COUNT_OF(ENTRIES), top, focus);
    return ui->input->pressed[BUTTON_BACK] ? CHOICE_PLAY : choice;
}

Choice menus_ending(Ui *ui, const World *world, int32_t *focus) {
    static const Entry ENTRIES[] = {
        {"Play again", CHOICE_RESTART}, {"Title screen", CHOICE_TITLE}, {"Quit", CHOICE_QUIT}};
    bool won = world->outcome == OUTCOME_WON;
    Vec2 top = open_sheet(ui, won ? "Victory" : "You have fallen", won ? CINNABAR : INK, 470);
    const char *words = won ? world->scenario->victory
                            : "Keep your friends near, and step away from the fight to get your "
                              "breath back.";
    if (words) ui_paragraph(ui, words, top, 410, ALIGN_CENTRE, (TextStyle){19, .color = INK});
    char text[64];
    int32_t seconds = world->tick / TICKS_A_SECOND;
    snprintf(text, sizeof text, "Time  %d:%02d", seconds / 60, seconds % 60);
    ui_text(ui, text, (Vec2){top.x, top.y + 122}, ALIGN_CENTRE,
            (TextStyle){17, .color = FADED_INK});
    return choose(ui, ENTRIES, COUNT_OF(ENTRIES), (Vec2){top.x, top.y + 150}, focus);
}
