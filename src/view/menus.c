#include "view/menus.h"

#include "ui/widgets.h"

#include <stdio.h>

enum { MOST_ENTRIES = 8 };

typedef struct {
    const char *labels[MOST_ENTRIES];
    Choice choices[MOST_ENTRIES];
    int32_t count;
} Menu;

static void offer(Menu *menu, const char *label, Choice choice) {
    menu->labels[menu->count] = label;
    menu->choices[menu->count++] = choice;
}

static Choice choose(Ui *ui, const Menu *menu, Vec2 top, int32_t *focus) {
    int32_t chosen = ui_menu(ui, menu->labels, menu->count, top, focus);
    return chosen == NOTHING_CHOSEN ? CHOICE_NONE : menu->choices[chosen];
}

static void offer_ways_out(Menu *menu, const ScenarioDef *scenario) {
    bool from_hall = scenario->shelf || scenario->sandbox;
    if (scenario->solution.count > 0) offer(menu, "Show me how", CHOICE_SOLUTION);
    offer(menu, from_hall ? "Training hall" : "Title screen",
          from_hall ? CHOICE_HALL : CHOICE_TITLE);
}

Choice menus_title(Ui *ui, int32_t *focus) {
    static const Menu MENU = {
        {"New game", "Training hall", "Quit"}, {CHOICE_RESTART, CHOICE_HALL, CHOICE_QUIT}, 3};
    Vec2 middle = {ui->width / 2 - 290, ui->height / 2};
    ui_picture(ui, PICTURE_TITLE, (Box){middle.x - 225, middle.y - 270, 450, 240}, UNTINTED);
    ui_text(ui, "W  U  L  I  N", (Vec2){middle.x, middle.y - 4}, ALIGN_CENTRE,
            (TextStyle){34, INK, .bold = true});
    return choose(ui, &MENU, (Vec2){middle.x, middle.y + 60}, focus);
}

Choice menus_pause(Ui *ui, const World *world, int32_t *focus) {
    static const char *const CONTROLS[][2] = {
        {"Click or hold", "walk there, or attack that foe"},
        {"W A S D, arrows", "walk"},
        {"Space", "strike the nearest foe"},
        {"1 to 9", "skills (right click: the first)"},
        {"Tab", "Insight: slow time, read minds"},
        {"F11", "full screen"},
    };
    Menu menu = {0};
    offer(&menu, "Resume", CHOICE_PLAY);
    offer(&menu, "Start again", CHOICE_RESTART);
    offer_ways_out(&menu, world->scenario);
    offer(&menu, "Quit", CHOICE_QUIT);
    float menu_height = MENU_ROW_HEIGHT * (float)menu.count;
    Vec2 top = ui_sheet(ui, "Paused", INK, 340 + menu_height);
    for (int32_t i = 0; i < COUNT_OF(CONTROLS); i++) {
        float y = top.y + menu_height + 24 + 26 * (float)i;
        ui_text(ui, CONTROLS[i][0], (Vec2){top.x - 56, y}, ALIGN_RIGHT,
                (TextStyle){17, INK, .bold = true});
        ui_text(ui, CONTROLS[i][1], (Vec2){top.x - 36, y}, ALIGN_LEFT,
                (TextStyle){17, .color = INK});
    }
    Choice choice = choose(ui, &menu, top, focus);
    return ui_goes_back(ui) ? CHOICE_PLAY : choice;
}

static const char *why_lost(const World *world) {
    if (world->leader != NOBODY && !role_is_alive(world, world->leader))
        return "You have fallen. Keep your friends near, and press Tab to see who is after you.";
    int32_t limit = world->scenario->time_limit_ticks;
    return limit > 0 && world->ended_at >= limit ? "Time ran out."
                                                 : "One who had to stay alive has fallen.";
}

Choice menus_ending(Ui *ui, const World *world, int32_t *focus) {
    const ScenarioDef *scenario = world->scenario;
    bool won = world->outcome == OUTCOME_WON, watched = world_shows_solution(world);
    Menu menu = {0};
    if (won && scenario->shelf && !watched) offer(&menu, "Next lesson", CHOICE_NEXT);
    offer(&menu, watched ? "Now you try" : won ? "Play again" : "Try again", CHOICE_RESTART);
    offer_ways_out(&menu, scenario);
    Vec2 top = ui_sheet(ui,
                        !won              ? "Defeat"
                        : scenario->shelf ? "Lesson learned"
                                          : "Victory",
                        won ? CINNABAR : INK, 306 + MENU_ROW_HEIGHT * (float)menu.count);
    const char *words = won ? scenario->victory : why_lost(world);
    if (words) ui_paragraph(ui, words, top, 410, ALIGN_CENTRE, (TextStyle){19, .color = INK});
    char text[64];
    int32_t seconds = world->ended_at / TICKS_A_SECOND;
    snprintf(text, sizeof text, "Time  %d:%02d", seconds / 60, seconds % 60);
    ui_text(ui, text, (Vec2){top.x, top.y + 122}, ALIGN_CENTRE,
            (TextStyle){17, .color = FADED_INK});
    Choice choice = choose(ui, &menu, (Vec2){top.x, top.y + 150}, focus);
    return ui->input->pressed[BUTTON_RESTART] ? CHOICE_RESTART : choice;
}
