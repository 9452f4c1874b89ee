#include "view/skill_icons.h"

#include "sim/combat/skill_effects.h"

#define RIM 0.08f // of an icon's width

static const char *const EFFECT_ICONS[EFFECT_COUNT] = {
    [EFFECT_missile] = "fireball",  [EFFECT_area] = "whirlwind",
    [EFFECT_dash] = "cloud_step",   [EFFECT_heal] = "healing_palm",
    [EFFECT_buff] = "iron_shirt",   [EFFECT_stun] = "pressure_point",
    [EFFECT_poison] = "venom_dart", [EFFECT_taunt] = "taunt",
    [EFFECT_meditate] = "meditate", [EFFECT_feign_death] = "feign_death",
};

static const char *stock_path(Ui *ui, const char *name) {
    return UI_FORMAT(ui, "%s/ui/skills/%s.png", ui->assets, name);
}

Picture skill_icons_load(Ui *ui, const SkillDef *skill, Faults *faults) {
    const char *name = "plain";
    for (int32_t i = 0; i < skill->effects.count; i++)
        if (EFFECT_ICONS[skill->effects.items[i].kind])
            name = EFFECT_ICONS[skill->effects.items[i].kind];
    return ui_load_picture(ui, skill->icon.path ? skill->icon.path : stock_path(ui, name),
                           skill->icon.place, faults);
}

void skill_icons_draw_stock(Ui *ui, const char *name, Box box) {
    Picture picture = ui_seek_picture(ui, stock_path(ui, name));
    if (picture != NO_PICTURE) ui_picture(ui, picture, box, UNTINTED);
}

void skill_icons_draw_status(Ui *ui, Status status, Box box) {
    static const char *const NAMES[STATUS_COUNT] = {
        [STATUS_STUNNED] = "pressure_point", [STATUS_POISONED] = "venom_dart",
        [STATUS_BUFFED] = "iron_shirt",      [STATUS_ENRAGED] = "fireball",
        [STATUS_TAUNTED] = "taunt",          [STATUS_FEIGNING] = "feign_death",
        [STATUS_MEDITATING] = "meditate"};
    skill_icons_draw_stock(ui, NAMES[status], box);
}

Box skill_icons_face(Box icon) {
    return box_inset(icon, icon.width * RIM, icon.width * RIM);
}

// NULL where the skill's own text must speak for it.
static const char *words_for(Ui *ui, const EffectDef *effect, const RoleDef *user) {
    double amount = skill_effects_amount(effect, user->damage);
    double seconds = (double)effect->ticks / TICKS_A_SECOND;
    switch (effect->kind) {
    case EFFECT_strike:
        return UI_FORMAT(ui, "%.0f damage", amount);
    case EFFECT_area:
        return UI_FORMAT(ui, "radius %.3g", (double)effect->radius);
    case EFFECT_heal:
        return UI_FORMAT(ui, "heals %.0f", amount);
    case EFFECT_buff:
        return UI_FORMAT(ui, "lasts %.3g s", seconds);
    case EFFECT_stun:
        return UI_FORMAT(ui, "stuns for %.3g s", seconds);
    case EFFECT_poison:
        return UI_FORMAT(ui, "%.0f poison a second for %.3g s", amount, seconds);
    case EFFECT_meditate:
        return UI_FORMAT(ui, "%d qi a second", effect->amount);
    default:
        return NULL;
    }
}

const char *skill_icons_summary(Ui *ui, const SkillDef *skill, const RoleDef *user) {
    const char *summary = "";
    for (int32_t i = 0; i < skill->effects.count; i++) {
        const char *words = words_for(ui, &skill->effects.items[i], user);
        if (words) summary = UI_FORMAT(ui, "%s%s%s", summary, summary[0] ? " · " : "", words);
    }
    return summary;
}
