#include "view/hud.h"

#include "sim/story/goals.h"
#include "ui/widgets.h"
#include "view/mind_card.h"

#define MAP_SIZE 140.0f

static void draw_map(Hud *hud, Ui *ui, const Scene *scene) {
    Box box = {ui->right - MAP_SIZE - 32, 20, MAP_SIZE, MAP_SIZE};
    minimap_draw(&hud->minimap, ui, scene, box);
    const char *title = scene->world->scenario->title;
    if (title)
        ui_caption(ui, title, (Vec2){box_middle(box).x, box.y + MAP_SIZE + 16}, 196,
                   (TextStyle){16, .color = PAPER});
}

// At the edge of an oval round the middle of the window, while the goal lies beyond it.
static void draw_pointer(Ui *ui, const Scene *scene, const GoalDef *goal) {
    Vec2 there = tile_map_to_pixels(&scene->content->map, goals_whereabouts(scene->world, goal));
    Vec2 middle = {ui->width / 2, ui->height / 2};
    Vec2 off = vec_sub(vec_scale(camera_to_window(&scene->camera, there), 1 / ui->scale), middle);
    float beyond =
        vec_length((Vec2){off.x / (middle.x - ui->left - 230), off.y / (middle.y - 160)});
    if (beyond < 1.3f) return;
    Vec2 at = vec_along(middle, off, 1 / beyond), direction = vec_direction((Vec2){0}, off);
    at = vec_along(at, direction, 5 * (float)sin(scene->seconds * 5));
    ui_picture_turned(ui, PICTURE_POINTER, box_about(at, 38, 38), direction);
}

// The card moves to the other side, rather than cover the one that it tells of.
static void place_card(Hud *hud, const Ui *ui, const Scene *scene) {
    Vec2 feet = tile_map_to_pixels(&scene->content->map, role_at(scene->world, scene->inspected));
    float x = camera_to_window(&scene->camera, feet).x / ui->scale, covered = MIND_CARD_WIDTH + 40;
    if (x > ui->right - covered) hud->card_on_left = !scene->world->scenario->sandbox;
    if (x < ui->left + covered) hud->card_on_left = false;
}

void hud_draw(Hud *hud, Ui *ui, const Scene *scene, const char *hint, float seconds) {
    const World *world = scene->world;
    bool reads_a_mind = scene->inspected != NOBODY;
    hud->card_on_left &= reads_a_mind;
    if (reads_a_mind) place_card(hud, ui, scene);
    story_slips_pass(&hud->slips, world, seconds);

    if (goals_current(world)) draw_pointer(ui, scene, goals_current(world));
    RoleId target = scene->pointed_at;
    if (world->leader != NOBODY) {
        status_plates_hero(&hud->plates, &hud->portraits, ui, world, seconds);
        if (target == NOBODY) target = world->pulses[world->leader].target;
    }
    if (!status_plates_foes(&hud->plates, &hud->portraits, ui, world,
                            reads_a_mind ? NOBODY : target, seconds))
        story_slips_arrival(&hud->slips, ui, world);
    if (!world->scenario->sandbox && !hud->card_on_left)
        story_slips_draw(&hud->slips, &hud->portraits, ui, world);
    if (reads_a_mind)
        mind_card_draw(ui, &hud->portraits, scene, scene->inspected, hud->card_on_left);
    else
        draw_map(hud, ui, scene);
    float room = ui->right - ui->left - 2 * (reads_a_mind ? MIND_CARD_WIDTH + 16 : 0);
    if (hint)
        ui_caption(ui, hint, (Vec2){ui->width / 2, ui->height - 118}, room,
                   (TextStyle){16, .color = PAPER});
}

void hud_free(Hud *hud) {
    portraits_free(&hud->portraits);
    *hud = (Hud){0};
}
