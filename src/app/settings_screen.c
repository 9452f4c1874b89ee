#include "app/settings_screen.h"

#include "ui/widgets.h"

#define ROW_HEIGHT 52.0f
#define LABEL_WIDTH 240.0f

enum { BACK = SETTING_ROWS };

static Box row_box(Box space, int32_t number) {
    return (Box){space.x, space.y + ROW_HEIGHT * (float)number, space.width, ROW_HEIGHT};
}

// True if it was changed.
static bool draw_row(Ui *ui, SettingRow row, Box box, bool focused, bool chosen, bool *is_dragged) {
    float x = box.x + LABEL_WIDTH + 40, y = box_middle(box).y, end = box.x + box.width;
    ui_menu_row(ui, row.label, (Box){box.x, box.y + 3, LABEL_WIDTH, box.height - 6}, 22, focused);
    if (row.flag) {
        const bool *pressed = ui->input->pressed;
        bool turned = focused && (pressed[BUTTON_LEFT] || pressed[BUTTON_RIGHT]);
        if (turned) ui->heard |= UI_HEARD_CONFIRM;
        *row.flag ^= chosen || turned;
        ui_switch(ui, (Box){x - 6, y - 17, 104, 34}, *row.flag);
        return chosen || turned;
    }
    float before = *row.share;
    ui_slider(ui, (Box){x, box.y, end - x - 76, box.height}, row.share, focused, is_dragged);
    ui_text(ui, UI_FORMAT(ui, "%d%%", round_i(*row.share * 100)), (Vec2){end, y}, ALIGN_RIGHT,
            (TextStyle){19, .color = INK});
    return *row.share != before;
}

static bool is_dragging(const SettingsScreen *screen) {
    for (int32_t i = 0; i < SETTING_ROWS; i++)
        if (screen->is_dragged[i]) return true;
    return false;
}

bool settings_screen_frame(SettingsScreen *screen, Settings *settings, Ui *ui, int32_t *focus) {
    Box space = ui_sheet(ui, "Settings", INK, 680, 470);
    float middle = box_middle(space).x, foot = row_box(space, SETTING_ROWS).y;
    Box back = box_about((Vec2){middle, foot + 88}, LABEL_WIDTH, MENU_ROW_HEIGHT);
    ui_move_focus(ui, focus, BACK + 1, BUTTON_UP, BUTTON_DOWN);
    bool chosen = ui_confirms(ui);
    for (int32_t i = 0; i <= BACK && !is_dragging(screen); i++)
        chosen |= ui_offer(ui, i == BACK ? back : row_box(space, i), i, focus);
    for (int32_t i = 0; i < SETTING_ROWS; i++)
        screen->is_unsaved |= draw_row(ui, settings_row(settings, i), row_box(space, i),
                                       i == *focus, chosen && i == *focus, &screen->is_dragged[i]);
    ui_rule(ui, (Vec2){middle, foot + 12}, space.width, RED_INK);
    const char *note = *focus == BACK ? "" : settings_row(settings, *focus).note;
    if (screen->save_failed) note = "These can't be saved, so they last only until you quit.";
    ui_text(ui, note, (Vec2){middle, foot + 38}, ALIGN_CENTRE,
            (TextStyle){17, .color = screen->save_failed ? RED_INK : FADED_INK});
    ui_menu_row(ui, "Back", back, 24, *focus == BACK);

    bool leaves = ui_goes_back(ui) || (chosen && *focus == BACK);
    if (screen->path && screen->is_unsaved && (leaves || !is_dragging(screen))) {
        Faults repeated = {0}; // one warning is enough
        screen->save_failed =
            !settings_save(*settings, screen->path, screen->save_failed ? &repeated : ui->faults);
        screen->is_unsaved = false;
        faults_free(&repeated);
    }
    for (int32_t i = 0; i < SETTING_ROWS; i++)
        screen->is_dragged[i] &= !leaves;
    return !leaves;
}
