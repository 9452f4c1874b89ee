#include "ui/plates.h"

#include "ui/shading.h"

enum { DIAL_STEPS = 64 }; // each is a texture

#define GILT 1u // in the place of a colour

typedef enum { NOTCHED, LOBED, ROUNDED } Outline;

static const struct {
    Outline outline;
    uint32_t top, foot; // no colours for paper
    uint32_t edge, line;
    float inset; // of the line
    bool floats; // and so casts a shadow
} STYLES[PLATE_KINDS] = {
    [PLATE_CARD] = {NOTCHED, 0xFF262638u, 0xFF171520u, EDGE_INK, GILT, 3.5f, true},
    [PLATE_SLIP] = {NOTCHED, 0, 0, 0xFF3A2E30u, 0xB0A8503Au, 3.5f, true},
    [PLATE_TAG] = {LOBED, 0xFF2A2A3Eu, 0xFF171520u, EDGE_INK, GILT, 2.5f, true},
    [PLATE_LIT] = {LOBED, 0xFFD64C36u, 0xFF962426u, 0xFF4A1418u, GILT, 2.5f, true},
    [PLATE_PALE] = {LOBED, 0, 0, 0xFF3A2E30u, 0x90A8503Au, 2.5f, true},
    [PLATE_KEY] = {ROUNDED, 0xFF3A384Eu, 0xFF1C1928u, EDGE_INK, 0xC0C9A050u, 1.5f, false},
    [PLATE_WELL] = {ROUNDED, 0xFF403E56u, 0xFF302E42u, EDGE_INK, 0x38E2B659u, 1.5f, false},
    [PLATE_CHOSEN] = {ROUNDED, 0xFFCC4834u, 0xFF962426u, EDGE_INK, 0xC0E2B659u, 1.5f, false},
    [PLATE_GROOVE] = {ROUNDED, 0xFF0E0C14u, 0xFF383248u, 0xFF9C7C42u, 0, 0, false},
};

// Most of these shaders need no more.
typedef struct {
    uint32_t kind; // or a colour
    float scale, amount;
} Traits;

static float inside_rounded(Vec2 at, Vec2 half, float radius) {
    Vec2 past = {fabsf(at.x) - half.x + radius, fabsf(at.y) - half.y + radius};
    return radius - (past.x > 0 && past.y > 0 ? vec_length(past) : max_f(past.x, past.y));
}

// Pixels inside the outline; less than 0 outside it.
static float inside(Outline outline, Vec2 at, Vec2 half, float scale) {
    if (outline == ROUNDED) return inside_rounded(at, half, min_f(4.5f * scale, half.y));
    if (outline == NOTCHED)
        return min_f(inside_rounded(at, half, 0),
                     vec_distance((Vec2){fabsf(at.x), fabsf(at.y)}, half) - 6 * scale);
    float lobe = min_f(half.y, 24 * scale);
    return max_f(inside_rounded(at, (Vec2){half.x - 0.42f * lobe, half.y}, 0.55f * lobe),
                 inside_rounded(at, (Vec2){half.x, half.y - 0.38f * lobe}, 0.62f * lobe));
}

typedef struct {
    uint32_t kind;
    float scale;
    Vec2 half; // of the plate, whatever part of it is painted
} PlateTraits;

static uint32_t shade_plate(const void *data, Vec2 at, Vec2 half) {
    const PlateTraits *traits = data;
    uint32_t kind = traits->kind;
    float scale = traits->scale;
    half = traits->half;
    float depth = inside(STYLES[kind].outline, at, half, scale);
    Vec2 units = vec_scale(at, 1 / scale);
    uint32_t color = STYLES[kind].top ? color_mix(STYLES[kind].top, STYLES[kind].foot,
                                                  clamp_f((at.y / half.y + 1) / 2, 0, 1))
                                      : shade_paper(units, 30 + 2 * depth / scale);
    // Lines are whole pixels wide and deep, or the straight ones would blur.
    float hair = max_f(floorf(scale + 0.4f), 1);
    float line_depth = max_f(floorf(STYLES[kind].inset * scale), hair) + hair / 2;
    if (depth > line_depth + hair) return color;
    color = shade_over(color, STYLES[kind].line == GILT ? shade_gilt(units) : STYLES[kind].line,
                       shade_line(depth - line_depth, hair));
    color = shade_over(color, STYLES[kind].edge, hair + 0.5f - depth);
    float shaded = inside(STYLES[kind].outline, (Vec2){at.x, at.y - 1.5f * scale}, half, scale);
    return shade_over(STYLES[kind].floats ? shade_shadow(-shaded / scale) : 0, color, depth + 0.5f);
}

// Its middle is a texture of its own: one that is opaque is copied far faster than one is blended.
void ui_plate(Ui *ui, Plate plate, Box box) {
    Rect rect = ui_pixels(ui, box);
    PlateTraits traits = {plate, ui->scale, {(float)rect.width / 2, (float)rect.height / 2}};
    Rect whole = rect_grown(rect, STYLES[plate].floats ? round_i(SHADOW_REACH * ui->scale) : 0);
    Texture texture = ui_shaded(ui, shade_plate, &traits, sizeof traits, whole);
    int32_t end = round_i(24 * ui->scale);
    Rect core = {rect.x + end, rect.y + 1, rect.width - 2 * end, rect.height - 2};
    if (core.width <= 0 || core.height <= 0) {
        draw_whole(ui->display, texture, whole.x, whole.y);
    } else {
        int32_t left = core.x - whole.x, top = core.y - whole.y;
        Rect sides[] = {{0, 0, left, whole.height},
                        {left + core.width, 0, left, whole.height},
                        {left, 0, core.width, top},
                        {left, top + core.height, core.width, top}};
        for (int32_t i = 0; i < COUNT_OF(sides); i++)
            draw_copy(ui->display, texture, sides[i], whole.x + sides[i].x, whole.y + sides[i].y,
                      UNTINTED);
        draw_whole(ui->display, ui_shaded(ui, shade_plate, &traits, sizeof traits, core), core.x,
                   core.y);
    }
    if (ui->watch) ui->watch(rect, NULL);
}

static uint32_t shade_filling(const void *data, Vec2 at, Vec2 half) {
    const Traits *traits = data;
    float down = at.y / half.y;
    uint32_t color = down < -0.2f ? color_mix(traits->kind, 0xFFFFF4DCu, 0.1f - 0.3f * down)
                                  : color_mix(traits->kind, 0xFF301028u, 0.07f + 0.3f * down);
    return color_faded(color, inside(ROUNDED, at, half, traits->scale * 0.6f) + 0.5f);
}

static void fill_bar(Ui *ui, Rect rect, uint32_t color, float share) {
    Traits traits = {color | 0xFF000000, ui->scale, 0};
    Rect part = {0, 0, -floor_i(-(float)rect.width * clamp_f(share, 0, 1)), rect.height};
    draw_copy(ui->display, ui_shaded(ui, shade_filling, &traits, sizeof traits, rect), part, rect.x,
              rect.y, UNTINTED);
}

void ui_bar(Ui *ui, Box box, uint32_t color, float share, float lagging) {
    Rect rect = rect_grown(ui_pixels(ui, box), -max_i(round_i(1.8f * ui->scale), 1));
    ui_plate(ui, PLATE_GROOVE, box);
    if (lagging > share) fill_bar(ui, rect, PAPER, lagging);
    fill_bar(ui, rect, color, share);
}

static uint32_t shade_disc(const void *data, Vec2 at, Vec2 half) {
    uint32_t color = *(const uint32_t *)data;
    float dusk = clamp_f(vec_length((Vec2){at.x, at.y + 0.3f * half.y}) / (1.25f * half.x), 0, 1);
    return color_faded(color_mix(color_mix(color, 0xFFFFF6E0u, 0.8f), color, dusk * dusk),
                       half.x + 0.5f - vec_length(at));
}

void ui_disc(Ui *ui, Box box, uint32_t color) {
    color |= 0xFF000000;
    shade_box(ui, shade_disc, &color, sizeof color, box, 0);
}

static uint32_t shade_ring(const void *data, Vec2 at, Vec2 half) {
    const Traits *traits = data;
    float scale = traits->scale, thickness = traits->amount * scale;
    float hole = half.x - shade_margin(scale, traits->amount + SHADOW_REACH);
    float out = vec_length(at) - hole;
    if (out < 0) // it shades what lies in it
        return shade_over(shade_shadow(1 - 1.3f * out / scale), EDGE_INK, out + 1.5f);
    uint32_t gilt = shade_gilt(vec_scale(at, 60 / hole));
    uint32_t color = color_mix(0xFF302F46u, INK, clamp_f(at.y / hole + 0.7f, 0, 1));
    color = shade_over(color, gilt, shade_line(out - 0.9f * scale, 1.7f * scale));
    if (traits->amount > 5)
        color = shade_over(color, gilt, shade_line(out - thickness + 1.6f * scale, 0.8f * scale));
    float shaded = vec_length((Vec2){at.x, at.y - 1.5f * scale}) - hole - thickness;
    return shade_over(shade_shadow(shaded / scale), color, thickness + 0.5f - out);
}

void ui_ring(Ui *ui, Box box, float thickness) {
    Traits traits = {0, ui->scale, thickness};
    shade_box(ui, shade_ring, &traits, sizeof traits, box, thickness + SHADOW_REACH);
}

static uint32_t shade_halo(const void *data, Vec2 at, Vec2 half) {
    const Traits *traits = data;
    float reach = shade_margin(traits->scale, traits->amount) + 1;
    float out = vec_length(at) - half.x + reach;
    float light = clamp_f(out < 0 ? 1 + out / (4 * traits->scale) : 1 - out / reach, 0, 1);
    return color_faded(traits->kind, 1.3f * light * light);
}

void ui_halo(Ui *ui, Box box, uint32_t color, float reach) {
    Traits traits = {color, ui->scale, reach};
    shade_box(ui, shade_halo, &traits, sizeof traits, box, reach);
}

static uint32_t shade_dial(const void *data, Vec2 at, Vec2 half) {
    const Traits *traits = data;
    Angle passed = (Angle)traits->kind;
    Vec2 from_noon = {-at.y, at.x}, hand = angle_vector(passed);
    float beyond_hand = vec_cross(hand, from_noon), before_noon = -at.x;
    float dark = passed < 128 ? max_f(beyond_hand, before_noon) : min_f(beyond_hand, before_noon);
    uint32_t color = color_faded(0xC8100E18u, passed == 0 ? 1 : dark + 0.5f);
    if (vec_dot(hand, from_noon) > 0)
        color = shade_over(color, 0xD0FDEBB0u, shade_line(beyond_hand, 1.2f * traits->scale));
    return color_faded(color, half.x + 0.5f - vec_length(at));
}

void ui_dial(Ui *ui, Box box, float share_left) {
    int32_t step = clamp_i(floor_i((1 - share_left) * DIAL_STEPS), 0, DIAL_STEPS - 1);
    Traits traits = {(uint32_t)(step * 256 / DIAL_STEPS), ui->scale, 0};
    shade_box(ui, shade_dial, &traits, sizeof traits, box, 0);
}

typedef struct {
    uint32_t mark, color, heading;
    float scale;
} MarkTraits;

static float inside_mark(Mark mark, Vec2 at, float radius) {
    float x = fabsf(at.x), y = fabsf(at.y);
    if (mark == MARK_DOT) return radius - vec_length(at);
    if (mark == MARK_LOZENGE) return (radius - x - y) * 0.71f;
    if (mark == MARK_STAR) return (radius - max_f(x, y) - 1.7f * min_f(x, y)) * 0.51f;
    return min_f((radius - at.x - 2.3f * y) * 0.4f, (at.x + 0.35f * radius + 0.5f * y) * 0.89f);
}

static uint32_t shade_mark(const void *data, Vec2 at, Vec2 half) {
    const MarkTraits *traits = data;
    Vec2 back = angle_vector((Angle)(256 - traits->heading));
    float depth = inside_mark((Mark)traits->mark, vec_turn(at, back), half.x);
    return color_faded(shade_over(traits->color, EDGE_INK, traits->scale + 0.5f - depth),
                       depth + 0.5f);
}

void ui_mark(Ui *ui, Mark mark, Box box, uint32_t color, Angle heading) {
    MarkTraits traits = {mark, color | 0xFF000000, (heading + 4u) & 0xF8, ui->scale};
    shade_box(ui, shade_mark, &traits, sizeof traits, box, 0);
}
