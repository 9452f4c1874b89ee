#include "view/effects.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_BURSTS = 400, MOST_NUMBERS = 40, NEAR_VIEW = 160, PETALS = 36 };

#define NUMBER_SECONDS 0.85f
#define CHEST 0.6f         // of a figure's height
#define ARROW_HEIGHT 56.0f // pixels

typedef struct Burst {
    Clip clip;
    Texture texture;
    Vec2 at;
    double born;
    EffectLayer layer;
} Burst;

typedef struct Number {
    int32_t value;
    Vec2 at;
    float sway;
    double born;
    TextStyle style;
} Number;

void effects_close(Effects *effects) {
    free(effects->bursts.items);
    free(effects->numbers.items);
}

const SheetFrame *effects_still(const Wardrobe *wardrobe, const char *name) {
    Clip clip = sheet_clip(&wardrobe->effects, name, 0);
    return &wardrobe->effects.frames.items[clip.first];
}

static void add_burst(Effects *effects, const char *name, int32_t direction, Burst burst) {
    burst.clip = sheet_clip(&effects->wardrobe->effects, name, direction);
    if (!burst.texture.handle) burst.texture = effects->wardrobe->plain_effects;
    if (effects->bursts.count < MOST_BURSTS) ARRAY_PUSH(&effects->bursts, burst);
}

void effects_mark(Effects *effects, Vec2 ground, double now) {
    add_burst(effects, "marker", 0,
              (Burst){.at = tile_map_to_pixels(effects->map, ground), .born = now});
}

// The player's own blows and wounds stand out, and always show.
static void add_number(Effects *effects, const World *world, const Event *hit, Vec2 at) {
    TextStyle style = {16, PAPER, .bold = true, .outlined = true};
    if (hit->who == world->leader)
        style = (TextStyle){26, 0xFFFFD56Au, true, true};
    else if (hit->other == world->leader)
        style = (TextStyle){22, 0xFFFF6A55u, true, true};
    else if (effects->numbers.count >= MOST_NUMBERS)
        return;
    float sway = random_between(&effects->random, -22, 22);
    ARRAY_PUSH(&effects->numbers, (Number){hit->amount, at, sway, actors_now(world, 0), style});
}

static void forget_the_spent(Effects *effects, double now) {
    int32_t kept = 0;
    for (int32_t i = 0; i < effects->bursts.count; i++)
        if (now - effects->bursts.items[i].born < effects->bursts.items[i].clip.seconds)
            effects->bursts.items[kept++] = effects->bursts.items[i];
    effects->bursts.count = kept;
    kept = 0;
    for (int32_t i = 0; i < effects->numbers.count; i++)
        if (now - effects->numbers.items[i].born < NUMBER_SECONDS)
            effects->numbers.items[kept++] = effects->numbers.items[i];
    effects->numbers.count = kept;
}

void effects_observe(Effects *effects, const World *world, const Actor *actors, Rect view) {
    double now = actors_now(world, 0);
    Rect near = {view.x - NEAR_VIEW, view.y - NEAR_VIEW, view.width + 2 * NEAR_VIEW,
                 view.height + 2 * NEAR_VIEW};
    forget_the_spent(effects, now);
    for (int32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        RoleId role = event->kind == EVENT_HIT ? event->other : event->who;
        const Costume *costume = actors[role].costume;
        Vec2 feet = tile_map_to_pixels(effects->map, actors[role].after);
        float height = costume->sheet.height;
        if (!rect_holds(near, feet)) continue;
        if (event->kind == EVENT_SWING && role_def(world, role)->missile_speed == 0) {
            // Behind the fighters, since a trail over them hides who is fighting.
            add_burst(effects, "slash", actors[role].direction,
                      (Burst){.texture = costume->effects, .at = feet, .born = now - 0.03});
        } else if (event->kind == EVENT_HIT) {
            Vec2 wound = tile_map_to_pixels(
                effects->map, vec_along(actors[role].after, actors[role].recoil, -0.15f));
            wound.y -= height * CHEST + random_between(&effects->random, -8, 8);
            add_burst(effects, "spark", 0,
                      (Burst){.at = wound, .born = now, .layer = EFFECT_IN_FRONT});
            add_number(effects, world, event, (Vec2){feet.x, feet.y - height});
        } else if (event->kind == EVENT_DEATH || event->kind == EVENT_FLEE) {
            double delay = event->kind == EVENT_DEATH ? 0.6 : 0;
            add_burst(effects, "dust", 0, (Burst){.at = feet, .born = now + delay});
        }
    }
}

void effects_draw(const Effects *effects, EffectLayer layer, Display *display, Rect view,
                  double now) {
    const Sheet *sheet = &effects->wardrobe->effects;
    for (int32_t i = 0; i < effects->bursts.count; i++) {
        const Burst *burst = &effects->bursts.items[i];
        float age = (float)(now - burst->born);
        if (burst->layer != layer || age < 0 || age >= burst->clip.seconds) continue;
        wardrobe_draw(display, burst->texture,
                      &sheet->frames.items[sheet_frame_at(sheet, burst->clip, age)], burst->at,
                      view, 1);
    }
}

void effects_draw_missiles(const Effects *effects, const World *world, float blend,
                           Display *display, Rect view) {
    const SheetFrame *arrow = effects_still(effects->wardrobe, "arrow");
    for (int32_t i = 0; i < world->missiles.count; i++) {
        const Missile *missile = &world->missiles.items[i];
        float step = missile->speed / TICKS_A_SECOND;
        Vec2 at = tile_map_to_pixels(effects->map,
                                     vec_along(missile->at, missile->heading, step * (blend - 1)));
        at.y -= ARROW_HEIGHT;
        if (rect_holds(view, at))
            draw_turned(display, effects->wardrobe->plain_effects, arrow->source,
                        vec_sub(at, (Vec2){(float)view.x, (float)view.y}),
                        tile_map_to_pixels(effects->map, missile->heading));
    }
}

static float wrap(double value, int32_t least, int32_t size) {
    return (float)(value - floor((value - least) / size) * size);
}

// Each is a function of the time alone, and wraps round the view.
void effects_draw_petals(const Effects *effects, Display *display, Rect view, double seconds) {
    const Sheet *sheet = &effects->wardrobe->effects;
    Clip clip = sheet_clip(sheet, "petal", 0);
    Random random = {0};
    for (int32_t i = 0; i < PETALS && clip.count > 0; i++) {
        double time = seconds + random_between(&random, 0, 1000);
        double across = time * random_between(&random, -60, -25) + 14 * sin(time * 1.3);
        double down = time * random_between(&random, 16, 34) + 8 * sin(time * 2.1);
        Vec2 at = {wrap(across, view.x - 20, view.width + 40),
                   wrap(down, view.y - 20, view.height + 40)};
        int32_t frame = sheet_frame_at(sheet, clip, (float)fmod(time, clip.seconds));
        wardrobe_draw(display, effects->wardrobe->plain_effects, &sheet->frames.items[frame], at,
                      view, 1);
    }
}

void effects_draw_numbers(const Effects *effects, Ui *ui, const Camera *camera, double now) {
    for (int32_t i = 0; i < effects->numbers.count; i++) {
        Number number = effects->numbers.items[i];
        float left = 1 - (float)(now - number.born) / NUMBER_SECONDS,
              risen = 1 - left * left * left;
        Vec2 at = {number.at.x + number.sway * risen, number.at.y - 12 - 30 * risen};
        char text[16];
        snprintf(text, sizeof text, "%d", number.value);
        number.style.color = color_faded(number.style.color, left * 4);
        ui_text(ui, text, vec_scale(camera_to_window(camera, at), 1 / ui->scale), ALIGN_CENTRE,
                number.style);
    }
}
