#include "ui/ui.h"

#include "base/files.h"

#include <stdlib.h>

enum {
    STAMP_BYTES = 16 << 20,
    MOST_FITS = 4000,
    LARGE_PIXELS = 100000, // a picture of this size is dropped once scaled, and read again at need
};

#define WIDEST_HUD 1720.0f

typedef struct Original {
    Image image;
    bool is_broken;
} Original;

static Picture name_picture(Ui *ui, const char *path, Original original) {
    ARRAY_PUSH(&ui->pictures, original);
    return names_add(&ui->picture_paths, arena_format(&ui->arena, "%s", path));
}

Picture ui_load_picture(Ui *ui, const char *path, Place named_at, Faults *faults) {
    Picture known = names_find(&ui->picture_paths, path);
    Image image = {0};
    if (known >= 0 || !image_load(&image, path, named_at, faults)) return known;
    return name_picture(ui, path, (Original){.image = image});
}

Picture ui_seek_picture(Ui *ui, const char *path) {
    Faults faults = {0};
    Picture picture = ui_load_picture(ui, path, (Place){0}, &faults);
    faults_free(&faults);
    if (picture == NO_PICTURE) {
        faults_warn(ui->faults, (Place){0}, "can't read the image \"%s\", so it is left out", path);
        picture = name_picture(ui, path, (Original){image_new(1, 1), true});
    }
    return ui->pictures.items[picture].is_broken ? NO_PICTURE : picture;
}

bool ui_open(Ui *ui, Display *display, const char *assets, const char *font_path, Faults *faults) {
    static const char *const NAMES[STOCK_PICTURES] = {
        "swash", "cloud_left", "cloud_right", "seal", "pointer", "hills", "name", "journey"};
    *ui = (Ui){.display = display, .font = font_open(font_path, faults), .faults = faults};
    ui->stamps = (Stamps){.display = display, .most_bytes = STAMP_BYTES};
    ui->assets = arena_format(&ui->arena, "%s", assets);
    bool found = ui->font != NULL;
    for (int32_t i = 0; i < STOCK_PICTURES; i++) {
        const char *path = UI_FORMAT(ui, "%s/ui/%s.png", assets, NAMES[i]);
        name_picture(ui, path, (Original){0});
        if (!file_exists(path))
            found = faults_error(faults, (Place){0}, "the image \"%s\" is missing", path);
    }
    return found;
}

static void forget_fits(Ui *ui) {
    arena_free(&ui->typeset.arena);
    names_free(&ui->typeset.keys);
    ui->typeset.fits.count = 0;
}

void ui_forget_textures(Ui *ui) {
    stamps_clear(&ui->stamps);
    forget_fits(ui);
}

void ui_forget_pictures(Ui *ui) {
    ui_forget_textures(ui);
    for (int32_t i = 0; i < ui->pictures.count; i++) {
        image_free(&ui->pictures.items[i].image);
        ui->pictures.items[i].is_broken &= !file_exists(ui->picture_paths.names.items[i]);
    }
}

void ui_close(Ui *ui) {
    ui_forget_textures(ui);
    free(ui->typeset.fits.items);
    for (int32_t i = 0; i < ui->pictures.count; i++)
        image_free(&ui->pictures.items[i].image);
    free(ui->pictures.items);
    free(ui->claimed.items);
    names_free(&ui->picture_paths);
    arena_free(&ui->arena);
    arena_free(&ui->scratch);
    font_close(ui->font);
}

int64_t ui_bytes_held(const Ui *ui) {
    int64_t bytes = ui->stamps.bytes;
    for (int32_t i = 0; i < ui->pictures.count; i++)
        bytes +=
            (int64_t)4 * ui->pictures.items[i].image.width * ui->pictures.items[i].image.height;
    return bytes;
}

void ui_begin_frame(Ui *ui, const Input *input) {
    Rect bounds = display_bounds(ui->display);
    float scale = min_f((float)bounds.width / 1100, (float)bounds.height / 720);
    if (scale != ui->scale) ui_forget_textures(ui);
    arena_free(&ui->scratch);
    ui->input = input;
    ui->claimed.count = 0;
    ui->heard = 0;
    ui->scale = scale;
    ui->width = (float)bounds.width / scale;
    ui->height = (float)bounds.height / scale;
    ui->left = max_f(ui->width - WIDEST_HUD, 0) / 2;
    ui->right = ui->width - ui->left;
    ui->frame++;
    stamps_begin_frame(&ui->stamps);
    if (ui->typeset.fits.count > MOST_FITS) forget_fits(ui);
    for (int32_t i = 0; i < ui->pictures.count; i++) {
        Image *image = &ui->pictures.items[i].image;
        if (image->width * image->height >= LARGE_PIXELS) image_free(image);
    }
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

Texture ui_shaded(Ui *ui, Shader *shader, const void *traits, size_t size, Rect rect) {
    uint64_t parts[] = {stamps_key(traits, size), (uintptr_t)shader, (uint64_t)rect.width,
                        (uint64_t)rect.height};
    uint64_t key = stamps_key(parts, sizeof parts);
    Texture texture;
    if (stamps_find(&ui->stamps, key, &texture)) return texture;
    Image image = image_new(rect.width, rect.height);
    Vec2 half = {(float)image.width / 2, (float)image.height / 2};
    for (int32_t y = 0; y < image.height; y++)
        for (int32_t x = 0; x < image.width; x++)
            image.pixels[y * image.width + x] =
                shader(traits, vec_sub((Vec2){(float)x + 0.5f, (float)y + 0.5f}, half), half);
    return stamps_add(&ui->stamps, key, &image);
}

static uint32_t shade_dot(const void *color, Vec2 at, Vec2 half) {
    return color_faded(*(const uint32_t *)color, half.x + 0.2f - vec_length(at));
}

Texture ui_dot(Ui *ui, int32_t pixels, uint32_t color) {
    return ui_shaded(ui, shade_dot, &color, sizeof color, (Rect){0, 0, pixels, pixels});
}

void ui_fill(Ui *ui, Box box, uint32_t color) {
    Rect rect = ui_pixels(ui, box);
    if (box.height > 0) rect.height = max_i(rect.height, 1); // or a rule would vanish
    draw_fill(ui->display, rect, color);
}

void ui_clip(Ui *ui, const Box *box) {
    Rect rect = box ? ui_pixels(ui, *box) : (Rect){0};
    rect.width = max_i(rect.width, 1); // to SDL an empty one is none
    draw_clip(ui->display, box ? &rect : NULL);
}

static const Image *original_of(Ui *ui, Picture picture) {
    Original *original = &ui->pictures.items[picture];
    const char *path = ui->picture_paths.names.items[picture];
    if (!original->image.pixels && !image_load(&original->image, path, (Place){0}, ui->faults))
        original->image = image_new(1, 1);
    return &original->image;
}

static Texture picture_texture(Ui *ui, Picture picture, Rect rect, uint32_t tint) {
    uint32_t traits[] = {(uint32_t)picture, (uint32_t)rect.width, (uint32_t)rect.height,
                         tint |= 0xFF000000};
    uint64_t key = stamps_key(traits, sizeof traits);
    Texture texture;
    if (stamps_find(&ui->stamps, key, &texture)) return texture;
    Image image = image_scaled(original_of(ui, picture), rect.width, rect.height);
    for (int32_t i = 0; tint != UNTINTED && i < image.width * image.height; i++)
        image.pixels[i] = color_multiply(image.pixels[i], tint);
    return stamps_add(&ui->stamps, key, &image);
}

void ui_picture(Ui *ui, Picture picture, Box box, uint32_t tint) {
    Rect rect = ui_pixels(ui, box);
    draw_whole(ui->display, picture_texture(ui, picture, rect, tint), rect.x, rect.y);
}

void ui_picture_turned(Ui *ui, Picture picture, Box box, Vec2 direction) {
    Texture texture = picture_texture(ui, picture, ui_pixels(ui, box), UNTINTED);
    draw_turned(ui->display, texture, texture_bounds(texture),
                vec_scale(box_middle(box), ui->scale), direction);
}

static Image cut_disc(const Image *original, Box part, int32_t size) {
    Image whole = image_scaled(original, round_i((float)size / part.width),
                               round_i((float)size / part.height));
    Image disc = image_new(size, size);
    int32_t left = round_i(part.x * (float)whole.width),
            top = round_i(part.y * (float)whole.height);
    float radius = (float)size / 2;
    for (int32_t y = 0; y < min_i(size, whole.height - top); y++)
        for (int32_t x = 0; x < min_i(size, whole.width - left); x++)
            disc.pixels[y * size + x] = shade_dot(
                &whole.pixels[(top + y) * whole.width + left + x],
                (Vec2){(float)x + 0.5f - radius, (float)y + 0.5f - radius}, (Vec2){radius, radius});
    image_free(&whole);
    return disc;
}

void ui_picture_round(Ui *ui, Picture picture, Box part, Box box) {
    Rect rect = ui_pixels(ui, box);
    uint64_t traits[] = {(uint64_t)picture, (uint64_t)rect.width, stamps_key(&part, sizeof part)};
    uint64_t key = stamps_key(traits, sizeof traits);
    Texture texture;
    if (!stamps_find(&ui->stamps, key, &texture)) {
        Image disc = cut_disc(original_of(ui, picture), part, rect.width);
        texture = stamps_add(&ui->stamps, key, &disc);
    }
    draw_whole(ui->display, texture, rect.x, rect.y);
}
