#include "platform/font.h"

#include "base/files.h"
#include "platform/sdl.h"

#include <SDL_ttf.h>

enum { FACES = 32, LONGEST_LINE = 4096 }; // pixels: the least that any renderer allows a texture

#define OUTLINE_INK 0xFF1A1724u

// SDL_ttf forgets its glyphs when the size or outline changes, so each has a face of its own.
typedef struct {
    TTF_Font *face;
    int32_t size, outline;
} Face;

struct Font {
    Arena arena;
    const char *path;
    Face faces[FACES];
    int32_t next_replaced;
};

// The regular weight is too thin for small words over a picture. Releases of the font differ in
// what they call the next.
static const char *heavier_face(Arena *arena, const char *path) {
    static const char *const WEIGHTS[] = {"-Medium", "-Bold"};
    const char *weight = SDL_strstr(path, "-Regular");
    for (int32_t i = 0; weight && i < COUNT_OF(WEIGHTS); i++) {
        const char *other = arena_format(arena, "%.*s%s%s", (int)(weight - path), path, WEIGHTS[i],
                                         weight + SDL_strlen("-Regular"));
        if (file_exists(other)) return other;
    }
    return path;
}

Font *font_open(const char *path, Faults *faults) {
    Arena arena = {0};
    path = heavier_face(&arena, path);
    TTF_Font *face = TTF_Init() == 0 ? TTF_OpenFont(path, 16) : NULL;
    if (!face) {
        faults_error(faults, (Place){0}, "can't read the font \"%s\": %s", path, SDL_GetError());
        TTF_Quit();
        arena_free(&arena);
        return NULL;
    }
    Font *font = NEW(Font, 1);
    TTF_SetFontHinting(face, TTF_HINTING_LIGHT);
    *font = (Font){arena, path, {{face, 16, 0}}, 1};
    return font;
}

void font_close(Font *font) {
    if (!font) return;
    for (int32_t i = 0; i < FACES; i++)
        TTF_CloseFont(font->faces[i].face);
    TTF_Quit();
    arena_free(&font->arena);
    free(font);
}

static TTF_Font *face_for(Font *font, TextStyle style, int32_t outline) {
    for (const Face *face = font->faces; face < font->faces + FACES; face++)
        if (face->face && face->size == style.size && face->outline == outline) return face->face;
    Face *face = &font->faces[font->next_replaced];
    font->next_replaced = (font->next_replaced + 1) % FACES;
    TTF_CloseFont(face->face);
    *face = (Face){sdl_made(TTF_OpenFont(font->path, max_i(style.size, 1))), style.size, outline};
    TTF_SetFontHinting(face->face, TTF_HINTING_LIGHT);
    TTF_SetFontOutline(face->face, outline);
    return face->face;
}

static Image render(TTF_Font *face, const char *text, uint32_t color) {
    char line[1024];
    int width = 0, fitting = 0;
    SDL_utf8strlcpy(line, text, sizeof line);
    while (TTF_MeasureUTF8(face, line, LONGEST_LINE - 64, &width, &fitting) == 0 &&
           (size_t)fitting < SDL_utf8strlen(line))
        SDL_utf8strlcpy(line, text, SDL_strlen(line) * 3 / 4);
    SDL_Surface *surface = TTF_RenderUTF8_Blended(face, line, sdl_color(color));
    return surface ? image_adopt(surface) : image_new(1, 1); // it fails on text with no width
}

// In pixels. SDL_ttf adds no weight to a face that calls itself bold, and only whole pixels to one
// that does not.
static float added_weight(TextStyle style) {
    return style.bold ? (float)style.size / (style.outlined ? 14 : 30) : 0;
}

// Spreads the ink of one row or column onward, by at most a pixel.
static void spread(uint32_t *pixel, int32_t count, int32_t stride, float reach) {
    for (uint32_t before = 0; count > 0; count--, pixel += stride) {
        uint32_t own = *pixel >> 24;
        if (before > own) *pixel += (uint32_t)((float)(before - own) * reach) << 24;
        before = own;
    }
}

static Image thickened(Image thin, uint32_t color, float weight) {
    if (weight == 0) return thin;
    Image thick = image_new(thin.width + round_i(weight), thin.height);
    for (int32_t y = 0; y < thick.height; y++)
        for (int32_t x = 0; x < thick.width; x++)
            thick.pixels[y * thick.width + x] =
                (x < thin.width ? thin.pixels[y * thin.width + x] & 0xFF000000 : 0) |
                (color & 0xFFFFFF);
    for (int32_t step = 0; (float)step < weight; step++) {
        float reach = min_f(weight - (float)step, 1);
        for (int32_t y = 0; y < thick.height; y++)
            spread(thick.pixels + y * thick.width, thick.width, 1, reach);
        for (int32_t x = 0; step > 0 && x < thick.width; x++) // small letters would blur
            spread(thick.pixels + x, thick.height, thick.width, reach);
    }
    image_free(&thin);
    return thick;
}

static Image render_in(Font *font, const char *text, TextStyle style, int32_t outline,
                       uint32_t color) {
    return thickened(render(face_for(font, style, outline), text, color), color,
                     added_weight(style));
}

Image font_render(Font *font, const char *text, TextStyle style) {
    Image letters = render_in(font, text, style, 0, style.color);
    if (!style.outlined) return letters;
    int32_t outline = max_i(1, (style.size + 4) / 12);
    Image image = render_in(font, text, style, outline, OUTLINE_INK);
    image_blend(&image, &letters, (Rect){0, 0, letters.width, letters.height}, outline, outline);
    image_free(&letters);
    return image;
}

int32_t font_measure(Font *font, const char *text, TextStyle style) {
    int width = 0;
    TTF_SizeUTF8(face_for(font, style, 0), text, &width, NULL);
    return width + round_i(added_weight(style));
}
