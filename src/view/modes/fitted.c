#include "view/modes/fitted.h"

bool fitted_load(Fitted *fitted, FileField file, Faults *faults) {
    return image_load(&fitted->image, file.path, file.place, faults);
}

void fitted_free(Fitted *fitted) {
    image_free(&fitted->image);
    texture_free(&fitted->texture);
}

Texture fitted_texture(Fitted *fitted, Display *display, float scale) {
    int32_t width = max_i(round_i((float)fitted->image.width * scale), 1);
    int32_t height = max_i(round_i((float)fitted->image.height * scale), 1);
    if (fitted->texture.width != width || fitted->texture.height != height) {
        Image scaled = image_scaled(&fitted->image, width, height);
        texture_free(&fitted->texture);
        fitted->texture = texture_new(display, &scaled);
        image_free(&scaled);
    }
    return fitted->texture;
}

void fitted_draw(Fitted *fitted, Display *display, Vec2 middle, float scale) {
    Texture texture = fitted_texture(fitted, display, scale);
    draw_copy(display, texture, texture_bounds(texture), round_i(middle.x) - texture.width / 2,
              round_i(middle.y) - texture.height / 2, UNTINTED);
}
