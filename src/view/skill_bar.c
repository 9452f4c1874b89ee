#include "view/skill_bar.h"

#include "ui/widgets.h"
#include "view/skill_icons.h"
#include "view/status_plates.h"

#define ICON 54.0f
#define PITCH 59.0f
#define RAIL_END 22.0f
#define TOOLTIP_WIDTH 320.0f
#define DRAINED 0xFF68709Cu // the tint of one that costs more qi than there is

enum { FLASH_TICKS = 12 };

bool skill_bar_open(SkillBar *bar, Ui *ui, const World *world, Faults *faults) {
    *bar = (SkillBar){0};
    if (world->leader == NOBODY) return true;
    const SkillsField *skills = &role_def(world, world->leader)->skills;
    for (; bar->count < skills->count; bar->count++) {
        bar->icons[bar->count] =
            skill_icons_load(ui, skill_def(world, skills->items[bar->count]), faults);
        if (bar->icons[bar->count] == NO_PICTURE) return false;
    }
    return true;
}

typedef struct {
    const char *name, *terms, *summary, *text;
} Tooltip;

static void draw_tooltip(Ui *ui, Box icon, Tooltip tip) {
    TextStyle style = {16, .color = PAPER}, summary = {15, .color = GOLD};
    Vec2 room = {TOOLTIP_WIDTH - 36, 160};
    float above = ui_paragraph_size(ui, tip.summary, room, summary).y;
    float height = 86 + above + ui_paragraph_size(ui, tip.text, room, style).y;
    Box box = {min_f(box_middle(icon).x - TOOLTIP_WIDTH / 2, ui->width - TOOLTIP_WIDTH - 8),
               icon.y - height - 16, TOOLTIP_WIDTH, height};
    float x = box.x + 18;
    ui_plate(ui, PLATE_CARD, box);
    ui_label(ui, tip.name, (Vec2){x, box.y + 26}, room.x, ALIGN_LEFT,
             (TextStyle){20, PAPER, .bold = true});
    ui_label(ui, tip.terms, (Vec2){x, box.y + 48}, room.x, ALIGN_LEFT,
             (TextStyle){15, .color = SKY});
    ui_rule(ui, (Vec2){box_middle(box).x, box.y + 64}, room.x, GOLD);
    ui_paragraph(ui, tip.summary, (Box){x, box.y + 71, room.x, room.y}, ALIGN_LEFT, summary);
    ui_paragraph(ui, tip.text, (Box){x, box.y + 72 + above, room.x, room.y}, ALIGN_LEFT, style);
}

static Tooltip tooltip_of(Ui *ui, const World *world, const SkillDef *skill) {
    const char *reach =
        skill->aim == AIM_SELF ? "" : UI_FORMAT(ui, " · range %.3g", (double)skill->range);
    return (Tooltip){skill->name,
                     UI_FORMAT(ui, "%d qi · every %.3g s%s", skill->qi,
                               (double)skill->cooldown_ticks / TICKS_A_SECOND, reach),
                     skill_icons_summary(ui, skill, role_def(world, world->leader)),
                     skill->text ? skill->text : ""};
}

static const SkillDef *skill_in(const World *world, int32_t slot) {
    return skill_def(world, role_def(world, world->leader)->skills.items[slot]);
}

// A hand sweeps round it while it recovers, and it flares once it is ready.
static void draw_skill(Ui *ui, const World *world, int32_t slot, Picture icon, Box box) {
    const SkillDef *skill = skill_in(world, slot);
    int32_t ready_at = world->arts[world->leader].ready[slot], wait = ready_at - world->tick;
    bool affords = role_qi(world, world->leader) >= skill->qi;
    ui_picture(ui, icon, box, affords ? UNTINTED : DRAINED);
    if (wait > 0) {
        int32_t seconds = (wait + TICKS_A_SECOND - 1) / TICKS_A_SECOND;
        ui_dial(ui, skill_icons_face(box), (float)wait / (float)max_i(skill->cooldown_ticks, 1));
        ui_label(ui, UI_FORMAT(ui, "%d", seconds), box_middle(box), ICON - 10, ALIGN_CENTRE,
                 (TextStyle){22, PAPER, true, true});
    } else if (!affords) {
        ui_text(ui, "qi", box_middle(box), ALIGN_CENTRE, (TextStyle){20, SKY, true, true});
    } else if (ready_at > 0 && -wait < FLASH_TICKS) {
        float age = (float)-wait / FLASH_TICKS;
        ui_halo(ui, skill_icons_face(box), color_faded(0xFFFFF0B8u, 1 - age * age), 12 + 12 * age);
    }
}

Button skill_bar_draw(const SkillBar *bar, Ui *ui, const World *world, bool insight) {
    float width = PITCH * (float)bar->count + ICON;
    Box box = {max_f((ui->width - width) / 2, ui->left + HERO_PLATE_END + RAIL_END + 12),
               ui->height - ICON - 31, ICON, ICON};
    Box rail = {box.x - RAIL_END, ui->height - 50, width + 2 * RAIL_END, 41}, pointed_box = {0};
    ui_plate(ui, PLATE_TAG, rail);
    ui_claim(ui, rail);
    int32_t pointed = NONE;
    for (int32_t slot = 0; slot <= bar->count; slot++, box.x += PITCH) {
        bool is_insight = slot == bar->count;
        Box cell = {box.x, box.y, ICON, ICON + 20};
        ui_claim(ui, cell);
        if (ui_is_pointed_at(ui, cell)) {
            pointed = slot;
            pointed_box = box;
        }
        if (is_insight)
            skill_icons_draw_stock(ui, "insight", box);
        else
            draw_skill(ui, world, slot, bar->icons[slot], box);
        if (pointed == slot || (is_insight && insight))
            ui_halo(ui, skill_icons_face(box), is_insight && insight ? SKY : GOLD, 11);
        ui_text(ui, is_insight ? "Tab" : UI_FORMAT(ui, "%d", slot + 1),
                (Vec2){box_middle(box).x, box.y + ICON + 8}, ALIGN_CENTRE,
                (TextStyle){14, .color = pointed == slot ? GOLD : PAPER});
    }
    if (pointed == NONE) return BUTTON_COUNT;
    draw_tooltip(ui, pointed_box,
                 pointed < bar->count
                     ? tooltip_of(ui, world, skill_in(world, pointed))
                     : (Tooltip){"Insight", insight ? "On" : "Off", "",
                                 "Slows time and shows every mind. Point at a fighter to read its "
                                 "own."});
    if (!ui->input->pressed[BUTTON_POINTER]) return BUTTON_COUNT;
    ui->heard |= UI_HEARD_CONFIRM;
    return pointed < bar->count ? (Button)(BUTTON_SKILL + pointed) : BUTTON_INSIGHT;
}
