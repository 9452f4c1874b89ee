#include "platform/image.h"

#include "base/files.h"
#include "platform/sdl.h"

#include <SDL_image.h>

Image image_adopt(SDL_Surface *surface) {
    sdl_made(surface);
    if (surface->format->format != SDL_PIXELFORMAT_ARGB8888 || surface->pitch != surface->w * 4) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface);
        surface = sdl_made(converted);
    }
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_BLEND);
    return (Image){surface->pixels, surface->w, surface->h, surface};
}

Image image_new(int32_t width, int32_t height) {
    return image_adopt(SDL_CreateRGBSurfaceWithFormat(0, max_i(width, 1), max_i(height, 1), 32,
                                                      SDL_PIXELFORMAT_ARGB8888));
}

Image image_copy(const Image *image) {
    Image copy = image_new(image->width, image->height);
    SDL_memcpy(copy.pixels, image->pixels, (size_t)image->width * (size_t)image->height * 4);
    return copy;
}

// Premultiplied, or the colour under clear pixels would bleed into the edges.
Image image_scaled(const Image *image, int32_t width, int32_t height) {
    Image from = image_copy(image);
    image_premultiply(&from);
    while (from.width != max_i(width, 1) || from.height != max_i(height, 1)) {
        // Halving at most, so that no pixel is skipped.
        Image to = image_new(max_i(width, from.width / 2), max_i(height, from.height / 2));
        SDL_SoftStretchLinear(from.surface, NULL, to.surface, NULL);
        image_free(&from);
        from = to;
    }
    image_unpremultiply(&from);
    return from;
}

void image_free(Image *image) {
    SDL_FreeSurface(image->surface);
    *image = (Image){0};
}

bool image_decode(Image *image, FileContents contents, const char *path, Place named_at,
                  Faults *faults) {
    SDL_Surface *surface =
        contents.bytes ? IMG_Load_RW(SDL_RWFromConstMem(contents.bytes, max_i(contents.size, 1)), 1)
                       : NULL;
    if (!surface)
        return faults_error(faults, named_at, "can't read the image \"%s\": %s", path,
                            contents.failure ? contents.failure : SDL_GetError());
    *image = image_adopt(surface);
    return true;
}

bool image_load(Image *image, const char *path, Place named_at, Faults *faults) {
    Arena arena = {0};
    bool loaded = image_decode(image, file_read(&arena, path), path, named_at, faults);
    arena_free(&arena);
    return loaded;
}

bool image_save(const Image *image, const char *path, Faults *faults) {
    // On a full disk only the close may fail, and IMG_SavePNG would not say so.
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bool written = file && IMG_SavePNG_RW(image->surface, file, 0) == 0;
    if (file && SDL_RWclose(file) != 0) written = false;
    return written ||
           faults_error(faults, (Place){0}, "can't write \"%s\": %s", path, SDL_GetError());
}

Coverage image_coverage(const Image *image) {
    uint32_t any = 0, all = UINT32_MAX;
    for (int32_t i = 0; i < image->width * image->height; i++) {
        any |= image->pixels[i];
        all &= image->pixels[i];
    }
    return all >> 24 == 255 ? COVERS_ALL : any >> 24 ? COVERS_PART : COVERS_NOTHING;
}

void image_blend(Image *target, const Image *source, Rect part, int32_t x, int32_t y) {
    SDL_Rect from = sdl_rect(part), to = {x, y, 0, 0};
    SDL_BlitSurface(source->surface, &from, target->surface, &to);
}

static uint32_t laid_over(uint32_t under, uint32_t color, float strength) {
    uint32_t alpha = color >> 24;
    float cover = (float)alpha * strength, showing = (float)(under >> 24) * (1 - cover / 255);
    float scale = 1 / (cover + showing);
    uint32_t laid = (uint32_t)(int32_t)(cover + showing + 0.5f) << 24;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        uint32_t own = ((color >> shift & 255) * alpha + 127) / 255;
        float sum = (float)(own * 255) * strength + (float)(under >> shift & 255) * showing;
        laid |= (uint32_t)(int32_t)(sum * scale + 0.5f) << shift;
    }
    return laid;
}

void image_lay(Image *target, const Image *source, int32_t x, int32_t y, float opacity) {
    float strength = floorf(floorf(opacity * 256) * 255 / 256) / 255;
    for (int32_t row = 0; row < source->height && strength > 0; row++) {
        const uint32_t *from = source->pixels + row * source->width;
        uint32_t *to = target->pixels + (y + row) * target->width + x;
        for (int32_t i = 0; i < source->width; i++) {
            if (from[i] >> 24 == 255 && strength == 1)
                to[i] = from[i];
            else if (from[i] >> 24)
                to[i] = laid_over(to[i], from[i], strength);
        }
    }
}

void image_premultiply(Image *image) {
    SDL_PremultiplyAlpha(image->width, image->height, SDL_PIXELFORMAT_ARGB8888, image->pixels,
                         image->width * 4, SDL_PIXELFORMAT_ARGB8888, image->pixels,
                         image->width * 4);
}

void image_unpremultiply(Image *image) {
    for (int32_t i = 0; i < image->width * image->height; i++) {
        uint32_t pixel = image->pixels[i], alpha = pixel >> 24;
        if (alpha == 0 || alpha == 255) continue;
        uint32_t scale = (255 << 16) / alpha;
        // SDL's blending can leave an opaque pixel a step or two short.
        image->pixels[i] = (alpha >= 252 ? 255 : alpha) << 24;
        for (int32_t shift = 0; shift < 24; shift += 8)
            image->pixels[i] |= SDL_min((pixel >> shift & 255) * scale >> 16, 255) << shift;
    }
}
