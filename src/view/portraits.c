#include "view/portraits.h"

#include "content/sheet.h"
#include "ui/widgets.h"

#include <stdlib.h>

static const Box MEDALLION = {56 / 512.0f, 30 / 512.0f, 400 / 512.0f, 400 / 512.0f};

// A speaker need not be on the map, so this does not wait for a sheet to be worn.
static Picture read_portrait(Ui *ui, FileField file) {
    Faults faults = {0}; // whoever draws the figure reports them
    Loader loader = {.arena = &ui->scratch, .faults = &faults};
    Sheet sheet = {0};
    bool has_one = sheet_load(&loader, file, &sheet) && sheet.portrait.path;
    loader_end(&loader);
    faults_free(&faults);
    return has_one ? ui_seek_picture(ui, sheet.portrait.path) : NO_PICTURE;
}

static Picture portrait_of(Portraits *portraits, Ui *ui, FileField sheet) {
    int32_t number = names_find(&portraits->sheets, sheet.path);
    if (number < 0) {
        number = names_add(&portraits->sheets, arena_format(&portraits->arena, "%s", sheet.path));
        ARRAY_PUSH(&portraits->pictures, read_portrait(ui, sheet));
    }
    return portraits->pictures.items[number];
}

void portraits_draw(Portraits *portraits, Ui *ui, const RoleDef *role, uint32_t color, Box box) {
    Picture picture = portrait_of(portraits, ui, role->sprite);
    ui_disc(ui, box, color);
    if (picture != NO_PICTURE)
        ui_picture_round(ui, picture, MEDALLION, box);
    else
        ui_text(ui, ui_initial(ui, role->name), box_middle(box), ALIGN_CENTRE,
                (TextStyle){round_i(box.height * 0.56f), INK, .bold = true});
    ui_ring(ui, box, box.width > 70 ? 7 : 4);
}

void portraits_free(Portraits *portraits) {
    arena_free(&portraits->arena);
    names_free(&portraits->sheets);
    free(portraits->pictures.items);
    *portraits = (Portraits){0};
}
