#include "view/wardrobe.h"

#include "ui/ui.h"

#include <stdlib.h>
#include <string.h>

enum {
    DYE_SLOTS = 4 * MOST_DYES,
    MOST_COPIES = 16, // of one sheet, at about 10 MB each; further factions share the last
};

static uint32_t slot_of(uint32_t color) {
    return (color * 0x9E3779B1u >> 16) % DYE_SLOTS;
}

// SDL_image gives no palette where there is translucency, so dyes go by colour.
static Texture dye(Wardrobe *wardrobe, const Sheet *sheet, const Image *image, uint32_t cloth,
                   uint32_t trim) {
    struct {
        uint32_t from, to;
    } slots[DYE_SLOTS] = {0};
    for (int32_t i = 0; i < sheet->dyes.count; i++) {
        Dye dye = sheet->dyes.items[i];
        uint32_t at = slot_of(dye.color), tint = 0xFF000000;
        while (slots[at].from)
            at = (at + 1) % DYE_SLOTS;
        for (int32_t shift = 0; shift < 24; shift += 8) {
            float lost = dye.cloth * (float)(~cloth >> shift & 255) +
                         dye.trim * (float)(~trim >> shift & 255);
            tint |= (uint32_t)max_f(255 - lost, 0) << shift;
        }
        slots[at].from = dye.color;
        slots[at].to = color_multiply(dye.color, tint);
    }
    Image dyed = image_copy(image);
    for (uint32_t *pixel = dyed.pixels; pixel < dyed.pixels + dyed.width * dyed.height; pixel++) {
        if (*pixel >> 24 == 0) continue;
        uint32_t at = slot_of(*pixel);
        while (slots[at].from && slots[at].from != *pixel)
            at = (at + 1) % DYE_SLOTS;
        if (slots[at].from) *pixel = slots[at].to;
    }
    ARRAY_PUSH(&wardrobe->textures, texture_new(wardrobe->display, &dyed));
    image_free(&dyed);
    return wardrobe->textures.items[wardrobe->textures.count - 1];
}

static void find_clips(Costume *costume) {
    static const char *const NAMES[POSE_COUNT] = {"idle",     "run",  "attack", "cast",
                                                  "meditate", "hurt", "die"};
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        Clip fallback = {0, 1, costume->sheet.frames.items[0].seconds};
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            Clip clip = sheet_clip(&costume->sheet, NAMES[pose], direction);
            costume->clips[pose][direction] = clip.count > 0 ? clip : fallback;
            fallback = costume->clips[POSE_IDLE][direction];
        }
    }
}

static bool load_sheet(Wardrobe *wardrobe, FileField file, Sheet *sheet, Image *image) {
    Loader loader = {.arena = &wardrobe->arena, .faults = wardrobe->faults};
    bool loaded = sheet_load(&loader, file, sheet) &&
                  image_load(image, sheet->image.path, sheet->image.place, wardrobe->faults);
    loader_end(&loader);
    return loaded;
}

const Costume *wardrobe_costume(Wardrobe *wardrobe, const RoleDef *role, int32_t faction) {
    Texture effects = {0};
    int32_t copies = 0;
    for (int32_t i = 0; i < wardrobe->costumes.count; i++) {
        const Costume *known = wardrobe->costumes.items[i];
        bool same_sheet = strcmp(known->path, role->sprite.path) == 0;
        if (same_sheet && (known->faction == faction || ++copies == MOST_COPIES)) return known;
        if (known->faction == faction) effects = known->effects;
    }
    Costume *costume = ARENA_NEW(&wardrobe->arena, Costume, 1);
    Image image = {0};
    if (!load_sheet(wardrobe, role->sprite, &costume->sheet, &image)) return NULL;
    const FactionDef *colors = &wardrobe->content->defs.factions.items[faction];
    uint32_t cloth = (uint32_t)colors->color, trim = (uint32_t)colors->trim_color;
    costume->path = role->sprite.path;
    costume->faction = faction;
    costume->texture = dye(wardrobe, &costume->sheet, &image, cloth, trim);
    costume->effects =
        effects.handle ? effects
                       : dye(wardrobe, &wardrobe->effects, &wardrobe->effects_image, cloth, trim);
    image_free(&image);
    find_clips(costume);
    ARRAY_PUSH(&wardrobe->costumes, costume);
    return costume;
}

bool wardrobe_open(Wardrobe *wardrobe, const Content *content, Display *display, Faults *faults) {
    *wardrobe = (Wardrobe){.content = content, .display = display, .faults = faults};
    FileField file = {
        .path = arena_format(&wardrobe->arena, "%s/effects/effects.json", content->assets)};
    if (!load_sheet(wardrobe, file, &wardrobe->effects, &wardrobe->effects_image)) return false;
    wardrobe->plain_effects =
        dye(wardrobe, &wardrobe->effects, &wardrobe->effects_image, GOLD, GOLD);
    wardrobe->hostile_effects =
        dye(wardrobe, &wardrobe->effects, &wardrobe->effects_image, CINNABAR, CINNABAR);
    return true;
}

void wardrobe_close(Wardrobe *wardrobe) {
    for (int32_t i = 0; i < wardrobe->textures.count; i++)
        texture_free(&wardrobe->textures.items[i]);
    free(wardrobe->textures.items);
    free(wardrobe->costumes.items);
    image_free(&wardrobe->effects_image);
    arena_free(&wardrobe->arena);
}

void wardrobe_draw(Display *display, Texture texture, const SheetFrame *frame, Vec2 at, Rect view,
                   float opacity) {
    draw_copy(display, texture, frame->source, round_i(at.x) + round_i(frame->offset.x) - view.x,
              round_i(at.y) + round_i(frame->offset.y) - view.y, color_faded(UNTINTED, opacity));
}
