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
static Texture dye(Wardrobe *wardrobe, Display *display, const Sheet *sheet, const Image *image,
                   uint32_t cloth, uint32_t trim) {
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
    ARRAY_PUSH(&wardrobe->textures, texture_new(display, &dyed));
    image_free(&dyed);
    return wardrobe->textures.items[wardrobe->textures.count - 1];
}

static void find_clips(Figure *figure) {
    static const char *const NAMES[POSE_COUNT] = {"idle", "run", "attack", "hurt", "die"};
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        Clip fallback = {0, 1, figure->sheet.frames.items[0].seconds};
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            Clip clip = sheet_clip(&figure->sheet, NAMES[pose], direction);
            figure->clips[pose][direction] = clip.count > 0 ? clip : fallback;
            fallback = figure->clips[POSE_IDLE][direction];
        }
    }
}

typedef struct {
    Wardrobe *wardrobe;
    const Content *content;
    Display *display;
    Loader loader;
} Fitting;

static bool load_sheet(Fitting *fitting, FileField file, Sheet *sheet, Image *image) {
    return sheet_load(&fitting->loader, file, sheet) &&
           image_load(image, sheet->image.path, sheet->image.place, fitting->loader.faults);
}

// The copies of one sheet, by faction.
typedef struct {
    const Sheet *sheet;
    Image image;
    Texture *copies, last;
    int32_t count;
} DyeWorks;

static Texture copy_for(Fitting *fitting, DyeWorks *works, int32_t faction) {
    const FactionDef *def = &fitting->content->defs.factions.items[faction];
    if (!works->copies) works->copies = NEW(Texture, fitting->content->defs.factions.count);
    if (works->copies[faction].handle) return works->copies[faction];
    if (works->count++ < MOST_COPIES)
        works->last = dye(fitting->wardrobe, fitting->display, works->sheet, &works->image,
                          (uint32_t)def->color, (uint32_t)def->trim_color);
    return works->copies[faction] = works->last;
}

static void close_works(DyeWorks *works) {
    image_free(&works->image);
    free(works->copies);
}

static FileField sprite_of(const Content *content, int32_t spawn) {
    return content->defs.roles.items[content->scenario->spawns.items[spawn].role].sprite;
}

// Dresses this spawn, and every later one that wears the same sheet.
static bool dress_spawns(Fitting *fitting, int32_t first) {
    const SpawnsField *spawns = &fitting->content->scenario->spawns;
    Figure *figure = ARENA_NEW(&fitting->wardrobe->arena, Figure, 1);
    FileField file = sprite_of(fitting->content, first);
    DyeWorks works = {.sheet = &figure->sheet};
    if (!load_sheet(fitting, file, &figure->sheet, &works.image)) return false;
    find_clips(figure);
    for (int32_t i = first; i < spawns->count; i++) {
        if (strcmp(sprite_of(fitting->content, i).path, file.path) != 0) continue;
        Costume *costume = &fitting->wardrobe->costumes[i];
        costume->figure = figure;
        costume->texture = copy_for(fitting, &works, spawns->items[i].faction);
    }
    close_works(&works);
    return true;
}

static bool dye_effects(Fitting *fitting) {
    Wardrobe *wardrobe = fitting->wardrobe;
    const SpawnsField *spawns = &fitting->content->scenario->spawns;
    FileField file = {.path = arena_format(&wardrobe->arena, "%s/effects/effects.json",
                                           fitting->content->assets)};
    DyeWorks works = {.sheet = &wardrobe->effects};
    if (!load_sheet(fitting, file, &wardrobe->effects, &works.image)) return false;
    wardrobe->plain_effects =
        dye(wardrobe, fitting->display, works.sheet, &works.image, GOLD, GOLD);
    wardrobe->hostile_effects =
        dye(wardrobe, fitting->display, works.sheet, &works.image, CINNABAR, CINNABAR);
    for (int32_t i = 0; i < spawns->count; i++)
        wardrobe->costumes[i].effects = copy_for(fitting, &works, spawns->items[i].faction);
    close_works(&works);
    return true;
}

bool wardrobe_open(Wardrobe *wardrobe, const Content *content, Display *display, Faults *faults) {
    int32_t spawn_count = content->scenario->spawns.count;
    *wardrobe = (Wardrobe){0};
    wardrobe->costumes = ARENA_NEW(&wardrobe->arena, Costume, spawn_count);
    Fitting fitting = {wardrobe, content, display, {.arena = &wardrobe->arena, .faults = faults}};
    bool fine = dye_effects(&fitting);
    for (int32_t i = 0; i < spawn_count && fine; i++)
        if (!wardrobe->costumes[i].figure) fine = dress_spawns(&fitting, i);
    loader_end(&fitting.loader);
    return fine;
}

void wardrobe_close(Wardrobe *wardrobe) {
    for (int32_t i = 0; i < wardrobe->textures.count; i++)
        texture_free(&wardrobe->textures.items[i]);
    free(wardrobe->textures.items);
    arena_free(&wardrobe->arena);
}

void wardrobe_draw(Display *display, Texture texture, const SheetFrame *frame, Vec2 at, Rect view,
                   float opacity) {
    draw_copy(display, texture, frame->source, round_i(at.x) + round_i(frame->offset.x) - view.x,
              round_i(at.y) + round_i(frame->offset.y) - view.y, color_faded(UNTINTED, opacity));
}
