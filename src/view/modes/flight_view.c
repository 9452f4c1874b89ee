#include "view/modes/flight_view.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_RELEASED = 40, STING_RINGS = 24 };

#define MOST_STRETCH 1.5f // past this, the rest of the window is only sky
#define BURST_SECONDS 0.8f
#define PECK_SECONDS 0.35f
#define COAST_SECONDS 0.9f   // the sky slows to a stop, rather than freezing
#define LANDING_SECONDS 1.5f // from the last step to the summit
#define SUMMIT_SCALE 0.31f   // field pixels to one of its own
#define ICON_FLYER_HEIGHT 80 // units: icons are as large as if the flyer were this tall
#define FALL_PULL 700.0f     // field pixels a second, each second

typedef struct FlightBurst {
    FlightEvent event;
    double born;
} FlightBurst;

const char *const FLIGHT_ANIMATIONS[] = {"glide",   "climb",    "dive",    "bird_e", "bird_w",
                                         "lantern", "charm",    "peach",   "heart",  "lost_heart",
                                         "sparkle", "feathers", "thunder", NULL};

// Where the field lies in the window. Places stretch to fill it, but sprites keep their shape.
typedef struct {
    Vec2 corner, stretch;
    float scale;
} Layout;

static Fitted cut_out(const Image *sheet, Rect part) {
    Fitted frame = {.image = image_new(part.width, part.height)};
    image_blend(&frame.image, sheet, part, 0, 0);
    image_unpremultiply(&frame.image);
    return frame;
}

// Each frame twice over: once for the field, and once for the size of an icon.
static bool load_frames(FlightView *view, Faults *faults) {
    Loader loader = {.arena = &view->arena, .faults = faults};
    Sheet *sheet = &view->sheet;
    Image image = {0};
    bool loaded = sheet_load(&loader, view->def->sprites, sheet) &&
                  image_load(&image, sheet->image.path, sheet->image.place, faults);
    loader_end(&loader);
    view->frames = ARENA_NEW(&view->arena, Fitted, 2 * sheet->frames.count);
    for (int32_t i = 0; loaded && i < 2 * sheet->frames.count; i++)
        view->frames[i] = cut_out(&image, sheet->frames.items[i / 2].source);
    image_free(&image);
    return loaded;
}

bool flight_view_open(FlightView *view, const Content *content, const FlightDef *def, Ui *ui,
                      Faults *faults) {
    *view = (FlightView){def, ui, .pecked_at = -PECK_SECONDS};
    return load_frames(view, faults) && fitted_load(&view->summit, def->summit, faults) &&
           vista_open(&view->vista, content->assets, faults);
}

void flight_view_close(FlightView *view) {
    for (int32_t i = 0; i < 2 * view->sheet.frames.count; i++)
        fitted_free(&view->frames[i]);
    fitted_free(&view->summit);
    vista_close(&view->vista);
    free(view->bursts.items);
    arena_free(&view->arena);
    *view = (FlightView){0};
}

void flight_view_forget_textures(FlightView *view) {
    for (int32_t i = 0; i < 2 * view->sheet.frames.count; i++)
        texture_free(&view->frames[i].texture);
    texture_free(&view->summit.texture);
    vista_forget_textures(&view->vista);
}

static Layout layout_of(const FlightView *view) {
    Rect window = display_bounds(view->ui->display);
    Vec2 field = {(float)view->def->width, (float)view->def->height};
    Vec2 filling = {(float)window.width / field.x, (float)window.height / field.y};
    float scale = min_f(filling.x, filling.y), most = scale * MOST_STRETCH;
    Vec2 stretch = {min_f(filling.x, most), min_f(filling.y, most)};
    Vec2 corner = {(filling.x - stretch.x) * field.x / 2, (filling.y - stretch.y) * field.y / 2};
    return (Layout){corner, stretch, scale};
}

static Vec2 to_window(const FlightView *view, Vec2 at) {
    Layout layout = layout_of(view);
    return vec_add(layout.corner, (Vec2){at.x * layout.stretch.x, at.y * layout.stretch.y});
}

Vec2 flight_view_to_field(const FlightView *view, Vec2 pixel) {
    Layout layout = layout_of(view);
    Vec2 off = vec_sub(pixel, layout.corner);
    return (Vec2){off.x / layout.stretch.x, off.y / layout.stretch.y};
}

void flight_view_observe(FlightView *view, const Flight *flight) {
    int32_t kept = 0;
    for (int32_t i = 0; i < view->bursts.count; i++)
        if (view->seconds - view->bursts.items[i].born < BURST_SECONDS)
            view->bursts.items[kept++] = view->bursts.items[i];
    view->bursts.count = kept;
    for (int32_t i = 0; i < flight->events.count; i++) {
        ARRAY_PUSH(&view->bursts, (FlightBurst){flight->events.items[i], view->seconds});
        if (flight->events.items[i].kind == FLIGHT_PECKED) view->pecked_at = view->seconds;
    }
    float rise = (flight->before.y - flight->at.y) / (float)view->def->speed;
    view->climb += (rise - view->climb) * 0.4f;
}

typedef struct {
    const char *name;
    double age;
    bool once; // or else it loops
    bool is_icon;
    float faded; // 0 to 1
} Sprite;

static void draw_at_pixel(FlightView *view, Sprite sprite, Vec2 pixel) {
    Clip clip = sheet_clip(&view->sheet, sprite.name, 0);
    if (clip.count == 0 || (sprite.once && sprite.age >= clip.seconds)) return;
    int32_t number = sheet_frame_at(&view->sheet, clip, (float)fmod(sprite.age, clip.seconds));
    float flyer_pixels = sprite.is_icon ? ICON_FLYER_HEIGHT * view->ui->scale
                                        : (float)view->def->flyer_height * layout_of(view).scale;
    float scale = flyer_pixels / max_f(view->sheet.height, 1);
    Display *display = view->ui->display;
    Texture texture = fitted_texture(&view->frames[2 * number + sprite.is_icon], display, scale);
    Vec2 corner = vec_along(pixel, view->sheet.frames.items[number].offset, scale);
    draw_copy(display, texture, texture_bounds(texture), round_i(corner.x), round_i(corner.y),
              color_faded(UNTINTED, 1 - sprite.faded));
}

static void draw_sprite(FlightView *view, Sprite sprite, Vec2 at) {
    draw_at_pixel(view, sprite, to_window(view, at));
}

void flight_view_icon(FlightView *view, const char *name, Vec2 at) {
    draw_at_pixel(view, (Sprite){name, view->seconds, .is_icon = true},
                  vec_scale(at, view->ui->scale));
}

static float coasting_distance(const FlightDef *def) {
    return (float)(def->scroll * def->steps_a_second) * COAST_SECONDS;
}

// It comes to rest in the middle of the field.
static Vec2 summit_at(const FlightDef *def, float scrolled) {
    float ahead = (float)(def->steps * def->scroll) + coasting_distance(def) - scrolled;
    return (Vec2){(float)def->width / 2 + ahead, (float)def->height * 0.68f};
}

static void draw_prizes(FlightView *view, const Flight *flight, float scrolled) {
    static const char *const NAMES[PRIZE_KINDS] = {"lantern", "charm", "peach"};
    for (int32_t i = 0; i < flight->prizes.count; i++) {
        const Prize *prize = &flight->prizes.items[i];
        Vec2 at = {prize->at.x - scrolled, prize->at.y};
        if (!prize->gathered && fabsf(at.x) < 3 * (float)view->def->width)
            draw_sprite(view, (Sprite){NAMES[prize->kind], .age = view->seconds + i * 0.13}, at);
    }
}

static void draw_flyer(FlightView *view, const Flight *flight, float scrolled, float blend) {
    Vec2 at = vec_mix(flight->before, flight->at, blend);
    Sprite sprite = {"glide", .age = view->seconds};
    if (flight->outcome == FLIGHT_FALLEN) {
        at.y += FALL_PULL * view->ended_for * view->ended_for / 2;
        sprite.name = "dive";
    } else if (flight->outcome != FLIGHT_OPEN) {
        float share = min_f(view->ended_for / LANDING_SECONDS, 1);
        Vec2 above = vec_sub(summit_at(view->def, scrolled),
                             (Vec2){0, (float)view->def->flyer_height * 0.6f});
        at = vec_mix(at, above, share * share * (3 - 2 * share));
    } else {
        if (fabsf(view->climb) > 0.4f) sprite.name = view->climb > 0 ? "climb" : "dive";
        if (flight->grace_steps > 0) sprite.faded = 0.25f + 0.2f * (float)sin(view->seconds * 16);
    }
    draw_sprite(view, sprite, at);
}

static void draw_birds(FlightView *view, const Flight *flight, float blend) {
    float height = (float)view->def->height, fringe = max_f((float)view->def->bird_return / 2, 1);
    for (int32_t i = 0; i < view->def->birds; i++) {
        const Bird *bird = &flight->birds[i];
        Vec2 at = vec_mix(bird->before, bird->at, blend);
        at.y -= FALL_PULL * view->ended_for * view->ended_for / 2; // they lose interest
        // A tall window shows where they set out, so they fade in rather than appear.
        float faded = clamp_f(max_f(-at.y, at.y - height) / fringe - 1, 0, 1);
        draw_sprite(view,
                    (Sprite){bird->faces_right ? "bird_e" : "bird_w", view->seconds + i * 0.19,
                             .faded = faded},
                    at);
    }
}

static void draw_burst(FlightView *view, const FlightBurst *burst) {
    FlightEvent event = burst->event;
    float age = (float)(view->seconds - burst->born);
    const char *name = event.kind == FLIGHT_GATHERED ? "sparkle" : "feathers";
    draw_sprite(view, (Sprite){name, age, .once = true}, event.at);
    if (event.kind == FLIGHT_BIRD_STRUCK)
        draw_sprite(view, (Sprite){"thunder", age, .once = true}, event.at);
    if (event.points == 0 || age >= BURST_SECONDS) return;
    char text[16];
    snprintf(text, sizeof text, "+%d", event.points);
    // They are left behind, so that those of one string do not pile up.
    Vec2 at = to_window(view, vec_add(event.at, (Vec2){-150 * age, -34 - 30 * age}));
    ui_text(view->ui, text, vec_scale(at, 1 / view->ui->scale), ALIGN_CENTRE,
            (TextStyle){22, color_faded(0xFFFFD56Au, (1 - age / BURST_SECONDS) * 3), true, true});
}

// Those gathered are let go over the summit.
static void draw_released(FlightView *view, int32_t count, Vec2 summit) {
    Random random = {0};
    for (int32_t i = 0; i < min_i(count, MOST_RELEASED); i++) {
        float age = view->ended_for - random_between(&random, 0.5f, 1.3f) * LANDING_SECONDS;
        Vec2 spread = {.x = random_between(&random, -0.5f, 0.5f) * (float)view->def->width};
        spread.y = random_between(&random, -0.62f, -0.15f) * (float)view->def->height;
        if (age < 0) continue;
        Vec2 at = vec_along(summit, spread, 1 - expf(-1.6f * age));
        at.y += 5 * sinf(age + (float)i);
        draw_sprite(view, (Sprite){"lantern", .age = age}, at);
    }
}

// Only round the edge: to tint the whole window would cost a frame.
static void draw_sting(const FlightView *view) {
    Display *display = view->ui->display;
    Rect window = display_bounds(display);
    float sting = 1 - (float)(view->seconds - view->pecked_at) / PECK_SECONDS;
    int32_t step = max_i(round_i(1.5f * layout_of(view).scale), 1);
    for (int32_t ring = 0; sting > 0 && ring < STING_RINGS; ring++) {
        Rect edge = rect_grown(window, -ring * step);
        float near = 1 - (float)ring / STING_RINGS;
        uint32_t color = color_faded(CINNABAR, 0.8f * sting * near * near);
        int32_t side = edge.height - 2 * step;
        draw_fill(display, (Rect){edge.x, edge.y, edge.width, step}, color);
        draw_fill(display, (Rect){edge.x, edge.y + step + side, edge.width, step}, color);
        draw_fill(display, (Rect){edge.x, edge.y + step, step, side}, color);
        draw_fill(display, (Rect){edge.x + edge.width - step, edge.y + step, step, side}, color);
    }
}

void flight_view_draw(FlightView *view, const Flight *flight, float seconds, float blend) {
    const FlightDef *def = view->def;
    Display *display = view->ui->display;
    Rect window = display_bounds(display);
    Layout layout = layout_of(view);
    bool ended = flight->outcome != FLIGHT_OPEN;
    view->seconds += seconds;
    view->ended_for = ended ? view->ended_for + seconds : 0;
    if (ended || flight->step == 0) blend = 1;
    float scrolled = flight_scrolled(flight) - (1 - blend) * (float)def->scroll +
                     coasting_distance(def) * (1 - expf(-view->ended_for / COAST_SECONDS));

    vista_draw(&view->vista, display, window, scrolled * layout.stretch.x, 0);
    fitted_draw(&view->summit, display, to_window(view, summit_at(def, scrolled)),
                SUMMIT_SCALE * layout.scale);
    draw_prizes(view, flight, scrolled);
    if (flight->outcome == FLIGHT_WON)
        draw_released(view, flight->lanterns, summit_at(def, scrolled));
    draw_flyer(view, flight, scrolled, blend);
    draw_birds(view, flight, blend);
    for (int32_t i = 0; i < view->bursts.count; i++)
        draw_burst(view, &view->bursts.items[i]);
    if (!view->ui->is_calm) draw_sting(view);
}
