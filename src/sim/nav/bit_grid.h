// One bit a cell, so that 64 cells of a row are tested at once.
#pragma once

#include "base/maths.h"

// A border of set bits surrounds the grid: one row above and below, 64 cells left and right.
typedef struct {
    uint64_t *words;
    int32_t width, height, words_a_row;
    uint8_t *room; // for each cell, how many rings of cells round it are clear; NULL until measured
} BitGrid;

// Every bit starts set.
BitGrid bit_grid_new(int32_t width, int32_t height);
void bit_grid_free(BitGrid *grid);

// Call it once the bits are right, before asking about lines.
void bit_grid_measure_room(BitGrid *grid);

static inline uint64_t *bit_grid_word(const BitGrid *grid, int32_t x, int32_t y) {
    return grid->words + (y + 1) * grid->words_a_row + ((x + 64) >> 6);
}

static inline bool bit_grid_get(const BitGrid *grid, int32_t x, int32_t y) {
    return *bit_grid_word(grid, x, y) >> (x & 63) & 1;
}

static inline void bit_grid_clear(BitGrid *grid, int32_t x, int32_t y) {
    *bit_grid_word(grid, x, y) &= ~((uint64_t)1 << (x & 63));
}

static inline void bit_grid_set(BitGrid *grid, int32_t x, int32_t y) {
    *bit_grid_word(grid, x, y) |= (uint64_t)1 << (x & 63);
}

// Cells x to x + 63 of a row, with cell x in the lowest bit.
static inline uint64_t bit_grid_run(const BitGrid *grid, int32_t x, int32_t y) {
    const uint64_t *word = bit_grid_word(grid, x, y);
    return word[0] >> (x & 63) | word[1] << 1 << (63 - (x & 63));
}

// Whether a square reaching `margin` (under 1) from its middle can slide from one point to another
// without touching a set cell. The answer is the same both ways.
bool bit_grid_line_is_clear(const BitGrid *grid, Vec2 from, Vec2 to, float margin);
