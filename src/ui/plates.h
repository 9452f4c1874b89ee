// What words stand on. Each is painted for its exact size, so no border is ever stretched.
#pragma once

#include "ui/ui.h"

typedef enum {
    PLATE_CARD,   // ink, with notched corners and a gold line
    PLATE_SLIP,   // the same in paper, with a red line
    PLATE_TAG,    // a cartouche of ink,
    PLATE_LIT,    // of cinnabar,
    PLATE_PALE,   // or of paper
    PLATE_KEY,    // a key of the keyboard
    PLATE_WELL,   // a button on a card,
    PLATE_CHOSEN, // and one that is lit
    PLATE_GROOVE, // what a bar runs in
    PLATE_KINDS
} Plate;

void ui_plate(Ui *ui, Plate plate, Box box);

// `lagging` is a greater share that shows pale beyond the other.
void ui_bar(Ui *ui, Box box, uint32_t color, float share, float lagging);

// Each of these fills a square box.

// Lit from above.
void ui_disc(Ui *ui, Box box, uint32_t color);

// A band of ink and gold round the box, `thickness` wide, which hides the edge of what is in it.
void ui_ring(Ui *ui, Box box, float thickness);

// Light that spills outward from the edge, for `reach` units.
void ui_halo(Ui *ui, Box box, uint32_t color, float reach);

// Signs on a chart, with a line of ink round them.
typedef enum { MARK_DOT, MARK_LOZENGE, MARK_STAR, MARK_ARROW } Mark;
void ui_mark(Ui *ui, Mark mark, Box box, uint32_t color, Angle heading);

// Darkens the share of a disc that the hand of a clock has still to pass.
void ui_dial(Ui *ui, Box box, float share_left);
