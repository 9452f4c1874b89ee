#include "platform/artwork.h"

#include "base/files.h"
#include "platform/sdl.h"

#include <png.h>
#include <string.h>

enum { PALETTE_SIZE = 256, LONGEST_SIDE = 16384 };

// SDL_image would spread a palette with translucent colours out to four bytes a pixel.
static bool decode_indexed(Artwork *artwork, FileContents file) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool loaded = file.bytes &&
                  png_image_begin_read_from_memory(&png, file.bytes, (size_t)file.size) &&
                  png.format & PNG_FORMAT_FLAG_COLORMAP && png.width <= LONGEST_SIDE &&
                  png.height <= LONGEST_SIDE;
    if (loaded) {
        png.format =
            SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA_COLORMAP : PNG_FORMAT_ARGB_COLORMAP;
        *artwork = (Artwork){NEW(uint32_t, PALETTE_SIZE), NEW(uint8_t, png.width * png.height),
                             (int32_t)png.width, (int32_t)png.height};
        loaded = png_image_finish_read(&png, NULL, artwork->indices, 0, artwork->colors);
        if (!loaded) artwork_free(artwork);
    }
    png_image_free(&png);
    return loaded;
}

static bool decode_full_color(Artwork *artwork, FileContents file, const char *path, Place named_at,
                              Faults *faults) {
    Image image;
    if (!image_decode(&image, file, path, named_at, faults)) return false;
    size_t count = (size_t)image.width * (size_t)image.height;
    *artwork = (Artwork){memcpy(NEW(uint32_t, count), image.pixels, count * sizeof(uint32_t)), NULL,
                         image.width, image.height};
    image_free(&image);
    return true;
}

bool artwork_load(Artwork *artwork, const char *path, Place named_at, Faults *faults) {
    Arena arena = {0};
    FileContents file = file_read(&arena, path);
    bool loaded =
        decode_indexed(artwork, file) || decode_full_color(artwork, file, path, named_at, faults);
    arena_free(&arena);
    return loaded;
}

void artwork_free(Artwork *artwork) {
    free(artwork->colors);
    free(artwork->indices);
    *artwork = (Artwork){0};
}

uint32_t artwork_pixel(const Artwork *artwork, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= artwork->width || y >= artwork->height) return 0;
    int32_t at = y * artwork->width + x;
    return artwork->colors[artwork->indices ? artwork->indices[at] : at];
}

Image artwork_cut(const Artwork *artwork, Rect part, Recolor *recolor, const void *context) {
    Image image = image_new(part.width, part.height);
    Rect inside = rect_overlap(part, artwork_bounds(artwork));
    uint32_t palette[PALETTE_SIZE];
    if (artwork->indices) memcpy(palette, artwork->colors, sizeof palette);
    if (artwork->indices && recolor) recolor(context, palette, PALETTE_SIZE);
    for (int32_t y = inside.y; y < inside.y + inside.height && inside.width > 0; y++) {
        uint32_t *to = image.pixels + (y - part.y) * image.width + inside.x - part.x;
        int32_t from = y * artwork->width + inside.x;
        if (artwork->indices) {
            const uint8_t *indices = artwork->indices + from;
            for (int32_t x = 0; x < inside.width; x++)
                to[x] = palette[indices[x]];
        } else {
            memcpy(to, artwork->colors + from, (size_t)inside.width * sizeof *to);
            if (recolor) recolor(context, to, inside.width);
        }
    }
    return image;
}
