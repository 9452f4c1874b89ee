#include "content/doubts.h"

#include "base/files.h"
#include "content/fields.h"
#include "content/origin.h"
#include "sim/combat/skill_effects.h"

#include <ctype.h>
#include <string.h>

enum { MOST_IDS_COMPARED = 200, SHORTEST_SLIP = 4 };

// An effect's row in effects.def names each key that it reads.
static bool effect_reads(Arena *arena, const EffectDef *effect, const char *key) {
    if (strcmp(key, "do") == 0 || strcmp(key, "look") == 0) return true;
    return strstr(EFFECTS[effect->kind].does,
                  arena_format(arena, "`%s`", strcmp(key, "power") == 0 ? "amount" : key));
}

static void doubt_effect(Loader *loader, const EffectDef *effect) {
    const char *name = EFFECTS[effect->kind].name;
    for (const Setting *setting = effect->head.settings; setting; setting = setting->earlier)
        if (!effect_reads(loader->arena, effect, setting->field->key))
            faults_warn(loader->faults, setting->place, "\"%s\" means nothing to \"%s\"",
                        setting->field->key, name);
    if (effect->amount == 0 && effect->power == 0 && effect_reads(loader->arena, effect, "amount"))
        faults_warn(loader->faults, effect->head.place,
                    "with no \"amount\", this \"%s\" does nothing", name);
}

static void doubt_rules(Faults *faults, const RuleDef *rules, int32_t count) {
    for (const RuleDef *rule = rules; rule < rules + count; rule++) {
        for (const Setting *setting = rule->head.settings; setting; setting = setting->earlier) {
            if (setting->field->kind != KIND_Range) continue;
            const RangeField *range = (const void *)((const char *)rule + setting->field->offset);
            bool is_share = range == &rule->health || range == &rule->target_health;
            if (!is_given(range->head.place)) continue;
            if (range->over >= range->up_to)
                faults_warn(faults, setting->place, "nothing is over %g and also up to %g",
                            (double)range->over, (double)range->up_to);
            else if (is_share && (range->over > 1 || (range->up_to > 1 && range->up_to <= 100)))
                faults_warn(faults, setting->place, "\"%s\" runs from 0 to 1: write 0.7 for 70%%",
                            setting->field->key);
        }
    }
}

static void doubt_role(Loader *loader, const Defs *defs, const RoleDef *role) {
    doubt_rules(loader->faults, role->rules.items, role->rules.count);
    doubt_rules(loader->faults, role->pattern.items, role->pattern.count);
    for (int32_t i = 0; i < role->skills.count; i++) {
        const SkillDef *skill = &defs->skills.items[role->skills.items[i]];
        if (skill->qi > role->qi)
            faults_warn(loader->faults, role->head.place,
                        "\"%s\" can never cast \"%s\", which costs %d qi of its %d", role->head.id,
                        skill->head.id, skill->qi, role->qi);
    }
    const char *path = role->sprite.path;
    if (!path || !path_ends_with(path, ".png")) return;
    const char *sheet = arena_format(loader->arena, "%s.json", path_stem(loader->arena, path));
    if (file_exists(path_beside(loader->arena, path, sheet)))
        faults_warn(loader->faults, role->sprite.place,
                    "this shows the whole image as one picture; did you mean \"%s\"?", sheet);
}

static bool is_of_a_mod(const DefHead *def) {
    return def->place.source->origin && def->place.source->origin->mod;
}

static bool has_a_name(const DefHead *def) {
    for (const Setting *setting = def->settings; setting; setting = setting->earlier)
        if (strcmp(setting->field->key, "name") == 0 || strcmp(setting->field->key, "title") == 0)
            return true;
    return false;
}

// A change to a stock definition, with its id misspelt, would make a new one in silence.
static void doubt_ids(Faults *faults, const Defs *defs, SchemaId section) {
    int32_t count = schema_count(defs, section), stock = 0, compared = 0;
    while (stock < count && !schema_def(defs, section, stock)->place.source->origin)
        stock++;
    for (int32_t i = stock; i < count && compared < MOST_IDS_COMPARED; i++) {
        const DefHead *def = schema_def(defs, section, i);
        size_t length = strlen(def->id);
        if (!is_of_a_mod(def) || has_a_name(def) || length < SHORTEST_SLIP ||
            isdigit((unsigned char)def->id[length - 1]))
            continue;
        compared++;
        Guess guess = {.typed = def->id};
        for (int32_t other = 0; other < stock; other++)
            guess_offer(&guess, schema_def(defs, section, other)->id);
        if (guess.best && guess.best_edits == 1)
            faults_warn(faults, def->place, "\"%s\" makes a new %s; did you mean to change \"%s\"?",
                        def->id, SCHEMAS[section].noun, guess.best);
    }
}

void doubts_raise(Loader *loader, const Defs *defs) {
    for (SchemaId section = 0; section < SECTION_COUNT; section++)
        if (section != SCHEMA_SOUND) doubt_ids(loader->faults, defs, section);
    for (int32_t i = 0; i < defs->roles.count; i++)
        if (!defs->roles.items[i].head.is_faulty) doubt_role(loader, defs, &defs->roles.items[i]);
    for (const SkillDef *skill = defs->skills.items;
         skill < defs->skills.items + defs->skills.count; skill++)
        for (int32_t i = 0; i < skill->effects.count && !skill->head.is_faulty; i++)
            doubt_effect(loader, &skill->effects.items[i]);
}
