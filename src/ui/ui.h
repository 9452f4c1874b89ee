// A small immediate-mode kit. Everything is placed in units, which are pixels at 1280 x 720, and is
// rendered once at the window's own size. So it stays sharp, and a frame is only plain copies.
#pragma once

#include "base/names.h"
#include "platform/font.h"
#include "platform/input.h"
#include "platform/stamps.h"

#define INK 0xFF1A1724u
#define PAPER 0xFFF4EAD6u
#define GOLD 0xFFE2B659u
#define CINNABAR 0xFFD2402Fu
#define SKY 0xFF74CBD8u
#define JADE 0xFF6CC49Au
#define FADED_INK 0xFF5E5668u  // for lesser words on paper,
#define DULL_PAPER 0xFFD4CCD0u // and on ink
#define RED_INK 0xFFA82A26u    // for words that stand out on paper,
#define PALE_RED 0xFFFFA890u   // and on ink

typedef struct {
    float x, y, width, height;
} Box;

// Files in assets/ui. Others follow them, as they are named.
typedef int32_t Picture;
enum {
    NO_PICTURE = -1,
    PICTURE_SWASH,
    PICTURE_CLOUD_LEFT,
    PICTURE_CLOUD_RIGHT,
    PICTURE_SEAL,
    PICTURE_POINTER,
    PICTURE_HILLS,
    PICTURE_NAME,
    PICTURE_JOURNEY,
    STOCK_PICTURES
};

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// What a widget did, for which there is a sound.
enum { UI_HEARD_MOVE = 1, UI_HEARD_CONFIRM = 2, UI_HEARD_BACK = 4 };

typedef struct {
    Display *display;
    Font *font;
    Faults *faults;
    const char *assets;
    const Input *input;
    float scale;         // pixels a unit
    float width, height; // of the window, in units: at least 1100 by 720
    float left, right;   // where a HUD ends, which in a very wide window is short of its sides
    Arena arena;
    Arena scratch; // until the next frame begins
    NameIndex picture_paths;
    ARRAY(struct Original) pictures;
    ARRAY(Rect) claimed; // by widgets, on the last frame drawn
    Stamps stamps;
    struct {
        Arena arena;
        NameIndex keys;
        ARRAY(struct Fit) fits;
    } typeset; // how texts were fitted and measured
    int64_t frame;
    bool is_calm;   // the player has turned flashes off
    uint32_t heard; // UI_HEARD_ bits, since ui_begin_frame

    // If set, it is told of each line of text, and with no text of each plate, as they are drawn.
    void (*watch)(Rect rect, const char *text);
} Ui;

// False, with a fault, if a file is missing. Either way, ui_close ends it. It borrows the faults,
// for a picture that can't be read when it is first drawn.
bool ui_open(Ui *ui, Display *display, const char *assets, const char *font_path, Faults *faults);
void ui_close(Ui *ui);

// NO_PICTURE, with a fault, if it can't be read.
Picture ui_load_picture(Ui *ui, const char *path, Place named_at, Faults *faults);

// For one that the game can do without: NO_PICTURE, with one warning, if it can't be read.
Picture ui_seek_picture(Ui *ui, const char *path);

// Of pixels, in pictures and textures together.
int64_t ui_bytes_held(const Ui *ui);

void ui_begin_frame(Ui *ui, const Input *input);
void ui_forget_textures(Ui *ui);

// Each is read from its file again when it is next drawn.
void ui_forget_pictures(Ui *ui);

// A text that lasts for this frame.
#define UI_FORMAT(ui, ...) arena_format(&(ui)->scratch, __VA_ARGS__)

static inline Vec2 box_middle(Box box) {
    return (Vec2){box.x + box.width / 2, box.y + box.height / 2};
}
static inline Box box_about(Vec2 middle, float width, float height) {
    return (Box){middle.x - width / 2, middle.y - height / 2, width, height};
}
static inline Box box_inset(Box box, float across, float down) {
    return (Box){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

Rect ui_pixels(const Ui *ui, Box box);
bool ui_is_pointed_at(const Ui *ui, Box box);

// A click there is the interface's, and must not reach the game behind it.
void ui_claim(Ui *ui, Box box);
bool ui_has_claimed(const Ui *ui, Vec2 pixel);

// The colour of the pixel whose middle is `at`, from the middle of a texture of half size `half`.
typedef uint32_t Shader(const void *traits, Vec2 at, Vec2 half);

// Painted once, and kept while it is used. The traits tell one texture of a shader from another,
// so they must hold no padding.
Texture ui_shaded(Ui *ui, Shader *shader, const void *traits, size_t size, Rect rect);

// A soft round dot, this many pixels across.
Texture ui_dot(Ui *ui, int32_t pixels, uint32_t color);

void ui_fill(Ui *ui, Box box, uint32_t color);

// Nothing is drawn outside it, until it is lifted with NULL.
void ui_clip(Ui *ui, const Box *box);

void ui_picture(Ui *ui, Picture picture, Box box, uint32_t tint);
void ui_picture_turned(Ui *ui, Picture picture, Box box, Vec2 direction);

// A disc cut from it. `part` is in shares of its width and height.
void ui_picture_round(Ui *ui, Picture picture, Box part, Box box);

// One line, with its middle at the height `at.y`. The style's size is in units, and its colour's
// alpha fades it. For words that come from the data, see text.h.
void ui_text(Ui *ui, const char *text, Vec2 at, Align align, TextStyle style);
float ui_text_width(Ui *ui, const char *text, TextStyle style);
