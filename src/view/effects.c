#include "view/effects.h"

#include "sim/combat/skill_effects.h"

#include <stdlib.h>

enum { MOST_BURSTS = 200, MOST_FOR_DUST = 24, NEAR_VIEW = 160 };

#define CHEST 0.6f         // of a figure's height
#define ARROW_HEIGHT 56.0f // pixels
#define AREA_RADIUS 2.5f   // tiles, for which an area's look is drawn
#define LARGEST_AREA 4.0f  // times that
#define SHAKE_SECONDS 0.24f
#define LIGHT_SHAKE 2.0f // pixels
#define HEAVY_SHAKE 6.0f

typedef struct Burst {
    Clip clip;
    const Costume *dyes;
    Vec2 at;
    double born;
    EffectLayer layer;
    float scale;  // 0 is as drawn
    bool is_dull; // it takes the light of the hour
} Burst;

void effects_close(Effects *effects) {
    free(effects->bursts.items);
    free(effects->numbers.items);
}

const SheetFrame *effects_still(const Wardrobe *wardrobe, const char *name) {
    const Sheet *sheet = &wardrobe->plain_effects->sheet;
    return &sheet->frames.items[sheet_clip(sheet, name, 0).first];
}

void effects_draw_loop(Wardrobe *wardrobe, const char *name, int32_t direction, Vec2 at, Rect view,
                       double seconds) {
    const Costume *plain = wardrobe->plain_effects;
    wardrobe_draw_loop(wardrobe, plain, sheet_clip(&plain->sheet, name, direction), seconds, at,
                       view, PLAIN_FINISH);
}

static void add_burst(Effects *effects, const char *name, int32_t direction, Burst burst) {
    if (effects->bursts.count == MOST_BURSTS) return;
    if (!burst.dyes) burst.dyes = effects->wardrobe->plain_effects;
    burst.clip = sheet_clip(&burst.dyes->sheet, name, direction);
    if (burst.scale == 0) burst.scale = 1;
    ARRAY_PUSH(&effects->bursts, burst);
}

static void add_dust(Effects *effects, const char *name, Vec2 ground, double born) {
    if (effects->bursts.count < MOST_FOR_DUST)
        add_burst(
            effects, name, 0,
            (Burst){.at = tile_map_to_pixels(effects->map, ground), .born = born, .is_dull = true});
}

void effects_mark(Effects *effects, Vec2 ground, double now) {
    add_burst(effects, "marker", 0,
              (Burst){.at = tile_map_to_pixels(effects->map, ground), .born = now});
}

static float shake_at(const Effects *effects, double now) {
    float left = clamp_f(1 - (float)(now - effects->shaken_at) / SHAKE_SECONDS, 0, 1);
    return effects->shake * left * left;
}

static void shake(Effects *effects, float pixels, double now) {
    effects->shake = max_f(pixels, shake_at(effects, now));
    effects->shaken_at = now;
}

Vec2 effects_shake(const Effects *effects, double now) {
    double age = now - effects->shaken_at;
    return vec_scale((Vec2){(float)sin(age * 67), (float)cos(age * 83)}, shake_at(effects, now));
}

static void forget_the_spent(Effects *effects, double now) {
    int32_t kept = 0;
    for (int32_t i = 0; i < effects->bursts.count; i++)
        if (now - effects->bursts.items[i].born < effects->bursts.items[i].clip.seconds)
            effects->bursts.items[kept++] = effects->bursts.items[i];
    effects->bursts.count = kept;
    numbers_forget_the_spent(&effects->numbers, now);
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
        burst.scale = clamp_f(effect->radius / AREA_RADIUS, 0.1f, LARGEST_AREA);
    } else if (effect->kind != EFFECT_taunt && effect->kind != EFFECT_feign_death) {
        burst.scale = costume_scale(actors[event->other].costume);
        burst.at = feet_of(effects, &actors[event->other]);
        burst.layer = EFFECT_IN_FRONT;
    }
    add_burst(effects, effect->look, actors[event->who].direction, burst);
}

// Only what the player gives or takes shakes the picture.
static void show_hit(Effects *effects, const World *world, const Event *event,
                     const Actor *victim) {
    double now = actors_now(world, 0);
    bool is_heavy =
        event->skill || role_def(world, event->who)->boss || !role_is_alive(world, event->other);
    bool is_players = event->who == world->leader || event->other == world->leader;
    if (event->why) return; // poison
    if (is_players) shake(effects, is_heavy ? HEAVY_SHAKE : LIGHT_SHAKE, now);
    Vec2 from = vec_direction(victim->recoil, (Vec2){0});
    Burst burst = {.at = tile_map_to_pixels(effects->map, vec_along(victim->after, from, 0.2f)),
                   .born = now,
                   .layer = EFFECT_IN_FRONT};
    burst.at.y -= victim->costume->sheet.height * CHEST + random_between(&effects->random, -8, 8);
    add_burst(effects, is_players ? "clash" : "spark", 0, burst);
    add_dust(effects, "puff", vec_add(victim->after, victim->recoil), now + 0.08);
}

static void show_amount(Effects *effects, const World *world, const Event *event,
                        const Actor *subject) {
    Burst burst = {
        .at = feet_of(effects, subject), .born = actors_now(world, 0), .layer = EFFECT_IN_FRONT};
    numbers_add(&effects->numbers, world, event,
                (Vec2){burst.at.x, burst.at.y - subject->costume->sheet.height},
                random_between(&effects->random, -1, 1), burst.born);
    if (event->kind == EVENT_HIT)
        show_hit(effects, world, event, subject);
    else if (!event->skill) // which has a look of its own
        add_burst(effects, "heal", 0, burst);
}

static void show_event(Effects *effects, const World *world, const Event *event,
                       const Actor *actors) {
    const Actor *actor = &actors[event->who];
    const Sheet *sheet = &actor->costume->sheet;
    Burst burst = {.dyes = actor->costume->effects,
                   .at = feet_of(effects, actor),
                   .born = actors_now(world, 0)};
    bool cuts = event->skill ? event->skill->motion == GESTURE_ATTACK
                             : role_def(world, event->who)->missile_speed == 0;
    if (event->kind == EVENT_SWING && cuts && sheet->trail[0]) {
        add_burst(effects, sheet->trail, actor->direction, burst);
    } else if ((event->kind == EVENT_HIT || event->kind == EVENT_HEAL) && event->amount > 0) {
        show_amount(effects, world, event, &actors[event->other]);
    } else if (event->kind == EVENT_EFFECT && event->skill) {
        show_skill_effect(effects, event, actors, burst);
    } else if (event->kind == EVENT_WIND_UP) {
        burst.at.y -= sheet->height * 0.9f;
        burst.layer = EFFECT_IN_FRONT;
        add_burst(effects, "glint", 0, burst);
    } else if (event->kind == EVENT_CALL) {
        add_burst(effects, "shout", 0, burst);
    } else if (event->kind == EVENT_DEATH && event->other != NOBODY) {
        add_dust(effects, "dust", vec_add(actor->after, actor->recoil), burst.born + 0.6);
    } else if (event->kind == EVENT_FLEE) {
        add_dust(effects, "dust", actor->after, burst.born);
    }
}

// A puff at each footfall of the leader.
static void kick_up_dust(Effects *effects, const World *world, const Actor *actor) {
    float step = actor->costume->sheet.stride / 2;
    if (actors_gait(actor, world, world->leader) == POSE_RUN &&
        fmodf(actor->walked, step) < vec_distance(actor->before, actor->after))
        add_dust(effects, "puff", actor->before, actors_now(world, 0));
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
    if (world->leader != NOBODY) kick_up_dust(effects, world, &actors[world->leader]);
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

void effects_draw(const Effects *effects, EffectLayer layer, Light light, Rect view, double now) {
    for (int32_t i = 0; i < effects->bursts.count; i++) {
        const Burst *burst = &effects->bursts.items[i];
        float age = (float)(now - burst->born);
        if (burst->layer == layer && age >= 0 && age < burst->clip.seconds)
            wardrobe_draw_scaled(effects->wardrobe, burst->dyes,
                                 sheet_frame_in_loop(&burst->dyes->sheet, burst->clip, age),
                                 burst->at, view, (Finish){1, 0, burst->is_dull ? light : DAYLIGHT},
                                 burst->scale);
    }
}

void effects_draw_missiles(const Effects *effects, const World *world, float blend, Rect view) {
    Wardrobe *wardrobe = effects->wardrobe;
    Texture arrow = wardrobe_texture(wardrobe, wardrobe->plain_effects,
                                     effects_still(wardrobe, "arrow"), PLAIN_FINISH);
    for (int32_t i = 0; i < world->missiles.count; i++) {
        const Missile *missile = &world->missiles.items[i];
        float step = missile->speed / TICKS_A_SECOND;
        Vec2 at = tile_map_to_pixels(effects->map,
                                     vec_along(missile->at, missile->heading, step * (blend - 1)));
        at.y -= ARROW_HEIGHT;
        if (missile->speed == 0 || !rect_holds(view, at)) continue;
        if (look_of(world, missile))
            effects_draw_loop(wardrobe, look_of(world, missile),
                              (angle_of(missile->heading) + tile_map_turn(effects->map) + 16) / 32 %
                                  DIRECTIONS,
                              at, view, actors_now(world, blend));
        else
            draw_turned(wardrobe->stamps.display, arrow, texture_bounds(arrow),
                        vec_sub(at, (Vec2){(float)view.x, (float)view.y}),
                        tile_map_to_pixels(effects->map, missile->heading));
    }
}
