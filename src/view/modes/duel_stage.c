#include "view/modes/duel_stage.h"

#include "sim/combat/skill_effects.h"
#include "view/modes/enlarge.h"
#include "view/weather.h"

#include <stdio.h>
#include <stdlib.h>

enum { SOUTH_EAST = 0, SOUTH_WEST = 2, WEST = 3, EAST = 7 }; // of a sheet's directions

// Lengths are the sheets' pixels, from the middle of the ring.
#define ZOOM 1.5f       // units to one of those
#define RING_DROP 44.0f // below the middle of the window
#define GROUND_DETAIL 2 // pixels of the ground's picture to one of those
#define HOME 125.0f
#define REACH 0.8f // of the attacker's height
#define BULK 0.3f  // of its victim's
#define CHEST 0.6f // of a figure's height
#define BOLT_SPEED 210.0f

#define RUSH_SECONDS 0.24f
#define MISSILE_SECONDS 0.3f
#define BOLT_SECONDS 0.45f // until it is known whether it gets away
#define FLASH_SECONDS 0.16f
#define NUMBER_SECONDS 1.1f
#define BEAT_SECONDS 0.55f // to take in something that has no motion of its own

// An animation of the effects sheet, or else a number that floats up.
typedef struct Flourish {
    Clip clip;
    const Costume *dyes;
    Vec2 from, to;
    double born;
    float seconds;
    char text[16];
    uint32_t color;
} Flourish;

bool duel_stage_open(DuelStage *stage, const Content *content, const DuelDef *def, Ui *ui,
                     Faults *faults) {
    *stage = (DuelStage){.ui = ui, .weather = def->weather};
    if (!vista_open(&stage->vista, content->assets, faults) ||
        !fitted_load(&stage->ground, def->stage, faults) ||
        !wardrobe_open(&stage->wardrobe, content, ui->display, faults) ||
        !weather_load(&stage->wardrobe, def->weather))
        return false;
    const RoleDef *roles = content->defs.roles.items;
    Performer *player = &stage->performers[SIDE_PLAYER],
              *monster = &stage->performers[SIDE_MONSTER];
    player->costume = wardrobe_costume(&stage->wardrobe, &roles[def->player], def->player_faction);
    monster->costume =
        wardrobe_costume(&stage->wardrobe, &roles[def->monster], def->monster_faction);
    stage->wardrobe.faults = ui->faults; // `faults` need not outlive this call
    duel_stage_reset(stage);
    return player->costume && monster->costume;
}

void duel_stage_close(DuelStage *stage) {
    vista_close(&stage->vista);
    fitted_free(&stage->ground);
    wardrobe_close(&stage->wardrobe);
    free(stage->flourishes.items);
    *stage = (DuelStage){0};
}

void duel_stage_forget_textures(DuelStage *stage) {
    vista_forget_textures(&stage->vista);
    texture_free(&stage->ground.texture);
    stamps_clear(&stage->wardrobe.stamps);
}

void duel_stage_reset(DuelStage *stage) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        stage->performers[side] =
            (Performer){stage->performers[side].costume, .struck_at = stage->seconds - 1};
    stage->flourishes.count = 0;
}

// Along x, toward the other.
static float forward(Side side) {
    return side == SIDE_PLAYER ? 1 : -1;
}

static int32_t facing(Side side) {
    return side == SIDE_PLAYER ? EAST : WEST;
}

static Vec2 above_home(const DuelStage *stage, Side side, float share_of_height) {
    return (Vec2){-forward(side) * HOME,
                  -share_of_height * stage->performers[side].costume->sheet.height};
}

static Vec2 striking_spot(const DuelStage *stage, Side side) {
    float reach = REACH * stage->performers[side].costume->sheet.height +
                  BULK * stage->performers[duel_other(side)].costume->sheet.height;
    return (Vec2){forward(side) * (HOME - reach), 0};
}

// They run and strike in profile, but otherwise turn a little toward us, to show their faces.
static Clip clip_of(const DuelStage *stage, Side side, Pose pose) {
    bool in_profile = pose == POSE_RUN || pose == POSE_ATTACK || pose == POSE_DIE;
    int32_t turned = side == SIDE_PLAYER ? SOUTH_EAST : SOUTH_WEST;
    return stage->performers[side].costume->clips[pose][in_profile ? facing(side) : turned];
}

static void begin(DuelStage *stage, Side side, Act act) {
    stage->performers[side].act = act;
    stage->performers[side].began = stage->seconds;
}

static Flourish *add_look(DuelStage *stage, const char *look, Side by, Vec2 at) {
    Clip clip =
        look ? sheet_clip(&stage->wardrobe.plain_effects->sheet, look, facing(by)) : (Clip){0};
    ARRAY_PUSH(&stage->flourishes, (Flourish){clip, stage->performers[by].costume->effects, at, at,
                                              stage->seconds, .seconds = clip.seconds});
    return &stage->flourishes.items[stage->flourishes.count - 1];
}

static void add_number(DuelStage *stage, Side side, int32_t change, uint32_t color) {
    Vec2 at = vec_add(above_home(stage, side, 0.9f), (Vec2){-forward(side) * 22, 0});
    Flourish number = {.from = at,
                       .to = vec_add(at, (Vec2){-forward(side) * 18, -30}),
                       .born = stage->seconds,
                       .seconds = NUMBER_SECONDS,
                       .color = color};
    snprintf(number.text, sizeof number.text, "%+d", change);
    ARRAY_PUSH(&stage->flourishes, number);
}

static float show_deed(DuelStage *stage, const Duel *duel, Side side, int32_t deed) {
    if (deed == DEED_FLEE) {
        begin(stage, side, ACT_BOLT);
        add_look(stage, "dust", side, above_home(stage, side, 0));
        return BOLT_SECONDS;
    }
    const SkillDef *skill = deed >= 0 ? &duel->defs->skills.items[deed] : NULL;
    if (skill && (skill->motion == GESTURE_CAST || skill->aim != AIM_FOE)) {
        begin(stage, side, ACT_CAST);
        return clip_of(stage, side, POSE_CAST).seconds / 2;
    }
    Clip attack = clip_of(stage, side, POSE_ATTACK);
    int32_t hit_frame = stage->performers[side].costume->sheet.hit_frame;
    float share = hit_frame == NONE ? 0.5f : min_f((float)hit_frame / (float)attack.count, 1);
    float lands = RUSH_SECONDS + attack.seconds * share;
    begin(stage, side, ACT_RUSH);
    const char *trail = stage->performers[side].costume->sheet.trail;
    if (trail[0]) add_look(stage, trail, side, striking_spot(stage, side))->born += lands - 0.04f;
    return lands;
}

static float show_effect(DuelStage *stage, const DuelEvent *event, Side caster) {
    const EffectDef *effect = event->effect;
    if (effect->kind == EFFECT_missile) {
        Vec2 hand = vec_add(above_home(stage, caster, CHEST), (Vec2){forward(caster) * 50, 0});
        Flourish *missile = add_look(stage, effect->look, caster, hand);
        missile->to = above_home(stage, duel_other(caster), CHEST);
        missile->seconds = MISSILE_SECONDS;
        return MISSILE_SECONDS;
    }
    add_look(stage, effect->look, caster, above_home(stage, event->who, 0));
    if (event->who != caster) begin(stage, event->who, ACT_REEL);
    if (effect->kind == EFFECT_heal) add_number(stage, event->who, event->amount, JADE);
    if (effect->kind == EFFECT_strike) {
        stage->performers[event->who].struck_at = stage->seconds;
        add_look(stage, "spark", caster, above_home(stage, event->who, CHEST));
        add_number(stage, event->who, -event->amount,
                   event->who == SIDE_PLAYER ? 0xFFFF6A55u : 0xFFFFD56Au);
    }
    return 0;
}

float duel_stage_show(DuelStage *stage, const Duel *duel, const DuelEvent *event) {
    switch (event->kind) {
    case DUEL_DEED:
        return show_deed(stage, duel, event->who, event->deed);
    case DUEL_EFFECT:
        return show_effect(stage, event, duel->events.items[0].who);
    case DUEL_POISON_BIT:
        add_look(stage, "venom", event->who, above_home(stage, event->who, 0));
        add_number(stage, event->who, -event->amount, 0xFFB4E060u);
        return BEAT_SECONDS / 2;
    case DUEL_CUT_OFF:
        begin(stage, event->who, ACT_RETURN);
        return BOLT_SECONDS;
    case DUEL_FELL:
        begin(stage, event->who, ACT_FALL);
        return clip_of(stage, event->who, POSE_DIE).seconds + BEAT_SECONDS;
    case DUEL_ESCAPED:
        return 2 * BEAT_SECONDS;
    default:
        return BEAT_SECONDS;
    }
}

// How a performer looks at one moment.
typedef struct {
    Pose pose;
    float age; // seconds into the pose
    Vec2 feet;
    bool turned_away, is_busy;
} Look;

static Look rushing_look(const DuelStage *stage, Side side, float age, Look standing) {
    Vec2 spot = striking_spot(stage, side);
    float swung = age - RUSH_SECONDS, back = swung - clip_of(stage, side, POSE_ATTACK).seconds;
    if (swung < 0)
        return (Look){POSE_RUN, age, vec_mix(standing.feet, spot, age / RUSH_SECONDS), false, true};
    if (back < 0) return (Look){POSE_ATTACK, swung, spot, false, true};
    if (back >= RUSH_SECONDS) return standing;
    // It springs back with its guard up.
    float share = back / RUSH_SECONDS;
    standing.feet = vec_mix(spot, standing.feet, share);
    standing.feet.y -= 70 * share * (1 - share);
    standing.is_busy = true;
    return standing;
}

static Look look_of(const DuelStage *stage, Side side) {
    const Performer *performer = &stage->performers[side];
    float age = (float)(stage->seconds - performer->began);
    Vec2 home = above_home(stage, side, 0), away = {-forward(side), 0};
    Look standing = {POSE_IDLE, (float)fmod(stage->seconds, 3600), .feet = home};
    switch (performer->act) {
    case ACT_RUSH:
        return rushing_look(stage, side, age, standing);
    case ACT_CAST:
        if (age >= clip_of(stage, side, POSE_CAST).seconds) return standing;
        return (Look){POSE_CAST, age, home, false, true};
    case ACT_REEL: {
        float left = 1 - age / clip_of(stage, side, POSE_HURT).seconds;
        if (left <= 0) return standing;
        return (Look){POSE_HURT, age, vec_along(home, away, 12 * left), false, true};
    }
    case ACT_BOLT: { // it runs to the brink, and leaps for the next peak
        float leapt = clamp_f(age - BOLT_SECONDS, 0, 10);
        Vec2 feet = vec_along(home, away, BOLT_SPEED * (min_f(age, BOLT_SECONDS) + 3 * leapt));
        feet.y -= 420 * leapt * (1 - leapt);
        return (Look){POSE_RUN, age, feet, true, false};
    }
    case ACT_RETURN:
        if (age >= BOLT_SECONDS) return standing;
        return (Look){POSE_RUN, age, vec_along(home, away, BOLT_SPEED * (BOLT_SECONDS - age)),
                      false, true};
    case ACT_FALL:
        return (Look){POSE_DIE, age, home, false, false};
    default:
        return standing;
    }
}

bool duel_stage_is_still(const DuelStage *stage) {
    return !look_of(stage, SIDE_PLAYER).is_busy && !look_of(stage, SIDE_MONSTER).is_busy;
}

static Vec2 to_units(const Ui *ui, Vec2 at) {
    return vec_along((Vec2){ui->width / 2, ui->height / 2 + RING_DROP * ZOOM}, at, ZOOM);
}

// Each frame is enlarged once for the window, and then only copied.
static void draw_frame(DuelStage *stage, const Costume *costume, const SheetFrame *frame, Vec2 at,
                       float flash) {
    Ui *ui = stage->ui;
    int32_t step = round_i(3 * clamp_f(flash, 0, 1));
    uint64_t traits[] = {(uintptr_t)costume, (uintptr_t)frame, (uint64_t)step,
                         stamps_key(&ui->scale, sizeof ui->scale)};
    uint64_t key = stamps_key(traits, sizeof traits);
    Texture texture;
    if (!stamps_find(&stage->wardrobe.stamps, key, &texture)) {
        Image cut = wardrobe_cut(costume, frame, (Finish){1, (float)step / 4, DAYLIGHT});
        Image large = enlarge(&cut, ZOOM * ui->scale);
        texture = stamps_add(&stage->wardrobe.stamps, key, &large);
    }
    Vec2 corner = vec_scale(to_units(ui, vec_add(at, frame->offset)), ui->scale);
    draw_whole(ui->display, texture, round_i(corner.x), round_i(corner.y));
}

static void draw_loop(DuelStage *stage, const Costume *dyes, Clip clip, double age, Vec2 at) {
    if (clip.count > 0)
        draw_frame(stage, dyes, sheet_frame_in_loop(&dyes->sheet, clip, age), at, 0);
}

static void draw_sign(DuelStage *stage, const char *name, Vec2 at) {
    const Costume *effects = stage->wardrobe.plain_effects;
    draw_loop(stage, effects, sheet_clip(&effects->sheet, name, 0), stage->seconds, at);
}

static void draw_performer(DuelStage *stage, Side side, const Duellist *shown) {
    const Performer *performer = &stage->performers[side];
    const Costume *costume = performer->costume;
    Look look = look_of(stage, side);
    Clip clip = look.turned_away ? costume->clips[look.pose][facing(duel_other(side))]
                                 : clip_of(stage, side, look.pose);
    if (look.pose == POSE_IDLE || look.pose == POSE_RUN) look.age = fmodf(look.age, clip.seconds);
    int32_t number = sheet_frame_at(&costume->sheet, clip, look.age);
    if (look.pose == POSE_IDLE && shown->turns_left[STATUS_STUNNED] > 0) {
        Clip hurt = clip_of(stage, side, POSE_HURT);
        number = hurt.first + hurt.count / 2;
    }
    const SheetFrame *frame = &costume->sheet.frames.items[number];
    if (fabsf(look.feet.x) < 2 * HOME) draw_sign(stage, "shadow", (Vec2){look.feet.x, 0});
    float flash = 1 - (float)(stage->seconds - performer->struck_at) / FLASH_SECONDS;
    draw_frame(stage, costume, frame, look.feet, stage->ui->is_calm ? 0 : flash);
    if (look.pose == POSE_DIE) return;
    Vec2 head = {look.feet.x, look.feet.y - costume->sheet.height};
    if (shown->turns_left[STATUS_BUFFED] > 0) draw_sign(stage, "warded", look.feet);
    if (shown->turns_left[STATUS_STUNNED] > 0) draw_sign(stage, "stunned", head);
    if (shown->turns_left[STATUS_POISONED] > 0)
        draw_sign(stage, "poisoned", vec_mix(look.feet, head, 0.3f));
}

static void draw_flourishes(DuelStage *stage, bool words) {
    for (int32_t i = 0; i < stage->flourishes.count; i++) {
        const Flourish *flourish = &stage->flourishes.items[i];
        float age = (float)(stage->seconds - flourish->born);
        if (age < 0 || age >= flourish->seconds || words != (flourish->text[0] != 0)) continue;
        float left = 1 - age / flourish->seconds;
        Vec2 at = vec_mix(flourish->to, flourish->from, words ? left * left * left : left);
        if (words)
            ui_text(stage->ui, flourish->text, to_units(stage->ui, at), ALIGN_CENTRE,
                    (TextStyle){38, color_faded(flourish->color, left * 4), true, true});
        else
            draw_loop(stage, flourish->dyes, flourish->clip, age, at);
    }
}

static void forget_the_spent(DuelStage *stage) {
    int32_t kept = 0;
    for (int32_t i = 0; i < stage->flourishes.count; i++)
        if (stage->seconds - stage->flourishes.items[i].born < stage->flourishes.items[i].seconds)
            stage->flourishes.items[kept++] = stage->flourishes.items[i];
    stage->flourishes.count = kept;
}

void duel_stage_draw(DuelStage *stage, const Duellist *shown, float seconds) {
    Ui *ui = stage->ui;
    Display *display = ui->display;
    stage->seconds += seconds;
    forget_the_spent(stage);
    stamps_begin_frame(&stage->wardrobe.stamps);
    Rect window = display_bounds(display);
    vista_draw(&stage->vista, display, window, 0, 3 * stage->seconds);
    fitted_draw(&stage->ground, display, vec_scale(to_units(ui, (Vec2){0}), ui->scale),
                ZOOM * ui->scale / GROUND_DETAIL);
    // The player is the smaller, and must never be hidden.
    draw_performer(stage, SIDE_MONSTER, &shown[SIDE_MONSTER]);
    draw_performer(stage, SIDE_PLAYER, &shown[SIDE_PLAYER]);
    draw_flourishes(stage, false);
    weather_draw(&stage->wardrobe, stage->weather, false, DAYLIGHT, window, stage->seconds);
    draw_flourishes(stage, true);
}
