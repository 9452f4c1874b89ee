#include "view/hall.h"

#include "ui/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS = 10, TABS = 8 }; // shown at once

#define GAMES "Free play"
#define WIDTH 1024.0f
#define ROW_HEIGHT 40.0f
#define LIST_WIDTH 320.0f

static void shelve(Hall *hall, HallEntry entry) {
    const char **texts[] = {&entry.id, &entry.shelf, &entry.title, &entry.about};
    for (int32_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = arena_format(&hall->arena, "%s",
                                 *texts[i] ? *texts[i]
                                 : i == 2  ? entry.id
                                           : "");
    ARRAY_PUSH(&hall->entries, entry);
}

// A counting sort: shelves, and the entries on each, keep the order in which they came.
static void group_by_shelf(Hall *hall) {
    HallEntry *entries = hall->entries.items, *grouped = NEW(HallEntry, hall->entries.count);
    int32_t *starts = NEW(int32_t, hall->entries.count + 1);
    NameIndex shelves = {0};
    for (int32_t i = 0; i < hall->entries.count; i++)
        starts[names_add(&shelves, entries[i].shelf) + 1]++;
    for (int32_t shelf = 1; shelf < shelves.names.count; shelf++)
        starts[shelf] += starts[shelf - 1];
    for (int32_t i = 0; i < hall->entries.count; i++) {
        int32_t shelf = names_find(&shelves, entries[i].shelf);
        entries[i].shelf = shelves.names.items[shelf]; // in one letter case
        grouped[starts[shelf]++] = entries[i];
    }
    for (int32_t i = 0; i < hall->entries.count; i++)
        entries[i] = grouped[i];
    names_free(&shelves);
    free(grouped);
    free(starts);
}

void hall_stock(Hall *hall, const Content *content) {
    const Defs *defs = &content->defs;
    hall->entries.count = 0;
    for (int32_t sandboxes = 0; sandboxes < 2; sandboxes++) {
        for (int32_t i = 0; i < defs->scenarios.count; i++) {
            const ScenarioDef *def = &defs->scenarios.items[i];
            if (content_is_stock(content, def->head) &&
                (sandboxes ? def->sandbox : def->shelf && !def->sandbox))
                shelve(hall, (HallEntry){HALL_SCENARIO, i, def->head.id,
                                         sandboxes ? GAMES : def->shelf, def->title, def->about});
        }
    }
    for (int32_t i = 0; i < defs->flights.count; i++) {
        const FlightDef *def = &defs->flights.items[i];
        if (content_is_stock(content, def->head))
            shelve(hall, (HallEntry){HALL_FLIGHT, i, def->head.id, GAMES, def->title, def->about});
    }
    for (int32_t i = 0; i < defs->duels.count; i++) {
        const DuelDef *def = &defs->duels.items[i];
        if (content_is_stock(content, def->head))
            shelve(hall, (HallEntry){HALL_DUEL, i, def->head.id, GAMES, def->title, def->about});
    }
    group_by_shelf(hall);
}

void hall_free(Hall *hall) {
    free(hall->entries.items);
    names_free(&hall->learned);
    arena_free(&hall->arena);
}

void hall_mark_learned(Hall *hall, const char *id) {
    if (names_find(&hall->learned, id) < 0)
        names_add(&hall->learned, arena_format(&hall->arena, "%s", id));
}

const HallEntry *hall_next_lesson(Hall *hall, const char *id) {
    for (int32_t i = 1; i < hall->entries.count; i++) {
        const HallEntry *next = &hall->entries.items[i];
        if (strcmp(next[-1].id, id) != 0 || strcmp(next->shelf, GAMES) == 0) continue;
        hall->focus = i;
        return next;
    }
    return NULL;
}

static bool starts_a_shelf(const Hall *hall, int32_t at) {
    return at == 0 || at == hall->entries.count ||
           strcmp(hall->entries.items[at].shelf, hall->entries.items[at - 1].shelf) != 0;
}

static int32_t shelf_start(const Hall *hall, int32_t at) {
    while (!starts_a_shelf(hall, at))
        at--;
    return at;
}

static int32_t shelf_end(const Hall *hall, int32_t at) {
    do
        at++;
    while (!starts_a_shelf(hall, at));
    return at;
}

static void move_focus(Hall *hall, Ui *ui) {
    const bool *pressed = ui->input->pressed;
    int32_t first = shelf_start(hall, hall->focus), end = shelf_end(hall, hall->focus);
    int32_t count = hall->entries.count, on_shelf = hall->focus - first;
    ui_move_focus(ui, &on_shelf, end - first, BUTTON_UP, BUTTON_DOWN);
    hall->focus = first + on_shelf;
    if (pressed[BUTTON_RIGHT]) hall->focus = end < count ? end : 0;
    if (pressed[BUTTON_LEFT]) hall->focus = shelf_start(hall, (first > 0 ? first : count) - 1);
    if (pressed[BUTTON_LEFT] || pressed[BUTTON_RIGHT]) ui->heard |= UI_HEARD_MOVE;
}

// Where there are too many, they come a page at a time, and a last tab leads to the next page.
static void draw_tabs(Hall *hall, Ui *ui, Box row) {
    int32_t count = hall->entries.count, open = shelf_start(hall, hall->focus);
    int32_t shelves = 0, first = 0;
    for (int32_t at = 0; at < count; at = shelf_end(hall, at), shelves++)
        if (at <= open && shelves % (TABS - 1) == 0) first = at;
    int32_t shown = shelves > TABS ? TABS - 1 : TABS, at = shelves > TABS ? first : 0;
    row.width /= (float)clamp_i(shelves, TABS - 2, TABS);
    for (; at < count && shown > 0; at = shelf_end(hall, at), row.x += row.width, shown--)
        if (ui_button(ui, hall->entries.items[at].shelf, box_inset(row, 3, 0),
                      at == open ? PLATE_LIT : PLATE_TAG))
            hall->focus = at;
    if (shelves > TABS && ui_button(ui, "More", box_inset(row, 3, 0), PLATE_PALE))
        hall->focus = at < count ? at : 0;
}

static bool draw_shelf(Hall *hall, Ui *ui, Box top_row) {
    int32_t start = shelf_start(hall, hall->focus), end = shelf_end(hall, hall->focus);
    int32_t first = start + (hall->focus - start) / ROWS * ROWS, last = min_i(end, first + ROWS);
    bool chosen = false;
    Box row = top_row;
    for (int32_t at = first; at < last; at++, row.y += ROW_HEIGHT)
        chosen |= ui_offer(ui, row, at, &hall->focus);
    row = top_row;
    for (int32_t at = first; at < last; at++, row.y += ROW_HEIGHT) {
        ui_menu_row(ui, hall->entries.items[at].title, row, 20, at == hall->focus);
        if (names_find(&hall->learned, hall->entries.items[at].id) >= 0)
            ui_seal(ui, "悟", (Vec2){row.x + row.width + 16, box_middle(row).y}, 26);
    }
    if (end - start > ROWS && ui_button(ui, "More", box_inset(row, 110, 5), PLATE_PALE))
        hall->focus = last < end ? last : start;
    return chosen;
}

const HallEntry *hall_draw(Hall *hall, Ui *ui, bool *leaves) {
    Box space = ui_sheet(ui, "Training hall", INK, WIDTH, 656);
    Box page = {space.x + LIST_WIDTH + 80, space.y + 66, space.width - LIST_WIDTH - 90, 0};
    float buttons = page.y + 292;
    *leaves = ui_button(ui, "Back", (Box){page.x + 220, buttons + 5, 140, 36}, PLATE_PALE) ||
              ui_goes_back(ui);
    if (hall->entries.count == 0) return NULL;
    move_focus(hall, ui);
    draw_tabs(hall, ui, (Box){space.x, space.y - 2, space.width, 38});
    bool chosen = draw_shelf(hall, ui, (Box){space.x, space.y + 54, LIST_WIDTH, ROW_HEIGHT});

    const HallEntry *entry = &hall->entries.items[hall->focus];
    ui_fill(ui, (Box){page.x - 38, page.y, 1, 340}, color_mix(RED_INK, PAPER, 0.55f));
    ui_label(ui, entry->title, (Vec2){page.x, page.y + 20}, page.width, ALIGN_LEFT,
             (TextStyle){32, RED_INK, .bold = true});
    ui_paragraph(ui, entry->about, (Box){page.x, page.y + 54, page.width, 224}, ALIGN_LEFT,
                 (TextStyle){21, .color = INK});
    chosen |= ui_button(ui, "Begin", (Box){page.x, buttons, 200, 46}, PLATE_LIT);
    return chosen || ui_confirms(ui) ? entry : NULL;
}
