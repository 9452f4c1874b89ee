#include "view/skill_bar.h"

#include "ui/widgets.h"

#include <stdio.h>

#define ICON 52.0f
#define PITCH 58.0f
#define LEFTMOST 384.0f // clear of the hero's plate
#define UNREADY 0xFF585468u

bool skill_bar_open(SkillBar *bar, Ui *ui, const World *world, Faults *faults) {
    *bar = (SkillBar){0};
    if (world->leader == NOBODY) return true;
    const SkillsField *skills = &role_def(world, world->leader)->skills;
    for (; bar->count < skills->count; bar->count++) {
        FileField icon = skill_def(world, skills->items[bar->count])->icon;
        bar->icons[bar->count] = ui_load_picture(ui, icon.path, icon.place, faults);
        if (bar->icons[bar->count] < 0) return false;
    }
    return true;
}

static void draw_tooltip(Ui *ui, Box icon, const char *name, const char *terms, const char *text) {
    TextStyle style = {14, .color = PAPER};
    float height = 70 + ui_paragraph_height(ui, text, 258, style);
    Box box = {icon.x + ICON / 2 - 145, icon.y - height - 8, 290, height};
    ui_card(ui, box);
    ui_text(ui, name, (Vec2){box.x + 16, box.y + 24}, ALIGN_LEFT,
            (TextStyle){17, GOLD, .bold = true});
    ui_text(ui, terms, (Vec2){box.x + 16, box.y + 44}, ALIGN_LEFT, (TextStyle){13, .color = SKY});
    ui_paragraph(ui, text, (Vec2){box.x + 16, box.y + 56}, 258, ALIGN_LEFT, style);
}

// True if the pointer is on it.
static bool draw_slot(Ui *ui, Picture icon, Box box, const char *key, float lit_share) {
    ui_claim(ui, box);
    if (lit_share < 1) ui_picture(ui, icon, box, UNREADY);
    ui_picture_rising(ui, icon, box, lit_share);
    ui_text(ui, key, (Vec2){box.x + ICON / 2, box.y + ICON + 9}, ALIGN_CENTRE,
            (TextStyle){14, PAPER, .bold = true});
    return ui_is_pointed_at(ui, box);
}

Button skill_bar_draw(const SkillBar *bar, Ui *ui, const World *world, bool insight) {
    float width = PITCH * (float)(bar->count + 1);
    Box box = {max_f((ui->width - width) / 2, LEFTMOST), ui->height - ICON - 24, ICON, ICON};
    ui_picture(ui, PICTURE_BAND, (Box){box.x - 30, box.y + ICON - 4, width + 54, 26}, UNTINTED);
    Button pointed = BUTTON_COUNT;
    for (int32_t slot = 0; slot < bar->count; slot++, box.x += PITCH) {
        const SkillDef *skill =
            skill_def(world, role_def(world, world->leader)->skills.items[slot]);
        float waiting = (float)(world->arts[world->leader].ready[slot] - world->tick) /
                        (float)max_i(skill->cooldown_ticks, 1);
        char text[64] = {(char)('1' + slot)};
        if (!draw_slot(ui, bar->icons[slot], box, text,
                       role_qi(world, world->leader) < skill->qi ? 0 : 1 - waiting))
            continue;
        pointed = (Button)(BUTTON_SKILL + slot);
        snprintf(text, sizeof text, "%d qi · every %.3g s", skill->qi,
                 (double)skill->cooldown_ticks / TICKS_A_SECOND);
        draw_tooltip(ui, box, skill->name, text, skill->text ? skill->text : "");
    }
    if (draw_slot(ui, PICTURE_INSIGHT, box, "Tab", 1)) {
        pointed = BUTTON_INSIGHT;
        draw_tooltip(ui, box, "Insight", insight ? "on" : "off",
                     "Slows time and shows every mind. Point at a fighter to read its own.");
    }
    return ui->input->pressed[BUTTON_POINTER] ? pointed : BUTTON_COUNT;
}
