#include "sim/combat/danger.h"

#include "sim/ai/senses.h"
#include "sim/combat/skill_effects.h"

#define HEAVY_STRIKE 2 // times a plain blow

static Danger before(const World *world, RoleId role, float range) {
    const RoleDef *def = role_def(world, role);
    return (Danger){role_at(world, role),
                    range + def->lunge_range + (def->size - SMALLEST_BODY) / 2, false};
}

bool danger_of(const World *world, RoleId role, Danger *danger) {
    const Swing *swing = &world->swings[role];
    const RoleDef *def = role_def(world, role);
    const SkillDef *skill = skill_def(world, swing->skill);
    if (!swing->pending || role == world->leader) return false;
    if (!skill) {
        *danger = before(world, role, senses_attack_range(def));
        return def->boss && def->missile_speed == 0;
    }
    const EffectDef *first = skill->effects.items;
    if (first->kind == EFFECT_area) {
        Vec2 at = swing->recipient == NOBODY ? swing->spot : role_at(world, swing->recipient);
        *danger = (Danger){at, first->radius, true};
        return skill_effects_rest_harms(skill, first);
    }
    *danger = before(world, role, skill->range);
    return first->kind == EFFECT_strike && (def->boss || skill_effects_amount(first, def->damage) >=
                                                             HEAVY_STRIKE * (double)def->damage);
}
