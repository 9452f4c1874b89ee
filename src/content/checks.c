#include "content/checks.h"

#include "content/colors.h"
#include "sim/combat/skill_effects.h"

enum { MOST_EFFECTS = 16 };

static void complete_role(Faults *faults, const Defs *defs, RoleDef *role) {
    if (!role->name) role->name = role->head.id;
    if (role->head.is_faulty) return;
    if (!role->sprite.path) role->sprite = defs->professions.items[role->profession].sprite;
    if (role->skills.count > MOST_SKILLS)
        faults_error(faults, role->head.place, "\"%s\" has %d skills, past the limit of %d",
                     role->head.id, role->skills.count, MOST_SKILLS);
    for (int32_t i = 0; i < role->rules.count; i++) {
        const RuleDef *rule = &role->rules.items[i];
        if (rule->choose.count == 0 || rule->move.count > 0)
            faults_error(faults, rule->head.place,
                         "a rule in \"rules\" needs \"choose\", and no \"move\"");
        for (int32_t j = 0; j < rule->choose.count; j++) {
            Weight weight = rule->choose.items[j];
            if (weight.choice >= 0 && !role_knows(role, weight.choice))
                faults_error(faults, weight.place, "\"%s\" is not among the \"skills\" of \"%s\"",
                             defs->skills.items[weight.choice].head.id, role->head.id);
        }
    }
    for (int32_t i = 0; i < role->pattern.count; i++)
        if (role->pattern.items[i].move.count == 0 || role->pattern.items[i].choose.count > 0)
            faults_error(faults, role->pattern.items[i].head.place,
                         "a rule in \"pattern\" needs \"move\", and no \"choose\"");
}

static void complete_faction(Faults *faults, FactionDef *faction, int32_t number) {
    if (!faction->name) faction->name = faction->head.id;
    if (faction->color == NONE)
        faction->color = (int32_t)(color_for_faction(faction->head.id, number) & 0xFFFFFF);
    for (int32_t i = 0; i < faction->hostile.count; i++)
        if (faction->hostile.items[i] == number)
            faults_error(faults, faction->head.place,
                         "\"%s\" lists itself as hostile, but a faction's members are allies",
                         faction->head.id);
}

static void complete_skill(Faults *faults, SkillDef *skill) {
    if (!skill->name) skill->name = skill->head.id;
    if (skill->head.is_faulty) return;
    const EffectsField *effects = &skill->effects;
    if (effects->count == 0 || effects->count > MOST_EFFECTS)
        faults_error(faults, skill->head.place, "a skill needs 1 to %d effects", MOST_EFFECTS);
    bool spreads = false;
    for (int32_t i = 0; i < effects->count; i++) {
        const EffectDef *effect = &effects->items[i];
        bool leads_on = effect->kind == EFFECT_area || effect->kind == EFFECT_missile;
        if (leads_on && i == effects->count - 1)
            faults_error(faults, effect->head.place,
                         "\"%s\" carries the effects after it, but there are none",
                         EFFECTS[effect->kind].name);
        if (spreads && (effect->kind == EFFECT_area || effect->kind == EFFECT_dash))
            faults_error(faults, effect->head.place,
                         "\"%s\" can't follow \"area\": it would happen once for each one caught",
                         EFFECTS[effect->kind].name);
        if (EFFECTS[effect->kind].flags & EFFECT_HARMS && skill->aim != AIM_FOE && !spreads)
            faults_error(
                faults, effect->head.place,
                "\"%s\" needs a victim: aim the skill at a foe, or put an \"area\" before it",
                EFFECTS[effect->kind].name);
        spreads |= effect->kind == EFFECT_area;
    }
}

void checks_complete(Loader *loader, Defs *defs) {
    for (int32_t i = 0; i < defs->roles.count; i++)
        complete_role(loader->faults, defs, &defs->roles.items[i]);
    for (int32_t i = 0; i < defs->factions.count; i++)
        complete_faction(loader->faults, &defs->factions.items[i], i);
    for (int32_t i = 0; i < defs->skills.count; i++)
        complete_skill(loader->faults, &defs->skills.items[i]);
}
