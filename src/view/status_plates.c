#include "view/status_plates.h"

#include "sim/ai/actions.h"
#include "sim/ai/tactics.h"
#include "ui/widgets.h"
#include "view/skill_icons.h"

#define LAG_PACE 0.25f // shares a second
#define LOW_HEALTH 0.3f
#define BOSS_MET 11.0f  // tiles from the leader
#define BOSS_LEFT 16.0f // and where its bar goes again
#define CORNER 372.0f   // what the goal or the mind card may take of each side
#define STATUS_ICON 26.0f

static float lagging(Lag *lag, const World *world, RoleId role, float seconds) {
    float share = role_health(world, role);
    *lag = (Lag){role, lag->role == role ? max_f(share, lag->share - seconds * LAG_PACE) : share};
    return lag->share;
}

// Leftward from a spot. Returns the width that they took.
static float draw_statuses(Ui *ui, const World *world, RoleId role, Vec2 end) {
    float taken = 0;
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (!role_has(world, role, status)) continue;
        taken += STATUS_ICON;
        skill_icons_draw_status(
            ui, status, (Box){end.x - taken, end.y - STATUS_ICON / 2, STATUS_ICON, STATUS_ICON});
    }
    return taken;
}

static const char *in_few_digits(Ui *ui, int32_t value) {
    if (value < 10000) return UI_FORMAT(ui, "%d", value);
    return value < 1000000 ? UI_FORMAT(ui, "%dk", value / 1000)
                           : UI_FORMAT(ui, "%dM", value / 1000000);
}

static void draw_gauge(Ui *ui, Box bar, uint32_t color, int32_t value, int32_t full, float lag) {
    ui_bar(ui, bar, color, (float)value / (float)max_i(full, 1), lag);
    ui_label(ui, in_few_digits(ui, value), (Vec2){bar.x + bar.width + 6, box_middle(bar).y}, 46,
             ALIGN_LEFT, (TextStyle){15, .color = color_mix(color, PAPER, 0.7f)});
}

Box status_plates_standing(Portraits *portraits, Ui *ui, Standing standing, Vec2 corner,
                           bool mirrored) {
    Box face = {corner.x + (mirrored ? STANDING_WIDTH - 88 : 0), corner.y, 88, 88};
    Box plate = {corner.x + (mirrored ? 0 : 44), corner.y + 10, STANDING_WIDTH - 44, 76};
    bool has_qi = standing.qi != NONE;
    Box bar = {corner.x + (mirrored ? 26 : 104), plate.y + 33, 170, has_qi ? 16 : 22};
    ui_plate(ui, PLATE_TAG, plate);
    portraits_draw(portraits, ui, standing.def, standing.color, face);
    ui_label(ui, standing.def->name, (Vec2){bar.x + 1, plate.y + 19}, 206, ALIGN_LEFT,
             (TextStyle){19, PAPER, .bold = true});
    draw_gauge(ui, bar, HEALTH_RED, standing.hp, standing.def->hp, standing.lagging);
    if (has_qi)
        draw_gauge(ui, (Box){bar.x, bar.y + 19, bar.width, 12}, QI_BLUE, standing.qi,
                   standing.def->qi, 0);
    return face;
}

void status_plates_hero(StatusPlates *plates, Portraits *portraits, Ui *ui, const World *world,
                        float seconds) {
    RoleId hero = world->leader;
    const RoleDef *def = role_def(world, hero);
    Standing standing = {def, (uint32_t)faction_of(world, hero)->color, world->vitals[hero].hp,
                         def->skills.count > 0 ? role_qi(world, hero) : NONE,
                         lagging(&plates->hero, world, hero, seconds)};
    Box face = status_plates_standing(portraits, ui, standing,
                                      (Vec2){ui->left + 20, ui->height - 104}, false);
    int32_t beat = ui->is_calm ? 0 : world->tick / 5 % 4; // in few steps, since each is a texture
    if (role_health(world, hero) < LOW_HEALTH)
        ui_halo(ui, face, color_faded(HEALTH_RED, 1 - (float)beat / 5), 18);
    draw_statuses(ui, world, hero, (Vec2){ui->left + HERO_PLATE_END - 30, face.y - 4});
}

// How a plate at the top is set.
typedef struct {
    Box box;
    float bar_height;
    TextStyle name;
} Cut;

static void draw_foe(Portraits *portraits, Ui *ui, const World *world, Cut cut, Lag lag) {
    RoleId role = lag.role;
    Box box = cut.box, face = {box.x + 4, box.y - 1, box.height + 2, box.height + 2};
    float x = face.x + face.width + 16, end = box.x + box.width - 26, y = box_middle(box).y + 1;
    ui_plate(ui, PLATE_TAG, (Box){box.x + 24, box.y, box.width - 24, box.height});
    portraits_draw(portraits, ui, role_def(world, role), (uint32_t)faction_of(world, role)->color,
                   face);
    float name_y = y - (cut.bar_height + (float)cut.name.size) / 2 - 4;
    float taken = draw_statuses(ui, world, role, (Vec2){end, name_y - 3});
    ui_label(ui, role_def(world, role)->name, (Vec2){x, name_y}, end - x - taken, ALIGN_LEFT,
             cut.name);
    bool is_foe = world->leader == NOBODY || role_opposes_leader(world, role);
    ui_bar(ui, (Box){x, y - cut.bar_height / 2, end - x, cut.bar_height},
           is_foe ? HEALTH_RED : JADE, role_health(world, role), lag.share);
    ui_label(ui,
             UI_FORMAT(ui, "%s · %s · %s", faction_of(world, role)->name,
                       TACTICS[world->vitals[role].tactic].name,
                       ACTIONS[world->vitals[role].action].name),
             (Vec2){x, y + cut.bar_height / 2 + 10}, end - x, ALIGN_LEFT,
             (TextStyle){14, .color = DULL_PAPER});
}

static bool is_boss_within(const World *world, RoleId role, float range) {
    return role_def(world, role)->boss && role_is_in_play(world, role) &&
           role_opposes_leader(world, role) &&
           vec_within(role_at(world, role), role_at(world, world->leader), range);
}

// One that has been met keeps its bar while it stands near.
static RoleId find_boss(const StatusPlates *plates, const World *world) {
    if (plates->has_boss && is_boss_within(world, plates->boss.role, BOSS_LEFT))
        return plates->boss.role;
    for (int32_t i = 0; i < world->active.count && world->leader != NOBODY; i++) {
        RoleId role = world->active.items[i];
        if ((world->pulses[role].target != NOBODY || world->pulses[world->leader].target == role) &&
            is_boss_within(world, role, BOSS_MET))
            return role;
    }
    return NOBODY;
}

bool status_plates_foes(StatusPlates *plates, Portraits *portraits, Ui *ui, const World *world,
                        RoleId target, float seconds) {
    RoleId boss = find_boss(plates, world);
    float top = 12;
    plates->has_boss = boss != NOBODY;
    if (boss != NOBODY) {
        float width = min_f(ui->right - ui->left - 2 * CORNER, 640);
        Box box = {(ui->width - width) / 2, 16, width, 80};
        lagging(&plates->boss, world, boss, seconds);
        draw_foe(portraits, ui, world, (Cut){box, 20, {22, GOLD, .bold = true}}, plates->boss);
        ui_seal(ui, "魁", (Vec2){box.x + 76, box.y + 76}, 28);
        top = 114;
    }
    if (target != NOBODY && target != boss) {
        Box box = {ui->width / 2 - 178, top, 356, 66};
        lagging(&plates->target, world, target, seconds);
        draw_foe(portraits, ui, world, (Cut){box, 12, {17, PAPER, .bold = true}}, plates->target);
    }
    return boss != NOBODY || target != NOBODY;
}
