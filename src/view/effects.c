#include "view/effects.h"

#include "sim/combat/skill_effects.h"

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
    bool is_gain;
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

void effects_draw_loop(const Wardrobe *wardrobe, const char *name, int32_t direction, Vec2 at,
                       Rect view, double seconds) {
    const Sheet *sheet = &wardrobe->effects;
    Clip clip = sheet_clip(sheet, name, direction);
    if (clip.count == 0) return;
    int32_t frame = sheet_frame_at(sheet, clip, (float)fmod(fabs(seconds), clip.seconds));
    wardrobe_draw(wardrobe->display, wardrobe->plain_effects, &sheet->frames.items[frame], at, view,
                  1);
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
static void add_number(Effects *effects, const World *world, const Event *event, Vec2 at) {
    TextStyle style = {16, PAPER, .bold = true, .outlined = true};
    if (event->who == world->leader)
        style = (TextStyle){26, 0xFFFFD56Au, true, true};
    else if (event->other == world->leader)
        style = (TextStyle){22, 0xFFFF6A55u, true, true};
    else if (effects->numbers.count >= MOST_NUMBERS)
        return;
    if (event->kind == EVENT_HEAL) style.color = 0xFF8CF0B0u;
    float sway = random_between(&effects->random, -22, 22);
    ARRAY_PUSH(&effects->numbers, (Number){event->amount, event->kind == EVENT_HEAL, at, sway,
                                           actors_now(world, 0), style});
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

static Vec2 feet_of(const Effects *effects, const Actor *actor) {
    return tile_map_to_pixels(effects->map, actor->after);
}

// What spreads over the ground lies behind the fighters, since it would hide who is fighting.
static void show_skill_effect(Effects *effects, const Event *event, const Actor *actors,
                              Burst burst) {
    const EffectDef *effect = &event->skill->effects.items[event->amount];
    if (!effect->look || effect->kind == EFFECT_missile || effect->kind == EFFECT_dash) return;
    if (effect->kind == EFFECT_area) {
        burst.at = tile_map_to_pixels(effects->map, event->at);
    } else if (effect->kind != EFFECT_taunt) {
        burst.at = feet_of(effects, &actors[event->other]);
        burst.layer = EFFECT_IN_FRONT;
    }
    add_burst(effects, effect->look, actors[event->who].direction, burst);
}

static void show_number(Effects *effects, const World *world, const Event *event,
                        const Actor *actor) {
    Vec2 feet = feet_of(effects, actor);
    float height = actor->costume->sheet.height;
    Burst burst = {.at = feet, .born = actors_now(world, 0), .layer = EFFECT_IN_FRONT};
    add_number(effects, world, event, (Vec2){feet.x, feet.y - height});
    if (event->skill) return; // it has a look of its own
    if (event->kind == EVENT_HIT) {
        burst.at = tile_map_to_pixels(effects->map, vec_along(actor->after, actor->recoil, -0.15f));
        burst.at.y -= height * CHEST + random_between(&effects->random, -8, 8);
    }
    add_burst(effects, event->kind == EVENT_HIT ? "spark" : "heal", 0, burst);
}

static void show_event(Effects *effects, const World *world, const Event *event,
                       const Actor *actors) {
    const Actor *actor = &actors[event->who];
    Burst burst = {.texture = actor->costume->effects,
                   .at = feet_of(effects, actor),
                   .born = actors_now(world, 0)};
    bool cuts = event->skill ? event->skill->motion == GESTURE_ATTACK
                             : role_def(world, event->who)->missile_speed == 0;
    if (event->kind == EVENT_SWING && cuts) {
        add_burst(effects, "slash", actor->direction, burst);
    } else if ((event->kind == EVENT_HIT || event->kind == EVENT_HEAL) && event->amount > 0) {
        show_number(effects, world, event, &actors[event->other]);
    } else if (event->kind == EVENT_EFFECT && event->skill) {
        show_skill_effect(effects, event, actors, burst);
    } else if (event->kind == EVENT_CALL) {
        add_burst(effects, "shout", 0, burst);
    } else if (event->kind == EVENT_DEATH || event->kind == EVENT_FLEE) {
        burst.born += event->kind == EVENT_DEATH ? 0.6 : 0;
        add_burst(effects, "dust", 0, burst);
    }
}

// The `look` of the effect that carries it, or else an arrow.
static const char *look_of(const World *world, const Missile *missile) {
    const SkillDef *skill = skill_def(world, missile->load.skill);
    return skill ? skill->effects.items[missile->load.next_effect - 1].look : NULL;
}

void effects_observe(Effects *effects, const World *world, const Actor *actors, Rect view) {
    double now = actors_now(world, 0);
    Rect near = rect_grown(view, NEAR_VIEW);
    forget_the_spent(effects, now);
    for (int32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (rect_holds(near, feet_of(effects, &actors[event->who])) ||
            (event->other != NOBODY && rect_holds(near, feet_of(effects, &actors[event->other]))))
            show_event(effects, world, event, actors);
    }
    for (int32_t i = 0; i < world->missiles.count; i++) {
        const Missile *dash = &world->missiles.items[i];
        const Actor *actor = &actors[dash->load.from];
        if (dash->speed == 0 && look_of(world, dash) && rect_holds(near, feet_of(effects, actor)))
            add_burst(effects, look_of(world, dash), actor->direction,
                      (Burst){.at = tile_map_to_pixels(effects->map, actor->before), .born = now});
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
        if (missile->speed == 0 || !rect_holds(view, at)) continue;
        if (look_of(world, missile))
            effects_draw_loop(effects->wardrobe, look_of(world, missile),
                              (angle_of(missile->heading) + 16) / 32 % DIRECTIONS, at, view,
                              actors_now(world, blend));
        else
            draw_turned(display, effects->wardrobe->plain_effects, arrow->source,
                        vec_sub(at, (Vec2){(float)view.x, (float)view.y}),
                        tile_map_to_pixels(effects->map, missile->heading));
    }
}

static float wrap(double value, int32_t least, int32_t size) {
    return (float)(value - floor((value - least) / size) * size);
}

// Each is a function of the time alone, and wraps round the view.
void effects_draw_petals(const Wardrobe *wardrobe, Rect view, double seconds) {
    Random random = {0};
    for (int32_t i = 0; i < PETALS; i++) {
        double time = seconds + random_between(&random, 0, 1000);
        double across = time * random_between(&random, -60, -25) + 14 * sin(time * 1.3);
        double down = time * random_between(&random, 16, 34) + 8 * sin(time * 2.1);
        Vec2 at = {wrap(across, view.x - 20, view.width + 40),
                   wrap(down, view.y - 20, view.height + 40)};
        effects_draw_loop(wardrobe, "petal", 0, at, view, time);
    }
}

void effects_draw_numbers(const Effects *effects, Ui *ui, const Camera *camera, double now) {
    for (int32_t i = 0; i < effects->numbers.count; i++) {
        Number number = effects->numbers.items[i];
        float left = 1 - (float)(now - number.born) / NUMBER_SECONDS,
              risen = 1 - left * left * left;
        Vec2 at = {number.at.x + number.sway * risen, number.at.y - 12 - 30 * risen};
        char text[16];
        snprintf(text, sizeof text, "%s%d", number.is_gain ? "+" : "", number.value);
        number.style.color = color_faded(number.style.color, left * 4);
        ui_text(ui, text, vec_scale(camera_to_window(camera, at), 1 / ui->scale), ALIGN_CENTRE,
                number.style);
    }
}
