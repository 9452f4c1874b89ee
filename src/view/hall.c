#include "view/hall.h"

#include "ui/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS = 10, TABS = 8 }; // shown at once

#define GAMES "Free play"
#define WIDTH 1040.0f
#define ROW_HEIGHT 41.0f

static void shelve(Hall *hall, HallEntry entry) {
    const char **texts[] = {&entry.id, &entry.shelf, &entry.title, &entry.about};
    for (int32_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = arena_format(&hall->arena, "%s",
                                 *texts[i] ? *texts[i]
                                 : i == 2  ? entry.id
                                           : "");
    int32_t at = hall->entries.count;
    for (int32_t i = 0; i < hall->entries.count; i++)
        if (strcmp(hall->entries.items[i].shelf, entry.shelf) == 0) at = i + 1;
    ARRAY_PUSH(&hall->entries, entry);
    HallEntry *entries = hall->entries.items;
    memmove(entries + at + 1, entries + at, (size_t)(hall->entries.count - 1 - at) * sizeof entry);
    entries[at] = entry;
}

void hall_stock(Hall *hall, const Content *content) {
    const Defs *defs = &content->defs;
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

static void move_focus(Hall *hall, const Input *input) {
    int32_t first = shelf_start(hall, hall->focus), end = shelf_end(hall, hall->focus);
    int32_t count = hall->entries.count,
            step = input->pressed[BUTTON_DOWN] - input->pressed[BUTTON_UP];
    hall->focus = first + (hall->focus - first + step + end - first) % max_i(end - first, 1);
    if (input->pressed[BUTTON_RIGHT]) hall->focus = end < count ? end : 0;
    if (input->pressed[BUTTON_LEFT])
        hall->focus = shelf_start(hall, (first > 0 ? first : count) - 1);
}

static void draw_tabs(Hall *hall, Ui *ui, Box row) {
    int32_t shelves = 0, open = shelf_start(hall, hall->focus);
    for (int32_t at = 0; at < hall->entries.count; at = shelf_end(hall, at))
        shelves++;
    row.width /= (float)max_i(shelves, TABS - 2);
    for (int32_t at = 0; at < hall->entries.count; at = shelf_end(hall, at), row.x += row.width)
        if (ui_button(ui, hall->entries.items[at].shelf, row, at == open)) hall->focus = at;
}

static bool draw_shelf(Hall *hall, Ui *ui, Box row) {
    int32_t start = shelf_start(hall, hall->focus), end = shelf_end(hall, hall->focus);
    int32_t first = start + (hall->focus - start) / ROWS * ROWS;
    bool chosen = false;
    for (int32_t at = first; at < min_i(end, first + ROWS); at++, row.y += ROW_HEIGHT) {
        if (ui->input->pointer_moved && ui_is_pointed_at(ui, row)) hall->focus = at;
        chosen |= ui_button(ui, hall->entries.items[at].title, row, at == hall->focus);
        if (names_find(&hall->learned, hall->entries.items[at].id) < 0) continue;
        ui_picture(ui, PICTURE_SEAL, (Box){row.x + row.width + 4, row.y + 4, 28, 28}, UNTINTED);
        ui_text(ui, "悟", (Vec2){row.x + row.width + 18, row.y + 18}, ALIGN_CENTRE,
                (TextStyle){19, PAPER, .bold = true});
    }
    if (end - start > ROWS && ui_button(ui, "More", (Box){row.x + 90, row.y, 120, 26}, false))
        hall->focus = first + ROWS < end ? first + ROWS : start;
    return chosen;
}

const HallEntry *hall_draw(Hall *hall, Ui *ui, bool *leaves) {
    Box sheet = {(ui->width - WIDTH) / 2, (ui->height - 670) / 2, WIDTH, 670};
    ui_picture(ui, PICTURE_PANEL, sheet, UNTINTED);
    ui_text(ui, "Training hall", (Vec2){ui->width / 2, sheet.y + 68}, ALIGN_CENTRE,
            (TextStyle){34, INK, .bold = true});
    *leaves = ui_button(ui, "Back", (Box){sheet.x + WIDTH - 230, sheet.y + 572, 160, 40}, false) ||
              ui_goes_back(ui);
    if (hall->entries.count == 0) return NULL;
    move_focus(hall, ui->input);
    draw_tabs(hall, ui, (Box){sheet.x + 62, sheet.y + 104, WIDTH - 124, 40});
    bool chosen = draw_shelf(hall, ui, (Box){sheet.x + 76, sheet.y + 168, 300, ROW_HEIGHT - 5});

    const HallEntry *entry = &hall->entries.items[hall->focus];
    Vec2 top = {sheet.x + 450, sheet.y + 196};
    ui_text(ui, entry->title, top, ALIGN_LEFT, (TextStyle){32, CINNABAR, .bold = true});
    ui_paragraph(ui, entry->about, (Vec2){top.x, top.y + 36}, 500, ALIGN_LEFT,
                 (TextStyle){21, .color = INK});
    chosen |= ui_button(ui, "Begin", (Box){top.x, sheet.y + 440, 220, 48}, true);
    return chosen || ui->input->pressed[BUTTON_CONFIRM] ? entry : NULL;
}
