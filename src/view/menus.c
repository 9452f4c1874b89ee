#include "view/menus.h"

#include "ui/widgets.h"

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

static void offer_way_out(Menu *menu, const ScenarioDef *scenario) {
    if (scenario->region > 0)
        offer(menu, "Journey", CHOICE_JOURNEY);
    else if (scenario->shelf || scenario->sandbox)
        offer(menu, "Training hall", CHOICE_HALL);
    else
        offer(menu, "Title screen", CHOICE_TITLE);
}

Choice menus_title(Ui *ui, int32_t *focus) {
    static const Menu MENU = {
        {"New game", "Journey", "Training hall", "Mods", "Settings", "Quit"},
        {CHOICE_RESTART, CHOICE_JOURNEY, CHOICE_HALL, CHOICE_MODS, CHOICE_SETTINGS, CHOICE_QUIT},
        6};
    Box scroll = box_about((Vec2){ui->width / 2 - 350, ui->height / 2}, 340, 644);
    float middle = box_middle(scroll).x, paper = scroll.width - 2 * SCROLL_BORDER;
    ui_hanging_scroll(ui, scroll);
    ui_picture(ui, PICTURE_NAME, box_about((Vec2){middle, scroll.y + 156}, paper * 0.87f, 306),
               UNTINTED);
    Vec2 name = {middle, scroll.y + 318};
    ui_clouds(ui, name,
              20 + ui_label(ui, "W U L I N", name, paper, ALIGN_CENTRE,
                            (TextStyle){25, RED_INK, .bold = true}),
              22);
    return choose(ui, &MENU, (Vec2){middle, scroll.y + 343}, focus);
}

static void draw_controls(Ui *ui, Box box) {
    static const char *const CONTROLS[][2] = {
        {"Click", "walk there, or attack that foe"},
        {"W A S D", "walk; so do the arrows"},
        {"Space", "strike the nearest foe"},
        {"1 to 9", "use a skill"},
        {"Right click", "use the first skill"},
        {"Tab", "Insight: slow time, read minds"},
        {"F11", "full screen"},
    };
    for (int32_t i = 0; i < COUNT_OF(CONTROLS); i++) {
        float y = box.y + box.height * ((float)i + 0.5f) / COUNT_OF(CONTROLS);
        ui_key(ui, CONTROLS[i][0], (Vec2){box.x + 96, y}, ALIGN_RIGHT);
        ui_label(ui, CONTROLS[i][1], (Vec2){box.x + 108, y}, box.width - 108, ALIGN_LEFT,
                 (TextStyle){17, .color = INK});
    }
}

Choice menus_pause(Ui *ui, const World *world, int32_t *focus) {
    Menu menu = {0};
    offer(&menu, "Resume", CHOICE_PLAY);
    offer(&menu, "Start again", CHOICE_RESTART);
    if (world->scenario->solution.count > 0) offer(&menu, "Show me how", CHOICE_SOLUTION);
    offer(&menu, "Settings", CHOICE_SETTINGS);
    offer_way_out(&menu, world->scenario);
    offer(&menu, "Quit", CHOICE_QUIT);
    float height = MENU_ROW_HEIGHT * (float)menu.count;
    Box space = ui_sheet(ui, "Paused", INK, 780, height + 200);
    float divide = space.x + MENU_WIDTH + 24;
    ui_fill(ui, (Box){divide, space.y + 8, 1, height - 16}, color_mix(RED_INK, PAPER, 0.55f));
    draw_controls(ui, (Box){divide + 20, space.y + 6, space.width - MENU_WIDTH - 44, height - 12});
    Choice choice = choose(ui, &menu, (Vec2){space.x + MENU_WIDTH / 2, space.y}, focus);
    return ui_goes_back(ui) ? CHOICE_PLAY : choice;
}

static const char *why_lost(const World *world) {
    if (world->leader != NOBODY && !role_is_alive(world, world->leader))
        return "You have fallen. Keep your friends near, and press Tab to see who is after you.";
    int32_t limit = world->scenario->time_limit_ticks;
    return limit > 0 && world->ended_at >= limit ? "Time ran out."
                                                 : "One who had to stay alive has fallen.";
}

Vec2 menus_verdict(Ui *ui, Verdict verdict, int32_t rows) {
    const char *words = verdict.words ? verdict.words : "";
    TextStyle style = {20, .color = INK};
    Vec2 room = {520, 190};
    float height = ui_paragraph_size(ui, words, room, style).y;
    Box space = ui_sheet(ui, verdict.heading, verdict.won ? RED_INK : INK, room.x + 120,
                         height + 250 + MENU_ROW_HEIGHT * (float)rows);
    float middle = box_middle(space).x, y = space.y + height + 28;
    ui_paragraph(ui, words, (Box){middle - room.x / 2, space.y, room.x, room.y}, ALIGN_CENTRE,
                 style);
    float taken = ui_label(ui, verdict.tally, (Vec2){middle + 20, y}, room.x - 40, ALIGN_CENTRE,
                           (TextStyle){18, .color = FADED_INK});
    ui_seal(ui, verdict.won ? "胜" : "终", (Vec2){middle - taken / 2 - 5, y}, 30);
    ui_rule(ui, (Vec2){middle, y + 28}, room.x, RED_INK);
    return (Vec2){middle, y + 42};
}

Choice menus_ending(Ui *ui, const World *world, int32_t *focus) {
    const ScenarioDef *scenario = world->scenario;
    bool won = world->outcome == OUTCOME_WON, watched = world_shows_solution(world);
    bool travels_on = won && scenario->region > 0;
    Menu menu = {0};
    if (won && scenario->shelf && !watched) offer(&menu, "Next lesson", CHOICE_NEXT);
    if (travels_on) offer_way_out(&menu, scenario);
    offer(&menu, watched ? "Now you try" : won ? "Play again" : "Try again", CHOICE_RESTART);
    if (scenario->solution.count > 0) offer(&menu, "Show me how", CHOICE_SOLUTION);
    if (!travels_on) offer_way_out(&menu, scenario);
    int32_t seconds = world->ended_at / TICKS_A_SECOND;
    Verdict verdict = {scenario->shelf ? "Lesson learned" : "Victory", scenario->victory,
                       UI_FORMAT(ui, "Time  %d:%02d", seconds / 60, seconds % 60), true};
    if (!won) verdict = (Verdict){"Defeat", why_lost(world), verdict.tally, false};
    Choice choice = choose(ui, &menu, menus_verdict(ui, verdict, menu.count), focus);
    return ui->input->pressed[BUTTON_RESTART] ? CHOICE_RESTART : choice;
}
