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

Picture ui_load_picture(Ui *ui, const char *path, Place named_at, Faults *faults) {
    Picture known = names_find(&ui->picture_paths, path);
    Image image = {0};
    if (known >= 0 || !image_load(&image, path, named_at, faults)) return known;
    ARRAY_PUSH(&ui->pictures, image);
    return names_add(&ui->picture_paths, arena_format(&ui->arena, "%s", path));
}

bool ui_open(Ui *ui, Display *display, const char *assets, const char *font_path, Faults *faults) {
    static const char *const NAMES[STOCK_PICTURES] = {
        "stroke", "band", "band_lit", "bar",   "ring", "portrait_hero",
        "panel",  "seal", "pointer",  "title", "card", "skills/insight"};
    *ui = (Ui){.display = display, .font = font_open(font_path, faults)};
    bool loaded = ui->font != NULL;
    for (int32_t i = 0; i < STOCK_PICTURES; i++)
        loaded &= ui_load_picture(ui, arena_format(&ui->arena, "%s/ui/%s.png", assets, NAMES[i]),
                                  (Place){0}, faults) >= 0;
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
    for (int32_t i = 0; i < ui->pictures.count; i++)
        image_free(&ui->pictures.items[i]);
    free(ui->pictures.items);
    free(ui->claimed.items);
    names_free(&ui->picture_paths);
    arena_free(&ui->arena);
    font_close(ui->font);
}

void ui_begin_frame(Ui *ui, const Input *input) {
    Rect bounds = display_bounds(ui->display);
    float scale = min_f((float)bounds.width / 1100, (float)bounds.height / 720);
    if (scale != ui->scale) ui_forget_textures(ui);
    ui->input = input;
    ui->claimed.count = 0;
    ui->heard = 0;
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

void ui_claim(Ui *ui, Box box) {
    ARRAY_PUSH(&ui->claimed, ui_pixels(ui, box));
}

bool ui_has_claimed(const Ui *ui, Vec2 pixel) {
    for (int32_t i = 0; i < ui->claimed.count; i++)
        if (rect_holds(ui->claimed.items[i], pixel)) return true;
    return false;
}

Texture ui_dot(Ui *ui, int32_t pixels, uint32_t color) {
    Texture *texture = cached(ui, (uint64_t)pixels << 32 | color);
    if (texture->handle) return *texture;
    Image image = image_new(pixels, pixels);
    float radius = (float)pixels / 2;
    for (int32_t y = 0; y < pixels; y++)
        for (int32_t x = 0; x < pixels; x++)
            image.pixels[y * pixels + x] = color_faded(
                color, radius + 0.2f -
                           vec_length((Vec2){(float)x + 0.5f - radius, (float)y + 0.5f - radius}));
    *texture = texture_new(ui->display, &image);
    image_free(&image);
    return *texture;
}

void ui_fill(Ui *ui, Box box, uint32_t color) {
    draw_fill(ui->display, ui_pixels(ui, box), color);
}

static Texture picture_texture(Ui *ui, Picture picture, Rect rect, uint32_t tint) {
    uint32_t traits[] = {(uint32_t)picture, (uint32_t)rect.width, (uint32_t)rect.height,
                         tint |= 0xFF000000};
    Texture *texture = cached(ui, XXH3_64bits(traits, sizeof traits));
    if (texture->handle) return *texture;
    Image image = image_scaled(&ui->pictures.items[picture], rect.width, rect.height);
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

void ui_picture_rising(Ui *ui, Picture picture, Box box, float share) {
    Rect rect = ui_pixels(ui, box);
    int32_t top = round_i((float)rect.height * clamp_f(1 - share, 0, 1));
    draw_copy(ui->display, picture_texture(ui, picture, rect, UNTINTED),
              (Rect){0, top, rect.width, rect.height - top}, rect.x, rect.y + top, UNTINTED);
}

// Its four corners are cut from one large rendering, so a box that changes size costs nothing.
void ui_picture_framed(Ui *ui, Picture picture, Box box) {
    const Image *image = &ui->pictures.items[picture];
    Rect rect = ui_pixels(ui, box),
         whole = ui_pixels(ui, (Box){0, 0, (float)image->width, (float)image->height});
    Texture texture = picture_texture(ui, picture, whole, UNTINTED);
    for (int32_t corner = 0; corner < 4; corner++) {
        bool right = corner % 2, low = corner / 2;
        int32_t width = (rect.width + right) / 2, height = (rect.height + low) / 2;
        draw_copy(
            ui->display, texture,
            (Rect){right ? whole.width - width : 0, low ? whole.height - height : 0, width, height},
            rect.x + (right ? rect.width - width : 0), rect.y + (low ? rect.height - height : 0),
            UNTINTED);
    }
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
