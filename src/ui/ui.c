#include "ui/ui.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { KEPT_FRAMES = 120 }; // a texture unused for this long is dropped

typedef struct Cached {
    uint64_t key;
    Texture texture;
    int64_t last_used;
} Cached;

bool ui_open(Ui *ui, Display *display, const char *assets, const char *font_path, Faults *faults) {
    static const char *const NAMES[PICTURE_COUNT] = {"stroke",  "band",          "band_lit", "bar",
                                                     "ring",    "portrait_hero", "panel",    "seal",
                                                     "pointer", "title",         "card"};
    *ui = (Ui){.display = display, .font = font_open(font_path, faults)};
    Arena arena = {0};
    bool loaded = ui->font != NULL;
    for (int32_t i = 0; i < PICTURE_COUNT; i++)
        loaded &=
            image_load(&ui->pictures[i], arena_format(&arena, "%s/ui/%s.png", assets, NAMES[i]),
                       (Place){0}, faults);
    arena_free(&arena);
    return loaded;
}

static void drop_textures_before(Ui *ui, int64_t frame) {
    for (int32_t i = ui->cache.count - 1; i >= 0; i--) {
        if (ui->cache.items[i].last_used >= frame) continue;
        texture_free(&ui->cache.items[i].texture);
        ui->cache.items[i] = ui->cache.items[--ui->cache.count];
    }
}

void ui_forget_textures(Ui *ui) {
    drop_textures_before(ui, INT64_MAX);
}

void ui_close(Ui *ui) {
    ui_forget_textures(ui);
    free(ui->cache.items);
    for (int32_t i = 0; i < PICTURE_COUNT; i++)
        image_free(&ui->pictures[i]);
    font_close(ui->font);
}

void ui_begin_frame(Ui *ui, const Input *input) {
    Rect bounds = display_bounds(ui->display);
    float scale = min_f((float)bounds.width / 1100, (float)bounds.height / 720);
    if (scale != ui->scale) ui_forget_textures(ui);
    ui->input = input;
    ui->scale = scale;
    ui->width = (float)bounds.width / scale;
    ui->height = (float)bounds.height / scale;
    drop_textures_before(ui, ++ui->frame - KEPT_FRAMES);
}

// Its texture is still to be made if it has no handle.
static Texture *cached(Ui *ui, uint64_t key) {
    int32_t i = 0;
    while (i < ui->cache.count && ui->cache.items[i].key != key)
        i++;
    if (i == ui->cache.count) ARRAY_PUSH(&ui->cache, (Cached){.key = key});
    ui->cache.items[i].last_used = ui->frame;
    return &ui->cache.items[i].texture;
}

Rect ui_pixels(const Ui *ui, Box box) {
    return (Rect){round_i(box.x * ui->scale), round_i(box.y * ui->scale),
                  round_i(box.width * ui->scale), round_i(box.height * ui->scale)};
}

bool ui_is_pointed_at(const Ui *ui, Box box) {
    return ui->input->pointer_seen && rect_holds(ui_pixels(ui, box), ui->input->pointer);
}

void ui_fill(Ui *ui, Box box, uint32_t color) {
    draw_fill(ui->display, ui_pixels(ui, box), color);
}

static Texture picture_texture(Ui *ui, Picture picture, Rect rect, uint32_t tint) {
    uint32_t traits[] = {picture, (uint32_t)rect.width, (uint32_t)rect.height, tint |= 0xFF000000};
    Texture *texture = cached(ui, XXH3_64bits(traits, sizeof traits));
    if (texture->handle) return *texture;
    Image image = image_scaled(&ui->pictures[picture], rect.width, rect.height);
    for (int32_t i = 0; tint != UNTINTED && i < image.width * image.height; i++)
        image.pixels[i] = color_multiply(image.pixels[i], tint);
    *texture = texture_new(ui->display, &image);
    image_free(&image);
    return *texture;
}

void ui_picture_part(Ui *ui, Picture picture, Box box, uint32_t tint, float share) {
    Rect rect = ui_pixels(ui, box);
    Rect part = {0, 0, -floor_i(-(float)rect.width * clamp_f(share, 0, 1)), rect.height};
    draw_copy(ui->display, picture_texture(ui, picture, rect, tint), part, rect.x, rect.y,
              tint | 0xFFFFFF);
}

void ui_picture(Ui *ui, Picture picture, Box box, uint32_t tint) {
    ui_picture_part(ui, picture, box, tint, 1);
}

void ui_picture_turned(Ui *ui, Picture picture, Box box, Vec2 direction) {
    Texture texture = picture_texture(ui, picture, ui_pixels(ui, box), UNTINTED);
    Vec2 middle = {box.x + box.width / 2, box.y + box.height / 2};
    draw_turned(ui->display, texture, texture_bounds(texture), vec_scale(middle, ui->scale),
                direction);
}

static TextStyle in_pixels(const Ui *ui, TextStyle style) {
    style.size = round_i((float)style.size * ui->scale);
    style.color |= 0xFF000000;
    return style;
}

void ui_text(Ui *ui, const char *text, Vec2 at, Align align, TextStyle style) {
    TextStyle drawn = in_pixels(ui, style);
    uint64_t traits = (uint64_t)drawn.color << 32 | (uint64_t)drawn.size << 2 |
                      (uint64_t)drawn.bold << 1 | drawn.outlined;
    Texture *texture = cached(ui, XXH3_64bits_withSeed(text, strlen(text), traits));
    if (!texture->handle) {
        Image image = font_render(ui->font, text, drawn);
        *texture = texture_new(ui->display, &image);
        image_free(&image);
    }
    draw_copy(ui->display, *texture, texture_bounds(*texture),
              round_i(at.x * ui->scale) - texture->width * (int32_t)align / 2,
              round_i(at.y * ui->scale) - texture->height / 2, style.color | 0xFFFFFF);
}

float ui_text_width(Ui *ui, const char *text, TextStyle style) {
    return (float)font_measure(ui->font, text, in_pixels(ui, style)) / ui->scale;
}
