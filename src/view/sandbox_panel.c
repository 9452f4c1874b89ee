#include "view/sandbox_panel.h"

#include "sim/ai/actions.h"
#include "sim/ai/movements.h"
#include "sim/ai/tactics.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { LIST_ROWS = 16, LIST_COLUMNS = 3, PAGE = LIST_ROWS * LIST_COLUMNS };

#define MARGIN 26.0f
#define WIDTH 210.0f
#define ROW 34.0f

SandboxPanel sandbox_panel_new(const World *world) {
    bool has_one = world->role_count > 0;
    return (SandboxPanel){.role = has_one ? world->vitals[0].def : 0,
                          .faction = has_one ? world->bodies[0].faction : 0,
                          .chosen = NOBODY};
}

static bool draw_button(Ui *ui, const char *label, Box box, bool lit) {
    return ui_button(ui, label, box, lit ? PLATE_CHOSEN : PLATE_WELL);
}

// NULL past the end of the list.
static const char *label_of(const Defs *defs, SandboxList list, int32_t i) {
    if (list == LIST_ROLE) return i < defs->roles.count ? defs->roles.items[i].head.id : NULL;
    if (list == LIST_SIDE) return i < defs->factions.count ? defs->factions.items[i].name : NULL;
    if (list == LIST_TACTIC) return i < TACTIC_COUNT ? TACTICS[i].name : NULL;
    if (list == LIST_ACTION) return i < ACTION_COUNT ? ACTIONS[i].name : NULL;
    return i < MOVEMENT_COUNT ? MOVEMENTS[i].name : NULL;
}

static int32_t value_of(const SandboxPanel *panel, const World *world, SandboxList list) {
    if (list == LIST_ROLE) return panel->role;
    if (list == LIST_SIDE) return panel->faction;
    if (list == LIST_TACTIC) return world->vitals[panel->chosen].tactic;
    if (list == LIST_ACTION) return world->vitals[panel->chosen].action;
    return world->minds[panel->chosen].movement;
}

static void draw_menus(SandboxPanel *panel, Ui *ui, const World *world, SandboxList first,
                       SandboxList last, float y) {
    for (SandboxList list = first; list <= last; list++) {
        Box box = {ui->left + MARGIN, y + ROW * (float)(list - first), WIDTH, ROW - 4};
        bool clicked = draw_button(ui, label_of(world->defs, list, value_of(panel, world, list)),
                                   box, panel->open == list);
        ui_mark(ui, MARK_ARROW, box_about((Vec2){box.x + WIDTH - 1, box_middle(box).y}, 18, 18),
                GOLD, 0);
        if (!clicked) continue;
        panel->open = panel->open == list ? LIST_NONE : list;
        panel->page = value_of(panel, world, list) / PAGE;
    }
}

// Returns the entry that was clicked, or NONE.
static int32_t draw_list(SandboxPanel *panel, Ui *ui, const World *world) {
    int32_t first = panel->page * PAGE, count = 0, clicked = NONE;
    while (count < PAGE && label_of(world->defs, panel->open, first + count))
        count++;
    bool has_more = label_of(world->defs, panel->open, first + count),
         has_pages = has_more || first > 0;
    int32_t columns = (count + LIST_ROWS - 1) / LIST_ROWS, rows = min_i(count, LIST_ROWS);
    Box card = {ui->left + MARGIN + WIDTH + 18, 10, WIDTH * (float)columns + 24,
                ROW * (float)(rows + has_pages) + 26};
    ui_plate(ui, PLATE_CARD, card);
    ui_claim(ui, card);
    for (int32_t i = 0; i < count; i++) {
        int32_t column = i / LIST_ROWS;
        Box box = {card.x + 14 + WIDTH * (float)column, card.y + 14 + ROW * (float)(i % LIST_ROWS),
                   WIDTH - 4, ROW - 4};
        if (draw_button(ui, label_of(world->defs, panel->open, first + i), box,
                        first + i == value_of(panel, world, panel->open)))
            clicked = first + i;
    }
    if (has_pages &&
        draw_button(ui, "More", (Box){card.x + 14, card.y + 14 + ROW * (float)rows, WIDTH, ROW - 4},
                    true))
        panel->page = has_more ? panel->page + 1 : 0;
    return clicked;
}

static void draw_label(Ui *ui, const char *text, float y) {
    ui_text(ui, text, (Vec2){ui->left + MARGIN + 4, y}, ALIGN_LEFT, (TextStyle){15, .color = GOLD});
}

Edit sandbox_panel_draw(SandboxPanel *panel, Ui *ui, const World *world) {
    if (panel->chosen != NOBODY && !role_is_alive(world, panel->chosen)) panel->chosen = NOBODY;
    if (panel->chosen == NOBODY && panel->open >= LIST_TACTIC) panel->open = LIST_NONE;
    Edit edit = {.role = panel->chosen};
    char text[64];
    Box card = {ui->left + 10, 10, WIDTH + 32, panel->chosen != NOBODY ? 396 : 250};
    ui_plate(ui, PLATE_CARD, card);
    ui_claim(ui, card);
    snprintf(text, sizeof text, "Tick %d", world->tick);
    draw_label(ui, text, 34);
    panel->paused ^= draw_button(ui, panel->paused ? "Run (Space)" : "Pause (Space)",
                                 (Box){ui->left + MARGIN, 48, WIDTH, ROW - 4}, panel->paused);
    panel->steps |= draw_button(ui, "Step a tick ( . )",
                                (Box){ui->left + MARGIN, 48 + ROW, WIDTH, ROW - 4}, false);
    draw_label(ui, "Click the ground to place", 134);
    draw_menus(panel, ui, world, LIST_ROLE, LIST_SIDE, 148);
    draw_label(ui, panel->chosen != NOBODY ? "Change its mind" : "Click a fighter to change it",
               236);
    if (panel->chosen != NOBODY) {
        draw_menus(panel, ui, world, LIST_TACTIC, LIST_MOVEMENT, 250);
        if (draw_button(ui, "Remove", (Box){ui->left + MARGIN, 254 + 3 * ROW, WIDTH, ROW - 4},
                        false))
            edit.kind = EDIT_DISMISS;
    }
    if (panel->open == LIST_NONE || (edit.value = draw_list(panel, ui, world)) == NONE) return edit;
    if (panel->open == LIST_ROLE) panel->role = edit.value;
    if (panel->open == LIST_SIDE) panel->faction = edit.value;
    if (panel->open >= LIST_TACTIC) edit.kind = (EditKind)(EDIT_TACTIC + panel->open - LIST_TACTIC);
    panel->open = LIST_NONE;
    return edit;
}
