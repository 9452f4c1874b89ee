#include "app/mods_screen.h"

#include "ui/widgets.h"

#include <string.h>

enum { ROWS = 8, MOST_CLASHES = 12 }; // shown at once

#define ROW_HEIGHT 46.0f
#define LIST_WIDTH 420.0f

static bool swap(ModList *list, int32_t *focus, int32_t step) {
    ListedMod *items = list->items.items;
    int32_t other = *focus + step;
    if (*focus >= list->items.count || other < 0 || other >= list->items.count ||
        items[other].is_given || items[*focus].is_given)
        return false;
    ListedMod moved = items[other];
    items[other] = items[*focus];
    items[*focus] = moved;
    *focus = other;
    return true;
}

// True if one was switched.
static bool draw_rows(ModList *list, Ui *ui, Box space, int32_t *focus) {
    int32_t count = list->items.count, first = min_i(*focus, count - 1) / ROWS * ROWS;
    bool switched = false;
    for (int32_t i = first; i < min_i(first + ROWS, count); i++) {
        ListedMod *listed = &list->items.items[i];
        Box row = {space.x, space.y + ROW_HEIGHT * (float)(i - first), LIST_WIDTH - 110,
                   ROW_HEIGHT};
        Box toggle = {row.x + row.width + 6, row.y + 6, 104, 34};
        // Only a click moves the focus, so that the pointer can cross other rows to the buttons.
        bool clicks = ui->input->pressed[BUTTON_POINTER],
             on_toggle = clicks && ui_is_pointed_at(ui, toggle);
        if (on_toggle || (clicks && ui_is_pointed_at(ui, row))) *focus = i;
        bool turns = !listed->is_given && i == *focus && (on_toggle || ui_confirms(ui));
        listed->is_on ^= turns;
        switched |= turns;
        ui_menu_row(ui, listed->mod.name, box_inset(row, 18, 3), 20, i == *focus);
        if (listed->faults) ui_seal(ui, "!", (Vec2){row.x + 4, box_middle(row).y}, 22);
        if (!listed->is_given) ui_switch(ui, toggle, listed->is_on);
    }
    if (count > ROWS)
        ui_text(ui, UI_FORMAT(ui, "%d to %d of %d", first + 1, min_i(first + ROWS, count), count),
                (Vec2){space.x + LIST_WIDTH / 2, space.y + ROWS * ROW_HEIGHT + 10}, ALIGN_CENTRE,
                (TextStyle){15, .color = FADED_INK});
    return switched;
}

static const char *clashes_of(const Mod *mod, const Content *content, Ui *ui) {
    const char *text = "";
    int32_t count = 0;
    for (const Clash *clash = content->clashes.items;
         clash < content->clashes.items + content->clashes.count; clash++) {
        bool wins = strcmp(clash->later, mod->id) == 0;
        if ((wins || strcmp(clash->earlier, mod->id) == 0) && ++count <= MOST_CLASHES)
            text = UI_FORMAT(ui, "%s%s  (%s %s)\n", text, clash->what,
                             wins ? "overrides" : "overridden by",
                             wins ? clash->earlier : clash->later);
    }
    return count > MOST_CLASHES ? UI_FORMAT(ui, "%sand %d more", text, count - MOST_CLASHES) : text;
}

static void draw_details(const ListedMod *listed, const Content *content, Ui *ui, Box box) {
    const Mod *mod = &listed->mod;
    ui_label(ui, mod->name, (Vec2){box.x, box.y + 20}, box.width, ALIGN_LEFT,
             (TextStyle){25, INK, .bold = true});
    const char *credits =
        UI_FORMAT(ui, "%s%s%s%s%s%s", path_name(mod->path), mod->version ? " · version " : "",
                  mod->version ? mod->version : "", mod->author ? " · by " : "",
                  mod->author ? mod->author : "", listed->is_given ? " · given with --mod" : "");
    ui_label(ui, credits, (Vec2){box.x, box.y + 48}, box.width, ALIGN_LEFT,
             (TextStyle){16, .color = FADED_INK});
    float y = box.y + 66;
    if (mod->about)
        y += 8 + ui_paragraph(ui, mod->about, (Box){box.x, y, box.width, 96}, ALIGN_LEFT,
                              (TextStyle){17, .color = INK});
    const char *text = listed->faults ? listed->faults : clashes_of(mod, content, ui);
    if (!text[0]) return;
    ui_text(ui,
            listed->faults ? "Left out, until this is mended:" : "Another mod changes these too:",
            (Vec2){box.x, y + 14}, ALIGN_LEFT, (TextStyle){18, RED_INK, .bold = true});
    ui_paragraph(ui, text, (Box){box.x, y + 30, box.width, box.y + box.height - y - 30}, ALIGN_LEFT,
                 (TextStyle){16, .color = INK});
}

ModsOutcome mods_screen_frame(ModList *list, const Content *content, Ui *ui, int32_t *focus) {
    Box space = ui_sheet(ui, "Mods", INK, 1020, 620);
    int32_t count = list->items.count;
    float foot = space.y + (ROWS + 0.6f) * ROW_HEIGHT;
    *focus = min_i(*focus, count);
    ui_move_focus(ui, focus, count + 1, BUTTON_UP, BUTTON_DOWN);
    bool changed = draw_rows(list, ui, space, focus);
    if (*focus < count)
        draw_details(&list->items.items[*focus], content, ui,
                     (Box){space.x + LIST_WIDTH + 30, space.y, space.width - LIST_WIDTH - 30,
                           foot - space.y});
    if (count == 0)
        ui_text(ui, "There are no mods yet.", (Vec2){box_middle(space).x, space.y + 150},
                ALIGN_CENTRE, (TextStyle){24, .color = INK});
    ui_rule(ui, (Vec2){box_middle(space).x, foot + 4}, space.width, RED_INK);
    if (count > 1) {
        bool earlier = ui_button(ui, "← Earlier", (Box){space.x, foot + 16, 130, 36}, PLATE_TAG) ||
                       ui->input->pressed[BUTTON_LEFT];
        bool later =
            ui_button(ui, "Later →", (Box){space.x + 140, foot + 16, 130, 36}, PLATE_TAG) ||
            ui->input->pressed[BUTTON_RIGHT];
        changed |= earlier != later && swap(list, focus, later ? 1 : -1);
        ui_text(ui, "A later mod overrides an earlier one.", (Vec2){space.x + 286, foot + 34},
                ALIGN_LEFT, (TextStyle){16, .color = FADED_INK});
    }
    if (list->sources.folder)
        ui_label(ui, UI_FORMAT(ui, "Put a mod's folder or zip in %s", list->sources.folder),
                 (Vec2){space.x, foot + 72}, space.width, ALIGN_LEFT,
                 (TextStyle){16, .color = FADED_INK});
    Box back = {space.x + space.width - 200, foot + 10, 200, MENU_ROW_HEIGHT};
    bool leaves = ui_offer(ui, back, count, focus) || (*focus == count && ui_confirms(ui)) ||
                  ui_goes_back(ui);
    ui_menu_row(ui, "Back", back, 24, *focus == count);
    return changed ? MODS_CHANGED : leaves ? MODS_LEFT : MODS_UNCHANGED;
}
