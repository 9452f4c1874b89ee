// The effects that skills are made of. To add one, add a row to effects.def and its functions to
// skill_effects.c.
#pragma once

#include "sim/world.h"

typedef enum {
#define EFFECT(name, function, worth, flags, does) EFFECT_##name,
#include "sim/combat/effects.def"
#undef EFFECT
    EFFECT_COUNT
} EffectKind;

enum {
    EFFECT_HARMS = 1
}; // it needs a victim who is no ally; what helps goes to an ally, or else the caster

struct Casting;

typedef struct {
    const char *name;
    bool (*apply)(struct Casting *casting); // false if the rest must wait
    bool (*is_worthwhile)(const struct Casting *casting);
    uint32_t flags;
    const char *does;
} Effect;

extern const Effect EFFECTS[EFFECT_COUNT];

// Carries every impact of this tick through its effects. What harms becomes a blow.
void skill_effects_apply(World *world);

// Whether a sensible caster would spend the skill on this one now.
bool skill_effects_are_worthwhile(const World *world, RoleId self, RoleId recipient,
                                  const SkillDef *skill);

// Whether any effect after this one harms.
bool skill_effects_rest_harms(const SkillDef *skill, const EffectDef *effect);

// An effect's hit points, for a caster whose plain blow does `damage`.
static inline double skill_effects_amount(const EffectDef *effect, int32_t damage) {
    return effect->amount + (double)effect->power * damage;
}
