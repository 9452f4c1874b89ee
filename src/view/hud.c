#include "view/hud.h"

#include "sim/ai/actions.h"
#include "sim/ai/tactics.h"
#include "sim/story/goals.h"
#include "ui/widgets.h"
#include "view/mind_card.h"

#include <stdio.h>

#define GOAL_BANNER_SECONDS 4.5f
#define EMPTY_BAR 0xFF3C3648u
#define RING_HOLE 0.875f // of the ring picture's width

static Box hole_of(Box ring) {
    float inset = ring.width * (1 - RING_HOLE) / 2;
    return (Box){ring.x + inset, ring.y + inset, ring.width - 2 * inset, ring.height - 2 * inset};
}

static void draw_hero(Hud *hud, Ui *ui, const World *world, float seconds) {
    RoleId hero = world->leader;
    float share = role_health(world, hero), top = ui->height - 104;
    hud->lagging_health = max_f(share, hud->lagging_health - seconds * 0.25f);
    Box bar = {116, top + 45, 190, 13}, qi = {116, top + 61, 170, 8}, ring = {14, top, 92, 92};
    ui_picture(ui, PICTURE_STROKE, (Box){64, top + 12, 306, 68}, UNTINTED);
    ui_picture(ui, PICTURE_PORTRAIT, hole_of(ring), UNTINTED);
    ui_picture(ui, PICTURE_RING, ring, UNTINTED);
    ui_text(ui, role_def(world, hero)->name, (Vec2){bar.x, top + 31}, ALIGN_LEFT,
            (TextStyle){18, PAPER, .bold = true});
    char text[32];
    snprintf(text, sizeof text, "%d", world->vitals[hero].hp);
    ui_text(ui, text, (Vec2){bar.x + bar.width - 2, top + 33}, ALIGN_RIGHT,
            (TextStyle){15, .color = GOLD});
    ui_picture(ui, PICTURE_BAR, bar, EMPTY_BAR);
    ui_picture_part(ui, PICTURE_BAR, bar, PAPER, hud->lagging_health);
    ui_picture_part(ui, PICTURE_BAR, bar, 0xFFE8483Au, share);
    if (role_def(world, hero)->skills.count == 0) return;
    ui_picture(ui, PICTURE_BAR, qi, EMPTY_BAR);
    ui_picture_part(ui, PICTURE_BAR, qi, SKY,
                    (float)role_qi(world, hero) / (float)max_i(role_def(world, hero)->qi, 1));
}

static void draw_target(Ui *ui, const World *world, RoleId role) {
    const FactionDef *faction = &world->defs->factions.items[world->bodies[role].faction];
    float middle = ui->width / 2;
    Box bar = {middle - 130, 42, 260, 9};
    char text[256];
    ui_picture(ui, PICTURE_BAND, (Box){middle - 185, 4, 370, 78}, UNTINTED);
    ui_text(ui, role_def(world, role)->name, (Vec2){middle, 27}, ALIGN_CENTRE,
            (TextStyle){18, PAPER, .bold = true});
    ui_picture(ui, PICTURE_BAR, bar, EMPTY_BAR);
    ui_picture_part(ui, PICTURE_BAR, bar,
                    color_mix((uint32_t)faction->color | 0xFF000000, PAPER, 0.15f),
                    role_health(world, role));
    snprintf(text, sizeof text, "%.80s · %s · %s", faction->name,
             TACTICS[world->vitals[role].tactic].name, ACTIONS[world->vitals[role].action].name);
    ui_text(ui, text, (Vec2){middle, 62}, ALIGN_CENTRE, (TextStyle){13, .color = GOLD});
}

static void draw_map(Hud *hud, Ui *ui, const Scene *scene) {
    Box ring = {ui->width - 166, 12, 148, 148};
    minimap_draw(&hud->minimap, ui, scene, hole_of(ring));
    ui_picture(ui, PICTURE_RING, ring, UNTINTED);
    const char *title = scene->world->scenario->title;
    if (title)
        ui_caption(ui, title, (Vec2){ring.x + ring.width / 2, ring.y + ring.height + 14},
                   (TextStyle){15, PAPER, .bold = true});
}

// At the edge of an oval round the middle of the window, while the goal lies beyond it.
static void draw_pointer(Ui *ui, const Scene *scene, const GoalDef *goal) {
    Vec2 there = tile_map_to_pixels(&scene->content->map, goals_whereabouts(scene->world, goal));
    Vec2 middle = {ui->width / 2, ui->height / 2};
    Vec2 off = vec_sub(vec_scale(camera_to_window(&scene->camera, there), 1 / ui->scale), middle);
    float beyond = vec_length((Vec2){off.x / (middle.x - 190), off.y / (middle.y - 110)});
    if (beyond < 1.15f) return;
    Vec2 at = vec_along(middle, off, 1 / beyond), direction = vec_direction((Vec2){0}, off);
    at = vec_along(at, direction, 5 * (float)sin(scene->seconds * 5));
    ui_picture_turned(ui, PICTURE_POINTER, (Box){at.x - 19, at.y - 19, 38, 38}, direction);
}

static void draw_goal(Hud *hud, Ui *ui, const Scene *scene, float seconds) {
    const GoalDef *goal = goals_current(scene->world);
    if (hud->goals_seen != scene->world->goals_met) hud->goal_age = 0;
    hud->goals_seen = scene->world->goals_met;
    hud->goal_age += seconds;
    if (!goal) return;
    TextStyle style = {16, .color = PAPER};
    float width = min_f(ui_text_width(ui, goal->text, style) * 1.2f + 70, ui->width);
    ui_picture(ui, PICTURE_STROKE, (Box){22, 18, width, 34}, UNTINTED);
    ui_picture(ui, PICTURE_SEAL, (Box){14, 18, 34, 34}, UNTINTED);
    ui_text(ui, "令", (Vec2){31, 35}, ALIGN_CENTRE, (TextStyle){22, PAPER, .bold = true});
    ui_text(ui, goal->text, (Vec2){58, 35}, ALIGN_LEFT, style);
    draw_pointer(ui, scene, goal);

    float shown = min_f(hud->goal_age, GOAL_BANNER_SECONDS - hud->goal_age) * 3;
    if (shown > 0 && !scene->insight && (hud->goals_seen > 0 || !scene->world->scenario->about))
        ui_caption(ui, goal->text, (Vec2){ui->width / 2, 128},
                   (TextStyle){25, color_faded(GOLD, shown), .bold = true});
}

static void draw_lesson(Ui *ui, const World *world) {
    const ScenarioDef *scenario = world->scenario;
    TextStyle style = {15, .color = PAPER};
    Box box = {14, 60, 340, 0};
    box.height = 62 + ui_paragraph_height(ui, scenario->about, box.width - 32, style);
    ui_card(ui, box);
    ui_paragraph(ui, scenario->about, (Vec2){box.x + 16, box.y + 16}, box.width - 32, ALIGN_LEFT,
                 style);
    Vec2 foot = {box.x + 16, box.y + box.height - 26};
    ui_text(ui, "R restarts · Tab reads minds", foot, ALIGN_LEFT, (TextStyle){13, .color = GOLD});
    if (scenario->time_limit_ticks == 0) return;
    char text[32];
    snprintf(text, sizeof text, "%d s",
             max_i(scenario->time_limit_ticks - world->tick, 0) / TICKS_A_SECOND);
    ui_text(ui, text, (Vec2){box.x + box.width - 16, foot.y}, ALIGN_RIGHT,
            (TextStyle){17, PAPER, .bold = true});
}

// The card moves to the other side, rather than cover the one that it tells of.
static void draw_mind(Hud *hud, Ui *ui, const Scene *scene) {
    Vec2 feet = tile_map_to_pixels(&scene->content->map, role_at(scene->world, scene->inspected));
    float x = camera_to_window(&scene->camera, feet).x / ui->scale, covered = MIND_CARD_WIDTH + 40;
    if (x > ui->width - covered) hud->card_on_left = !scene->world->scenario->sandbox;
    if (x < covered) hud->card_on_left = false;
    mind_card_draw(ui, scene, scene->inspected, hud->card_on_left);
}

void hud_draw(Hud *hud, Ui *ui, const Scene *scene, const char *hint, float seconds) {
    const World *world = scene->world;
    RoleId target = scene->pointed_at;
    if (world->leader != NOBODY) {
        draw_hero(hud, ui, world, seconds);
        if (target == NOBODY) target = world->pulses[world->leader].target;
    }
    draw_goal(hud, ui, scene, seconds);
    if (scene->inspected == NOBODY) hud->card_on_left = false;
    if (world->scenario->about && !world->scenario->sandbox && world->scenario->region == 0 &&
        !hud->card_on_left)
        draw_lesson(ui, world);
    if (scene->inspected != NOBODY) {
        draw_mind(hud, ui, scene);
    } else {
        draw_map(hud, ui, scene);
        if (target != NOBODY) draw_target(ui, world, target);
    }
    if (hint)
        ui_caption(ui, hint, (Vec2){ui->width / 2, ui->height - 122},
                   (TextStyle){17, .color = PAPER});
}

void hud_free(Hud *hud) {
    minimap_free(&hud->minimap);
    *hud = (Hud){0};
}
