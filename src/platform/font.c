#include "platform/font.h"

#include "platform/sdl.h"

#include <SDL_ttf.h>

enum { FACES = 24, LONGEST_LINE = 4096 }; // pixels: the least that any renderer allows a texture

#define OUTLINE_INK 0xFF1A1724u

// SDL_ttf forgets its glyphs when the size or style changes, so each has a face of its own.
typedef struct {
    TTF_Font *face;
    int32_t size, outline;
    bool bold;
} Face;

struct Font {
    const char *path;
    Face faces[FACES];
    int32_t next_replaced;
};

Font *font_open(const char *path, Faults *faults) {
    TTF_Font *face = TTF_Init() == 0 ? TTF_OpenFont(path, 16) : NULL;
    if (!face) {
        faults_error(faults, (Place){0}, "can't read the font \"%s\": %s", path, SDL_GetError());
        TTF_Quit();
        return NULL;
    }
    Font *font = NEW(Font, 1);
    *font = (Font){path, {{face, 16, 0, false}}, 1};
    return font;
}

void font_close(Font *font) {
    if (!font) return;
    for (int32_t i = 0; i < FACES; i++)
        TTF_CloseFont(font->faces[i].face);
    TTF_Quit();
    free(font);
}

static TTF_Font *face_for(Font *font, TextStyle style, int32_t outline) {
    for (const Face *face = font->faces; face < font->faces + FACES; face++)
        if (face->face && face->size == style.size && face->bold == style.bold &&
            face->outline == outline)
            return face->face;
    Face *face = &font->faces[font->next_replaced];
    font->next_replaced = (font->next_replaced + 1) % FACES;
    TTF_CloseFont(face->face);
    *face = (Face){sdl_made(TTF_OpenFont(font->path, max_i(style.size, 1))), style.size, outline,
                   style.bold};
    TTF_SetFontHinting(face->face, TTF_HINTING_LIGHT);
    TTF_SetFontStyle(face->face, style.bold ? TTF_STYLE_BOLD : TTF_STYLE_NORMAL);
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

Image font_render(Font *font, const char *text, TextStyle style) {
    Image letters = render(face_for(font, style, 0), text, style.color);
    if (!style.outlined) return letters;
    int32_t outline = max_i(1, (style.size + 4) / 12);
    Image image = render(face_for(font, style, outline), text, OUTLINE_INK);
    image_blend(&image, &letters, (Rect){0, 0, letters.width, letters.height}, outline, outline, 1);
    image_free(&letters);
    return image;
}

int32_t font_measure(Font *font, const char *text, TextStyle style) {
    int width = 0;
    TTF_SizeUTF8(face_for(font, style, 0), text, &width, NULL);
    return width;
}
