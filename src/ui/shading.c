#include "ui/shading.h"

uint32_t shade_over(uint32_t under, uint32_t top, float cover) {
    if (cover <= 0) return under;
    float above = (float)(top >> 24) * min_f(cover, 1);
    float alpha = above + (float)(under >> 24) * (1 - above / 255);
    if (alpha < 1) return 0;
    return (uint32_t)(alpha + 0.5f) << 24 | (color_mix(under, top, above / alpha) & 0xFFFFFF);
}

uint32_t shade_shadow(float outside) {
    float near = clamp_f(1 - outside / (SHADOW_REACH - 2), 0, 1);
    return color_faded(EDGE_INK, 0.36f * near * near);
}

uint32_t shade_gilt(Vec2 at) {
    float sheen = angle_sine((Angle)(floor_i(1.7f * at.x + 2.6f * at.y) & 255));
    return color_mix(GOLD, sheen > 0 ? 0xFFFDEBB0u : 0xFFB4853Au, 0.8f * fabsf(sheen));
}

static float speck(int32_t x, int32_t y) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1u ^ (uint32_t)y * 0x85EBCA77u;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    return (float)((bits ^ bits >> 13) >> 8 & 0xFFFF) / 0xFFFF;
}

// 0 to 1, in blots of about this size.
static float mottle(Vec2 at, float width, float height) {
    float x = at.x / width, y = at.y / height;
    int32_t column = floor_i(x), row = floor_i(y), columns = round_i(PAPER_PERIOD / width);
    float across = x - (float)column, down = y - (float)row;
    across *= across * (3 - 2 * across);
    down *= down * (3 - 2 * down);
    column -= columns * divide_down(column, columns);
    int32_t next = (column + 1) % columns;
    return (speck(column, row) * (1 - across) + speck(next, row) * across) * (1 - down) +
           (speck(column, row + 1) * (1 - across) + speck(next, row + 1) * across) * down;
}

uint32_t shade_paper(Vec2 at, float from_edge) {
    float near = max_f(1 - from_edge / 70, 0), blot = mottle(at, 42, 30);
    float age = near * near * (0.24f + 0.08f * blot) + 0.05f * blot + 0.1f * mottle(at, 7, 1.1f) +
                0.05f * speck(floor_i(at.x * 2), floor_i(at.y * 2));
    return color_mix(0xFFFAF2E0u, 0xFFD2B98Au, age);
}

void shade_box(Ui *ui, Shader *shader, const void *traits, size_t size, Box box, float margin) {
    Rect rect = rect_grown(ui_pixels(ui, box), (int32_t)shade_margin(ui->scale, margin));
    draw_whole(ui->display, ui_shaded(ui, shader, traits, size, rect), rect.x, rect.y);
}
