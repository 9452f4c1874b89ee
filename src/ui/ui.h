// A small immediate-mode kit. Everything is placed in units, which are pixels at 1280 x 720, and is
// rendered at the window's own size, so it stays sharp.
#pragma once

#include "base/names.h"
#include "platform/draw.h"
#include "platform/font.h"
#include "platform/input.h"

#define INK 0xFF1A1724u
#define PAPER 0xFFF4EAD6u
#define GOLD 0xFFE2B659u
#define CINNABAR 0xFFD2402Fu
#define SKY 0xFF74CBD8u
#define JADE 0xFF6CC49Au
#define FADED_INK 0xFF5E5668u

typedef struct {
    float x, y, width, height;
} Box;

// Files in assets/ui. Others follow them, as they are loaded.
typedef int32_t Picture;
enum {
    PICTURE_STROKE,
    PICTURE_BAND,
    PICTURE_BAND_LIT,
    PICTURE_BAR,
    PICTURE_RING,
    PICTURE_PORTRAIT,
    PICTURE_PANEL,
    PICTURE_SEAL,
    PICTURE_POINTER,
    PICTURE_TITLE,
    PICTURE_CARD,
    PICTURE_INSIGHT,
    STOCK_PICTURES
};

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// What a widget did, for which there is a sound.
enum { UI_HEARD_MOVE = 1, UI_HEARD_CONFIRM = 2, UI_HEARD_BACK = 4 };

typedef struct {
    Display *display;
    Font *font;
    const Input *input;
    float scale;         // pixels a unit
    float width, height; // of the window, in units
    Arena arena;
    NameIndex picture_paths;
    ARRAY(Image) pictures;
    ARRAY(Rect) claimed; // by widgets, on the last frame drawn
    ARRAY(struct Cached) cache;
    int64_t frame;
    uint32_t heard; // UI_HEARD_ bits, since ui_begin_frame
} Ui;

// False, with a fault, if a file is missing. Either way, ui_close ends it.
bool ui_open(Ui *ui, Display *display, const char *assets, const char *font_path, Faults *faults);
void ui_close(Ui *ui);

// -1, with a fault, if it can't be read.
Picture ui_load_picture(Ui *ui, const char *path, Place named_at, Faults *faults);

void ui_begin_frame(Ui *ui, const Input *input);
void ui_forget_textures(Ui *ui);

Rect ui_pixels(const Ui *ui, Box box);
bool ui_is_pointed_at(const Ui *ui, Box box);

// A click there is the interface's, and must not reach the game behind it.
void ui_claim(Ui *ui, Box box);
bool ui_has_claimed(const Ui *ui, Vec2 pixel);

// A soft round dot, this many pixels across.
Texture ui_dot(Ui *ui, int32_t pixels, uint32_t color);

void ui_fill(Ui *ui, Box box, uint32_t color);
void ui_picture(Ui *ui, Picture picture, Box box, uint32_t tint);

// Only the left `share` of it, as for a health bar.
void ui_picture_part(Ui *ui, Picture picture, Box box, uint32_t tint, float share);

// Only the lowest `share` of it, as for a cooldown.
void ui_picture_rising(Ui *ui, Picture picture, Box box, float share);

// Stretched in its middle only, so its border keeps its width.
void ui_picture_framed(Ui *ui, Picture picture, Box box);
void ui_picture_turned(Ui *ui, Picture picture, Box box, Vec2 direction);

// One line, with its middle at the height `at.y`. The style's size is in units, and its colour's
// alpha fades it.
void ui_text(Ui *ui, const char *text, Vec2 at, Align align, TextStyle style);
float ui_text_width(Ui *ui, const char *text, TextStyle style);
