#include "ui/text.h"

#include <inttypes.h>
#include <linebreak.h>
#include <string.h>

enum {
    LEAST_SIZE = 13,     // units
    LONGEST_TEXT = 4096, // bytes; more would not fit a screen
};

#define LINE_HEIGHT 1.36f // of the size
#define MOST_SHRUNK 0.76f
#define ELLIPSIS "…"

// All zeros until it has been worked out.
typedef struct Fit {
    const char *lines;
    int32_t number; // the size of those lines, or else a width
} Fit;

static const Vec2 ANY_ROOM = {-1, -1};

static TextStyle in_pixels(const Ui *ui, TextStyle style) {
    style.size = round_i((float)style.size * ui->scale);
    style.color |= 0xFF000000;
    return style;
}

static uint64_t key_of(const char *text, TextStyle style, Vec2 room) {
    uint64_t traits[] = {stamps_key(text, strlen(text)),
                         (uint64_t)style.size,
                         style.color,
                         style.bold,
                         style.outlined,
                         (uint64_t)round_i(room.x),
                         (uint64_t)round_i(room.y)};
    return stamps_key(traits, sizeof traits);
}

// It moves when another is added.
static Fit *fit_of(Ui *ui, const char *text, TextStyle style, Vec2 room) {
    const char *key =
        UI_FORMAT(ui, "%" PRIx64, key_of(text, (TextStyle){style.size, .bold = style.bold}, room));
    int32_t number = names_find(&ui->typeset.keys, key);
    if (number < 0) {
        number = names_add(&ui->typeset.keys, arena_format(&ui->typeset.arena, "%s", key));
        ARRAY_PUSH(&ui->typeset.fits, (Fit){0});
    }
    return &ui->typeset.fits.items[number];
}

void ui_text(Ui *ui, const char *text, Vec2 at, Align align, TextStyle style) {
    if (!text[0]) return;
    TextStyle drawn = in_pixels(ui, style);
    uint64_t key = key_of(text, drawn, ANY_ROOM);
    Texture texture;
    if (!stamps_find(&ui->stamps, key, &texture)) {
        Image image = font_render(ui->font, text, drawn);
        texture = stamps_add(&ui->stamps, key, &image);
    }
    int32_t x = round_i(at.x * ui->scale) - texture.width * (int32_t)align / 2,
            y = round_i(at.y * ui->scale);
    draw_copy(ui->display, texture, texture_bounds(texture), x, y - texture.height / 2,
              style.color | 0xFFFFFF);
    if (ui->watch) ui->watch((Rect){x, y - drawn.size / 2, texture.width, drawn.size}, text);
}

float ui_text_width(Ui *ui, const char *text, TextStyle style) {
    Fit *fit = fit_of(ui, text, style, ANY_ROOM);
    if (!fit->number) fit->number = font_measure(ui->font, text, in_pixels(ui, style));
    return (float)fit->number / ui->scale;
}

static bool continues_a_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

static int32_t after_character(const char *text, int32_t at) {
    do
        at++;
    while (continues_a_character(text[at]));
    return at;
}

const char *ui_initial(Ui *ui, const char *text) {
    return UI_FORMAT(ui, "%.*s", text[0] ? after_character(text, 0) : 0, text);
}

// A text on its way into lines.
typedef struct {
    Ui *ui;
    const char *text, *breaks; // libunibreak's verdict after each byte
    int32_t length;
    float width;
    TextStyle style;
} Setting;

static const char *line_of(const Setting *setting, int32_t start, int32_t end, const char *tail) {
    while (end > start && strchr(" \r\n", setting->text[end - 1]))
        end--;
    return UI_FORMAT(setting->ui, "%.*s%s", end - start, setting->text + start, tail);
}

static bool fits(const Setting *setting, int32_t start, int32_t end, const char *tail) {
    const Ui *ui = setting->ui;
    return (float)font_measure(ui->font, line_of(setting, start, end, tail),
                               in_pixels(ui, setting->style)) <= setting->width * ui->scale + 1;
}

static bool clings(const Setting *setting, int32_t at) {
    const char *character = ui_initial(setting->ui, setting->text + at);
    return character[0] && strstr(" ,.;:!?)，。、；：！？）」』》”’", character);
}

// Within a word, if need be, but not before a comma or the like.
static int32_t forced_end(const Setting *setting, int32_t start, const char *tail) {
    int32_t end = after_character(setting->text, start);
    for (int32_t at = end; at <= setting->length && fits(setting, start, at, tail);) {
        if (at == setting->length || setting->text[at] == '\n') return at;
        if (!clings(setting, at)) end = at;
        at = after_character(setting->text, at);
    }
    return end;
}

static int32_t line_end(const Setting *setting, int32_t start) {
    int32_t end = start;
    for (int32_t at = start; at < setting->length; at++) {
        bool must = setting->breaks[at] == LINEBREAK_MUSTBREAK || at + 1 == setting->length;
        if (!must && setting->breaks[at] != LINEBREAK_ALLOWBREAK) continue;
        if (!fits(setting, start, at + 1, "")) break;
        end = at + 1;
        if (must) break;
    }
    return end > start ? end : forced_end(setting, start, "");
}

// Each line ends with a newline. NULL if there would be more than `most`, unless it `cuts`.
static const char *set_lines(const Setting *setting, int32_t most, bool cuts) {
    const char *lines = "";
    for (int32_t start = 0, end, count = 1; start < setting->length; start = end, count++) {
        end = line_end(setting, start);
        bool overruns = count == most && end < setting->length;
        if (overruns && !cuts) return NULL;
        lines = UI_FORMAT(
            setting->ui, "%s%s\n", lines,
            overruns ? line_of(setting, start, forced_end(setting, start, ELLIPSIS), ELLIPSIS)
                     : line_of(setting, start, end, ""));
        if (overruns) break;
    }
    return lines;
}

// Two lines are evened out, so that no word is left alone on the second. Or else NULL.
static const char *evened(Setting setting) {
    int32_t end = line_end(&setting, 0);
    float whole = (float)font_measure(setting.ui->font, line_of(&setting, 0, setting.length, ""),
                                      in_pixels(setting.ui, setting.style)) /
                  setting.ui->scale;
    if (end == setting.length || whole > 1.3f * setting.width) return NULL;
    setting.width = 0.66f * whole;
    bool splits_a_word = setting.breaks[line_end(&setting, 0) - 1] != LINEBREAK_ALLOWBREAK;
    return splits_a_word ? NULL : set_lines(&setting, 2, false);
}

// Returns the lines, and leaves the size that they are set at in the style.
static const char *fitted(Ui *ui, const char *text, Vec2 room, TextStyle *style) {
    Fit *fit = fit_of(ui, text, *style, room);
    if (!fit->lines) {
        int32_t length = (int32_t)strnlen(text, LONGEST_TEXT);
        while (length > 0 && continues_a_character(text[length]))
            length--;
        char *breaks = ARENA_NEW(&ui->scratch, char, length + 1);
        init_linebreak();
        set_linebreaks_utf8((const utf8_t *)text, (size_t)length, NULL, breaks);
        Setting setting = {ui, text, breaks, length, room.x, *style};
        int32_t least = max_i(round_i((float)style->size * MOST_SHRUNK), LEAST_SIZE);
        const char *lines = NULL;
        for (; !lines; setting.style.size -= 1 + setting.style.size / 24) {
            fit->number = setting.style.size;
            int32_t most = floor_i((room.y + 0.5f) / ((float)fit->number * LINE_HEIGHT));
            lines = most > 1 && length > 0 ? evened(setting) : NULL;
            if (!lines) lines = set_lines(&setting, max_i(most, 1), fit->number <= least);
        }
        fit->lines = arena_format(&ui->typeset.arena, "%s", lines);
    }
    style->size = fit->number;
    return fit->lines;
}

// Moves `lines` past it. NULL after the last.
static const char *next_line(Ui *ui, const char **lines) {
    const char *start = *lines, *end = strchr(start, '\n');
    if (!end) return NULL;
    *lines = end + 1;
    return UI_FORMAT(ui, "%.*s", (int)(end - start), start);
}

float ui_label(Ui *ui, const char *text, Vec2 at, float width, Align align, TextStyle style) {
    const char *lines = fitted(ui, text, (Vec2){width, 0}, &style), *line = next_line(ui, &lines);
    if (!line) return 0;
    ui_text(ui, line, at, align, style);
    return ui_text_width(ui, line, style);
}

float ui_paragraph(Ui *ui, const char *text, Box box, Align align, TextStyle style) {
    const char *lines = fitted(ui, text, (Vec2){box.width, box.height}, &style);
    float pitch = (float)style.size * LINE_HEIGHT, height = 0;
    for (const char *line; (line = next_line(ui, &lines));) {
        ui_text(ui, line, (Vec2){box.x + box.width * (float)align / 2, box.y + height + pitch / 2},
                align, style);
        height += pitch;
    }
    return height;
}

Vec2 ui_paragraph_size(Ui *ui, const char *text, Vec2 room, TextStyle style) {
    const char *lines = fitted(ui, text, room, &style);
    Vec2 size = {0};
    for (const char *line; (line = next_line(ui, &lines));)
        size = (Vec2){max_f(size.x, ui_text_width(ui, line, style)),
                      size.y + (float)style.size * LINE_HEIGHT};
    return size;
}
