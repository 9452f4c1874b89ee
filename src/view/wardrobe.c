#include "view/wardrobe.h"

#include "ui/ui.h"

#include <stdlib.h>
#include <string.h>

enum { STAMP_BYTES = 64 << 20, OPACITY_STEPS = 12, FLASH_STEPS = 4 };

#define FLASH_COLOR 0xFFFAEEu

// What a sheet with no `idle` stands about in: its first animation, or with none all its frames.
static Clip last_resort(const Sheet *sheet, int32_t direction) {
    if (sheet->tags.count > 0) return sheet_clip(sheet, sheet->tags.items[0].name, direction);
    Clip all = {0, sheet->frames.count, 0};
    for (int32_t i = 0; i < all.count; i++)
        all.seconds += sheet->frames.items[i].seconds;
    return all;
}

static void find_clips(Costume *costume) {
    // Each pose's own animation, and then those that stand in for it.
    static const char *const NAMES[POSE_COUNT][4] = {
        [POSE_IDLE] = {"idle", "stand", "walk", "run"},
        [POSE_RUN] = {"run", "walk"},
        [POSE_WALK] = {"walk", "run"},
        [POSE_FLEE] = {"flee", "run", "walk"},
        [POSE_ATTACK] = {"attack", "attack2", "cast"},
        [POSE_ATTACK2] = {"attack2", "attack", "cast"},
        [POSE_CAST] = {"cast", "attack"},
        [POSE_MEDITATE] = {"meditate"},
        [POSE_HURT] = {"hurt"},
        [POSE_DIE] = {"die", "death"},
    };
    const Sheet *sheet = &costume->sheet;
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            Clip clip = {0};
            for (int32_t i = 0; i < COUNT_OF(NAMES[0]) && NAMES[pose][i] && clip.count == 0; i++)
                clip = sheet_clip(sheet, NAMES[pose][i], direction);
            if (pose == POSE_DIE) costume->can_fall = clip.count > 0;
            if (clip.count == 0)
                clip = pose == POSE_IDLE ? last_resort(sheet, direction)
                                         : costume->clips[POSE_IDLE][direction];
            costume->clips[pose][direction] = clip;
        }
    }
}

static bool load_sheet(Wardrobe *wardrobe, FileField file, Costume *costume) {
    Loader loader = {.arena = &wardrobe->arena, .faults = wardrobe->faults};
    const FileField *image = &costume->sheet.image;
    bool loaded = sheet_load(&loader, file, &costume->sheet) &&
                  artwork_load(&costume->artwork, image->path, image->place, wardrobe->faults);
    loader_end(&loader);
    if (!loaded) return false;
    ARRAY_PUSH(&wardrobe->artworks, costume->artwork);
    costume->path = file.path;
    find_clips(costume);
    return true;
}

static Costume *dyed_sheet(Wardrobe *wardrobe, FileField file, uint32_t cloth, uint32_t trim) {
    const Costume *alike = NULL;
    for (int32_t i = 0; i < wardrobe->costumes.count; i++) {
        Costume *known = wardrobe->costumes.items[i];
        bool same_dyes = known->cloth == cloth && known->trim == trim;
        if ((alike && !same_dyes) || strcmp(known->path, file.path) != 0) continue;
        if (same_dyes) return known;
        alike = known;
    }
    Costume *costume = ARENA_NEW(&wardrobe->arena, Costume, 1);
    if (alike)
        *costume = *alike;
    else if (!load_sheet(wardrobe, file, costume))
        return NULL;
    costume->cloth = cloth;
    costume->trim = trim;
    costume->effects = NULL;
    ARRAY_PUSH(&wardrobe->costumes, costume);
    return costume;
}

const Costume *wardrobe_sheet(Wardrobe *wardrobe, FileField file, uint32_t cloth, uint32_t trim) {
    return dyed_sheet(wardrobe, file, cloth, trim);
}

const Costume *wardrobe_costume(Wardrobe *wardrobe, const RoleDef *role, int32_t faction) {
    const FactionDef *colors = &wardrobe->content->defs.factions.items[faction];
    uint32_t cloth = (uint32_t)colors->color, trim = (uint32_t)colors->trim_color;
    Costume *costume = dyed_sheet(wardrobe, role->sprite, cloth, trim);
    if (costume && !costume->effects)
        costume->effects =
            dyed_sheet(wardrobe, (FileField){.path = wardrobe->plain_effects->path}, cloth, trim);
    return costume;
}

bool wardrobe_open(Wardrobe *wardrobe, const Content *content, Display *display, Faults *faults) {
    *wardrobe = (Wardrobe){.content = content,
                           .faults = faults,
                           .stamps = {.display = display, .most_bytes = STAMP_BYTES}};
    FileField file = {
        .path = arena_format(&wardrobe->arena, "%s/effects/effects.json", content->assets)};
    wardrobe->plain_effects = dyed_sheet(wardrobe, file, GOLD, GOLD);
    if (!wardrobe->plain_effects) return false;
    wardrobe->hostile_effects = dyed_sheet(wardrobe, file, CINNABAR, CINNABAR);
    return true;
}

void wardrobe_close(Wardrobe *wardrobe) {
    stamps_clear(&wardrobe->stamps);
    for (int32_t i = 0; i < wardrobe->artworks.count; i++)
        artwork_free(&wardrobe->artworks.items[i]);
    free(wardrobe->artworks.items);
    free(wardrobe->costumes.items);
    arena_free(&wardrobe->arena);
}

// All that a stamp depends on.
typedef struct {
    const Costume *costume;
    const SheetFrame *frame;
    Finish finish;
    double scale;
} Showing;

static uint32_t dyed_color(const Costume *costume, uint32_t color) {
    const Dye *dye = sheet_dye(&costume->sheet, color);
    if (!dye) return color;
    uint32_t tint = 0xFF000000;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        float lost = dye->cloth * (float)(~costume->cloth >> shift & 255) +
                     dye->trim * (float)(~costume->trim >> shift & 255);
        tint |= (uint32_t)max_f(255 - lost, 0) << shift;
    }
    return color_multiply(color, tint);
}

static void finish_colors(const void *context, uint32_t *colors, int32_t count) {
    const Showing *showing = context;
    Finish finish = showing->finish;
    for (int32_t i = 0; i < count; i++)
        colors[i] = dyed_color(showing->costume, colors[i]);
    light_colors(&finish.light, colors, count);
    for (int32_t i = 0; i < count && (finish.flash > 0 || finish.opacity < 1); i++)
        colors[i] =
            color_faded(color_mix(colors[i], (colors[i] & 0xFF000000) | FLASH_COLOR, finish.flash),
                        finish.opacity);
}

Image wardrobe_cut(const Costume *costume, const SheetFrame *frame, Finish finish) {
    return artwork_cut(&costume->artwork,
                       rect_overlap(frame->source, artwork_bounds(&costume->artwork)),
                       finish_colors, &(Showing){costume, frame, finish, 1});
}

static Texture stamp_of(Wardrobe *wardrobe, Showing showing) {
    Finish *finish = &showing.finish;
    finish->opacity =
        (float)round_i(clamp_f(finish->opacity, 0, 1) * OPACITY_STEPS) / OPACITY_STEPS;
    finish->flash = (float)round_i(clamp_f(finish->flash, 0, 1) * FLASH_STEPS) / FLASH_STEPS;
    uint64_t key = stamps_key(&showing, sizeof showing);
    Texture texture;
    if (stamps_find(&wardrobe->stamps, key, &texture)) return texture;
    Image image = wardrobe_cut(showing.costume, showing.frame, *finish);
    if (showing.scale != 1) {
        Image drawn = image;
        image = image_scaled(&drawn, (int32_t)(drawn.width * showing.scale),
                             (int32_t)(drawn.height * showing.scale));
        image_free(&drawn);
    }
    return stamps_add(&wardrobe->stamps, key, &image);
}

Texture wardrobe_texture(Wardrobe *wardrobe, const Costume *costume, const SheetFrame *frame,
                         Finish finish) {
    return stamp_of(wardrobe, (Showing){costume, frame, finish, 1});
}

void wardrobe_draw_scaled(Wardrobe *wardrobe, const Costume *costume, const SheetFrame *frame,
                          Vec2 at, Rect view, Finish finish, float scale) {
    Rect bounds = sheet_frame_bounds(frame, vec_along(at, frame->offset, scale - 1));
    bounds.width = round_i((float)bounds.width * scale);
    bounds.height = round_i((float)bounds.height * scale);
    if (rects_meet(bounds, view))
        draw_whole(wardrobe->stamps.display,
                   stamp_of(wardrobe, (Showing){costume, frame, finish, scale}), bounds.x - view.x,
                   bounds.y - view.y);
}

void wardrobe_draw_loop(Wardrobe *wardrobe, const Costume *costume, Clip clip, double seconds,
                        Vec2 at, Rect view, Finish finish) {
    if (clip.count > 0)
        wardrobe_draw(wardrobe, costume, sheet_frame_in_loop(&costume->sheet, clip, seconds), at,
                      view, finish);
}
