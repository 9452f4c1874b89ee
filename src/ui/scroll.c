#include "ui/scroll.h"

#include "ui/shading.h"

#define KNOB 20.0f // how far a roller reaches past the paper, at each end
#define BROCADE 0xFF23414Cu

// Both shaders are written for a hand scroll, and turned for a hanging one.
typedef struct {
    float scale;
    int32_t hangs;
} Traits;

static Vec2 turned(const Traits *traits, Vec2 point) {
    return traits->hangs ? (Vec2){point.y, point.x} : point;
}

enum { FRET_LENGTH = 6, FRET_ROWS = 5 };

static int32_t thread_pixels(float scale) {
    return max_i(round_i(1.6f * scale + 0.2f), 1);
}

// A running key fret, whose threads are whole pixels. `depth` is pixels from the outer edge.
static uint32_t brocade(float along, float depth, float scale) {
    static const char *const FRET[FRET_ROWS] = {"#####.", "#...#.", "#.###.", "#.#...", "#.####"};
    float border = shade_margin(scale, SCROLL_BORDER), hair = max_f(floorf(scale + 0.4f), 1);
    int32_t thread = thread_pixels(scale), column = floor_i(along) / thread % FRET_LENGTH;
    int32_t row = divide_down(floor_i(depth) - ((int32_t)border - FRET_ROWS * thread) / 2, thread);
    if (depth < hair) return EDGE_INK;
    if (depth > border - hair) return GOLD;
    bool woven = row >= 0 && row < FRET_ROWS && FRET[row][column] == '#';
    return woven ? color_mix(BROCADE, GOLD, 0.5f) : BROCADE;
}

// One length of the sheet, which joins on to itself.
static uint32_t shade_sheet(const void *data, Vec2 pixel, Vec2 size) {
    const Traits *traits = data;
    float scale = traits->scale;
    Vec2 at = turned(traits, pixel), half = turned(traits, size);
    float depth = half.y - fabsf(at.y);
    if (depth < shade_margin(scale, SCROLL_BORDER)) return brocade(at.x + half.x, depth, scale);
    return shade_paper((Vec2){at.x * PAPER_PERIOD / (2 * half.x), at.y / scale},
                       depth / scale - SCROLL_BORDER);
}

// A cylinder in the light from the upper left. `across` runs from -1 to 1.
static uint32_t rounded(uint32_t color, float across) {
    float off = fabsf(across + 0.35f);
    color = color_mix(color, 0xFFFFFAE8u, 0.4f * max_f(1 - 3 * off, 0));
    return color_mix(color, EDGE_INK, min_f(0.42f * off * off, 1));
}

static uint32_t shade_roller(const void *data, Vec2 pixel, Vec2 size) {
    const Traits *traits = data;
    Vec2 at = vec_scale(turned(traits, pixel), 1 / traits->scale);
    float past = fabsf(at.y) - (turned(traits, size).y / traits->scale - SHADOW_REACH - KNOB);
    float radius = SCROLL_ROLLER / 2;
    uint32_t color = past > -3 || fabsf(past + SCROLL_BORDER) < 0.8f ? GOLD : BROCADE;
    if (past > 0) { // a neck of lacquer that flares to a cap of gold
        float flare = min_f(past / (KNOB - 5), 1);
        radius = past > KNOB - 5 ? 10 : 5.5f + 3.5f * flare * flare;
        color = past > KNOB - 5 ? GOLD : 0xFFA82E28u;
    }
    float depth = min_f(radius - fabsf(at.x), KNOB - past) * traits->scale;
    color =
        shade_over(rounded(color, at.x / radius), EDGE_INK, 0.8f * traits->scale + 0.5f - depth);
    float outside = max_f(fabsf(at.x - 1.5f) - radius, past);
    return shade_over(shade_shadow(outside), color, depth + 0.5f);
}

static void draw_sheet(Ui *ui, Box box, Traits traits) {
    Rect rect = ui_pixels(ui, box), piece = rect;
    int32_t fret = FRET_LENGTH * thread_pixels(ui->scale);
    int32_t *step = traits.hangs ? &piece.height : &piece.width;
    *step = fret * max_i(round_i(PAPER_PERIOD * ui->scale) / fret, 1);
    Texture texture = ui_shaded(ui, shade_sheet, &traits, sizeof traits, piece);
    for (; rects_meet(piece, rect); *(traits.hangs ? &piece.y : &piece.x) += *step) {
        Rect part = rect_overlap(piece, rect);
        draw_copy(ui->display, texture, (Rect){0, 0, part.width, part.height}, part.x, part.y,
                  UNTINTED);
    }
    if (ui->watch) ui->watch(rect, NULL);
}

void ui_hand_scroll(Ui *ui, Box box, float unrolled) {
    Traits traits = {ui->scale, false};
    Box shown = box_inset(box, box.width * (1 - clamp_f(unrolled, 0, 1)) / 2, 0);
    ui_clip(ui, &shown);
    draw_sheet(ui, box, traits);
    ui_clip(ui, NULL);
    for (int32_t side = -1; side <= 1; side += 2) {
        Vec2 middle = vec_along(box_middle(box), (Vec2){(float)side, 0},
                                (shown.width + SCROLL_ROLLER) / 2 - 2);
        shade_box(ui, shade_roller, &traits, sizeof traits,
                  box_about(middle, SCROLL_ROLLER, box.height + 2 * KNOB), SHADOW_REACH);
    }
    ui_clip(ui, &shown);
}

void ui_hanging_scroll(Ui *ui, Box box) {
    Traits traits = {ui->scale, true};
    draw_sheet(ui, box, traits);
    for (int32_t side = -1; side <= 1; side += 2) {
        Vec2 middle = vec_along(box_middle(box), (Vec2){0, (float)side},
                                (box.height + SCROLL_ROLLER) / 2 - 2);
        shade_box(ui, shade_roller, &traits, sizeof traits,
                  box_about(middle, box.width + 2 * KNOB, SCROLL_ROLLER), SHADOW_REACH);
    }
}
