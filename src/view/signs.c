#include "view/signs.h"

enum { BAR_WIDTH = 38, BAR_HEIGHT = 4, BAR_GAP = 10 };

#define ALARM_SECONDS 0.9

static bool is_enemy(const World *world, RoleId role) {
    return world->leader != NOBODY && roles_are_hostile(world, world->leader, role);
}

static bool is_singled_out(const Scene *scene, RoleId role) {
    const World *world = scene->world;
    return role == scene->pointed_at ||
           (world->leader != NOBODY && role == world->pulses[world->leader].target);
}

void signs_draw_underfoot(const Scene *scene) {
    const Wardrobe *wardrobe = &scene->wardrobe;
    const SheetFrame *shadow = effects_still(wardrobe, "shadow");
    const SheetFrame *ring = effects_still(wardrobe, "ring"),
                     *focus = effects_still(wardrobe, "focus");
    Rect view = scene->camera.view;
    for (int32_t i = 0; i < scene->visible.count; i++) {
        const Appearance *fighter = &scene->visible.items[i];
        if (fighter->fallen) continue;
        wardrobe_draw(scene->display, wardrobe->plain_effects, shadow, fighter->feet, view, 1);
        if (fighter->role == scene->world->leader)
            wardrobe_draw(scene->display, wardrobe->plain_effects, ring, fighter->feet, view, 1);
        else if (is_singled_out(scene, fighter->role))
            wardrobe_draw(scene->display,
                          is_enemy(scene->world, fighter->role) ? wardrobe->hostile_effects
                                                                : fighter->costume->effects,
                          focus, fighter->feet, view, 1);
    }
}

static void draw_health(const Scene *scene, RoleId role, Vec2 above) {
    const World *world = scene->world;
    Rect view = scene->camera.view;
    Rect bar = {round_i(above.x) - BAR_WIDTH / 2 - view.x, round_i(above.y) - view.y, BAR_WIDTH,
                BAR_HEIGHT};
    uint32_t color = (uint32_t)world->defs->factions.items[world->bodies[role].faction].color;
    color = role == world->leader ? JADE : color_mix(color | 0xFF000000, PAPER, 0.15f);
    draw_fill(scene->display, (Rect){bar.x - 1, bar.y - 1, bar.width + 2, bar.height + 2}, INK);
    bar.width =
        (int32_t)(((int64_t)BAR_WIDTH * world->vitals[role].hp - 1) / role_def(world, role)->hp) +
        1;
    draw_fill(scene->display, bar, color);
    bar.height = 1;
    draw_fill(scene->display, bar, color_mix(color, PAPER, 0.5f));
}

void signs_draw_overhead(const Scene *scene, double now) {
    const World *world = scene->world;
    const SheetFrame *alarm = effects_still(&scene->wardrobe, "alarm");
    const SheetFrame *flight = effects_still(&scene->wardrobe, "flee");
    for (int32_t i = 0; i < scene->visible.count; i++) {
        const Appearance *fighter = &scene->visible.items[i];
        RoleId role = fighter->role;
        if (!role_is_alive(world, role)) continue;
        Vec2 above = {fighter->feet.x, fighter->feet.y - fighter->height - BAR_GAP};
        if (world->vitals[role].hp < role_def(world, role)->hp || is_singled_out(scene, role))
            draw_health(scene, role, above);

        float alarmed = (float)((now - scene->actors.items[role].alarmed_at) / ALARM_SECONDS);
        bool flees = world->minds[role].errand == ERRAND_FLEE;
        if (!flees && (alarmed >= 1 || role == world->leader)) continue;
        above.y -= 14 + (flees ? 2 * (float)sin(now * 18) : 10 * max_f(0, 1 - alarmed * 5));
        wardrobe_draw(scene->display, scene->wardrobe.plain_effects, flees ? flight : alarm, above,
                      scene->camera.view, 1);
    }
}
