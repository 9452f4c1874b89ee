#include "platform/draw.h"

#include "platform/sdl.h"

static Texture create(Display *display, int access, int32_t width, int32_t height, bool opaque) {
    // An opaque one has the window's own format, so the software renderer copies its rows whole.
    Uint32 format = opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    SDL_Texture *handle =
        sdl_made(SDL_CreateTexture(display->renderer, format, access, width, height));
    SDL_SetTextureBlendMode(handle, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return (Texture){handle, width, height};
}

static Texture upload(Display *display, const Image *image, Coverage coverage) {
    Texture texture = create(display, SDL_TEXTUREACCESS_STATIC, image->width, image->height,
                             coverage == COVERS_ALL);
    texture_update(texture, image);
    return texture;
}

Texture texture_new(Display *display, const Image *image) {
    return upload(display, image, image_coverage(image));
}

Texture texture_new_unless_clear(Display *display, const Image *image) {
    Coverage coverage = image_coverage(image);
    return coverage == COVERS_NOTHING ? (Texture){0} : upload(display, image, coverage);
}

Texture texture_new_target(Display *display, int32_t width, int32_t height) {
    return create(display, SDL_TEXTUREACCESS_TARGET, width, height, true);
}

void texture_update(Texture texture, const Image *image) {
    SDL_UpdateTexture(texture.handle, NULL, image->pixels, image->width * 4);
}

void texture_free(Texture *texture) {
    if (texture->handle) SDL_DestroyTexture(texture->handle);
    *texture = (Texture){0};
}

static void copy_tinted(Display *display, Texture texture, Rect part, int32_t x, int32_t y,
                        uint32_t tint) {
    SDL_Color color = sdl_color(tint);
    SDL_BlendMode usual;
    SDL_GetTextureBlendMode(texture.handle, &usual);
    SDL_SetTextureBlendMode(texture.handle, SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(texture.handle, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture.handle, color.a);
    draw_copy(display, texture, part, x, y, UNTINTED);
    SDL_SetTextureColorMod(texture.handle, 255, 255, 255);
    SDL_SetTextureAlphaMod(texture.handle, 255);
    SDL_SetTextureBlendMode(texture.handle, usual);
}

void draw_copy(Display *display, Texture texture, Rect part, int32_t x, int32_t y, uint32_t tint) {
    // Past the texture's edge, SDL would stretch what is left.
    part = rect_overlap(part, texture_bounds(texture));
    if (part.width <= 0 || part.height <= 0) return;
    SDL_Rect from = sdl_rect(part), to = {x, y, part.width, part.height};
    if (tint == UNTINTED)
        SDL_RenderCopy(display->renderer, texture.handle, &from, &to);
    else
        copy_tinted(display, texture, part, x, y, tint);
}

void draw_stretched(Display *display, Texture texture, Rect to) {
    SDL_Rect rect = sdl_rect(to);
    SDL_RenderCopy(display->renderer, texture.handle, NULL, &rect);
}

void draw_turned(Display *display, Texture texture, Rect part, Vec2 middle, Vec2 direction) {
    SDL_Rect from = sdl_rect(part);
    SDL_Rect to = {round_i(middle.x) - part.width / 2, round_i(middle.y) - part.height / 2,
                   part.width, part.height};
    SDL_RenderCopyEx(display->renderer, texture.handle, &from, &to,
                     SDL_atan2(direction.y, direction.x) * 57.29578, NULL, SDL_FLIP_NONE);
}

void draw_fill(Display *display, Rect rect, uint32_t color) {
    SDL_Color parts = sdl_color(color);
    SDL_Rect area = sdl_rect(rect);
    if (rect.width <= 0 || rect.height <= 0) return;
    SDL_SetRenderDrawBlendMode(display->renderer,
                               parts.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(display->renderer, parts.r, parts.g, parts.b, parts.a);
    SDL_RenderFillRect(display->renderer, &area);
}

void draw_onto(Display *display, const Texture *target) {
    SDL_SetRenderTarget(display->renderer, target ? target->handle : NULL);
}

void draw_clip(Display *display, const Rect *rect) {
    SDL_Rect area = rect ? sdl_rect(*rect) : (SDL_Rect){0};
    SDL_RenderSetClipRect(display->renderer, rect ? &area : NULL);
}
