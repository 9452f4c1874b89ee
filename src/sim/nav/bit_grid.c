#include "sim/nav/bit_grid.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

BitGrid bit_grid_new(int32_t width, int32_t height) {
    BitGrid grid = {.width = width, .height = height, .words_a_row = width / 64 + 3};
    size_t count = (size_t)grid.words_a_row * (size_t)(height + 2);
    grid.words = NEW(uint64_t, count);
    memset(grid.words, 0xFF, count * sizeof *grid.words);
    return grid;
}

void bit_grid_free(BitGrid *grid) {
    free(grid->words);
    free(grid->room);
}

static int32_t room_at(const BitGrid *grid, int32_t x, int32_t y) {
    return bit_grid_get(grid, x, y) ? -1 : grid->room[y * grid->width + x];
}

// A sweep down and a sweep back, each taking from the four neighbours that it has passed.
void bit_grid_measure_room(BitGrid *grid) {
    size_t cells = (size_t)grid->width * (size_t)grid->height;
    grid->room = memset(NEW(uint8_t, cells), UINT8_MAX, cells);
    for (int32_t way = 1; way >= -1; way -= 2) {
        for (int32_t y = way > 0 ? 0 : grid->height - 1; y >= 0 && y < grid->height; y += way) {
            int32_t x = way > 0 ? 0 : grid->width - 1;
            int32_t last = -1, behind = -1, above = room_at(grid, x, y - way);
            for (; x >= 0 && x < grid->width; x += way) {
                int32_t ahead = room_at(grid, x + way, y - way);
                last =
                    min_i(room_at(grid, x, y), 1 + min_i(min_i(last, behind), min_i(above, ahead)));
                grid->room[y * grid->width + x] = (uint8_t)max_i(last, 0);
                behind = above;
                above = ahead;
            }
        }
    }
}

static bool span_is_clear(const BitGrid *grid, int32_t first, int32_t last, int32_t y) {
    for (; last - first >= 64; first += 64)
        if (bit_grid_run(grid, first, y)) return false;
    return bit_grid_run(grid, first, y) << (63 - (last - first)) == 0;
}

static bool is_inside(const BitGrid *grid, Vec2 point) {
    return point.x >= 0 && point.y >= 0 && point.x < (float)grid->width &&
           point.y < (float)grid->height;
}

bool bit_grid_line_is_clear(const BitGrid *grid, Vec2 from, Vec2 to, float margin) {
    if (!is_inside(grid, from) || !is_inside(grid, to)) return false;
    float reach = max_f(fabsf(to.x - from.x), fabsf(to.y - from.y)) + margin;
    if (reach < (float)grid->room[(int32_t)from.y * grid->width + (int32_t)from.x]) return true;

    Vec2 top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    float left = min_f(top.x, bottom.x), right = max_f(top.x, bottom.x);
    int32_t first_column = floor_i(left - margin), last_column = floor_i(right + margin);
    int32_t row = floor_i(top.y - margin), last_row = floor_i(bottom.y + margin);

    // Rows that are clear across the line's whole box need no arithmetic: most are.
    for (; row <= last_row; row++) {
        if (span_is_clear(grid, first_column, last_column, row)) continue;
        float rise = bottom.y - top.y;
        if (rise < 1e-3f) return false;
        float slope = (bottom.x - top.x) / rise;
        float enters = top.x + slope * clamp_f((float)row - margin - top.y, 0, rise);
        float leaves = top.x + slope * clamp_f((float)row + 1 + margin - top.y, 0, rise);
        if (!span_is_clear(grid, floor_i(min_f(enters, leaves) - margin),
                           floor_i(max_f(enters, leaves) + margin), row))
            return false;
    }
    return true;
}
