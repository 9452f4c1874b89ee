#include "view/signs.h"

enum { BAR_WIDTH = 34, BAR_HEIGHT = 3, BAR_GAP = 10, CROWD = 24, SCORN_TICKS = 2 * TICKS_A_SECOND };

#define ALARM_SECONDS 0.9
#define CALL_SECONDS 1.2

bool signs_singles_out(const Scene *scene, RoleId role) {
    const World *world = scene->world;
    return role == scene->pointed_at || role == scene->inspected ||
           (world->leader != NOBODY && role == world->pulses[world->leader].target);
}

// In a crowd, bars over everyone would hide the fight.
static bool shows_health(const Scene *scene, RoleId role) {
    const World *world = scene->world;
    float health = role_health(world, role);
    if (signs_singles_out(scene, role)) return true;
    bool concerns_player = world->leader != NOBODY &&
                           (role == world->leader || world->pulses[role].target == world->leader);
    return health < (concerns_player || scene->silhouettes.count <= CROWD ? 1 : 0.35f);
}

static void draw_health(const Scene *scene, RoleId role, Vec2 above) {
    const World *world = scene->world;
    Rect view = scene->camera.view;
    Rect bar = {round_i(above.x) - BAR_WIDTH / 2 - view.x, round_i(above.y) - view.y, BAR_WIDTH,
                BAR_HEIGHT};
    uint32_t color = (uint32_t)faction_of(world, role)->color;
    color = role == world->leader ? JADE : color_mix(color | 0xFF000000, PAPER, 0.15f);
    draw_fill(scene->display, rect_grown(bar, 1), INK);
    bar.width =
        (int32_t)(((int64_t)BAR_WIDTH * world->vitals[role].hp - 1) / role_def(world, role)->hp) +
        1;
    draw_fill(scene->display, bar, color);
    bar.height = 1;
    draw_fill(scene->display, bar, color_mix(color, PAPER, 0.5f));
}

static bool is_scornful(const Scene *scene, RoleId role) {
    Memory last = scene->actors.items[role].journal[0];
    return last.why && last.kind == EVENT_SCORN && last.other == scene->world->leader &&
           scene->world->tick - last.tick < SCORN_TICKS;
}

// The one thing that most needs saying, or NULL.
static const char *sign_of(const Scene *scene, RoleId role, double now) {
    const World *world = scene->world;
    const Actor *actor = &scene->actors.items[role];
    uint8_t errand = world->minds[role].errand;
    if (role_has(world, role, STATUS_STUNNED)) return "stunned";
    if (role == world->leader) return NULL;
    if (now - actor->called_at < CALL_SECONDS) return "call";
    if (errand == ERRAND_FLEE) return "flee";
    if (role_has(world, role, STATUS_ENRAGED)) return "rage";
    if (now - actor->alarmed_at < ALARM_SECONDS) return "alarm";
    if (errand == ERRAND_SEARCH) return "search";
    if (errand == ERRAND_HOME) return "home";
    return is_scornful(scene, role) ? "scorn" : NULL;
}

static void draw_auras(Scene *scene, const Appearance *fighter, double now) {
    static const char *const AURAS[STATUS_COUNT] = {[STATUS_POISONED] = "poisoned",
                                                    [STATUS_BUFFED] = "warded",
                                                    [STATUS_ENRAGED] = "enraged",
                                                    [STATUS_MEDITATING] = "meditating"};
    const Costume *plain = scene->wardrobe.plain_effects;
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (!AURAS[status] || !role_has(scene->world, fighter->role, status)) continue;
        Clip clip = sheet_clip(&plain->sheet, AURAS[status], 0);
        if (clip.count > 0)
            wardrobe_draw_scaled(&scene->wardrobe, plain,
                                 sheet_frame_in_loop(&plain->sheet, clip, now + fighter->role),
                                 fighter->feet, scene->camera.view, PLAIN_FINISH,
                                 costume_scale(fighter->costume));
    }
}

void signs_draw_overhead(Scene *scene, double now) {
    const World *world = scene->world;
    Rect view = scene->camera.view;
    for (int32_t i = 0; i < scene->visible.count; i++) {
        const Appearance *fighter = &scene->visible.items[i];
        RoleId role = fighter->role;
        if (!role_is_in_play(world, role) || fighter->dimmed) continue;
        draw_auras(scene, fighter, now);
        Vec2 above = {fighter->feet.x, fighter->feet.y - fighter->height - BAR_GAP};
        if (shows_health(scene, role)) draw_health(scene, role, above);
        const char *sign = sign_of(scene, role, now);
        above.y -= 16 + 2 * (float)sin(now * 12 + role);
        if (sign) effects_draw_loop(&scene->wardrobe, sign, 0, above, view, now);
    }
}

void signs_draw_words(const Scene *scene, Ui *ui) {
    for (int32_t i = 0; i < scene->visible.count; i++) {
        const Appearance *fighter = &scene->visible.items[i];
        if (!is_scornful(scene, fighter->role) || !role_is_in_play(scene->world, fighter->role))
            continue;
        Vec2 above = camera_to_window(
            &scene->camera, (Vec2){fighter->feet.x, fighter->feet.y - fighter->height - 56});
        ui_text(ui, scene->actors.items[fighter->role].journal[0].why,
                vec_scale(above, 1 / ui->scale), ALIGN_CENTRE,
                (TextStyle){15, PAPER, .bold = true, .outlined = true});
        return; // one voice at a time, or their words would overlap
    }
}
