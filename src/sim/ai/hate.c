#include "sim/ai/hate.h"

#include "sim/ai/senses.h"
#include "sim/ai/tactics.h"
#include "sim/combat/statuses.h"

#include <stdlib.h>

enum { LONGEST_STREAK = 8 }; // after this, repetition adds no more than it did last time

#define TELLING_LEVEL_GAP 5.0f // this gap draws three quarters of the level's weight

const char *const HATE_FACTOR_NAMES[HATE_FACTORS] = {
    [HATE_DAMAGE] = "damage",      [HATE_HEALING] = "healing", [HATE_KIN] = "slain kin",
    [HATE_REPETITION] = "repeats", [HATE_TIME] = "time",       [HATE_TAUNT] = "taunt",
    [HATE_DISTANCE] = "distance",  [HATE_LEVEL] = "level",     [HATE_WEAKNESS] = "wounds",
    [HATE_STANCE] = "stance",
};

static inline float stance_hate(const World *world, const RoleDef *def, RoleId foe) {
    if (role_has(world, foe, STATUS_MEDITATING)) return def->hate_meditating;
    if (world->bodies[foe].gait != GAIT_WALKING) return 0;
    return role_speed(world, foe) >= def->running_speed ? def->hate_running : def->hate_walking;
}

static inline Hate weigh(const World *world, RoleId self, RoleId foe, const Grudge *grudge) {
    static const Grudge NO_GRUDGE = {0};
    const RoleDef *def = role_def(world, self);
    float distance = vec_distance(role_at(world, self), role_at(world, foe));
    float gap = (float)(def->level - role_def(world, foe)->level);
    Hate hate;
    float *factors = hate.factors;
    factors[HATE_DISTANCE] =
        def->hate_distance * def->hate_half_distance / (def->hate_half_distance + distance);
    factors[HATE_LEVEL] = def->hate_level * (1 + gap / (fabsf(gap) + TELLING_LEVEL_GAP)) / 2;
    factors[HATE_WEAKNESS] = def->hate_weakness * (1 - role_health(world, foe));
    factors[HATE_STANCE] = stance_hate(world, def, foe);
    float old = 0;
    for (int32_t i = 0; i < GRUDGE_FACTORS; i++)
        old += factors[i] = (grudge ? grudge : &NO_GRUDGE)->factors[i];
    hate.total = (factors[HATE_DISTANCE] + factors[HATE_LEVEL]) +
                 (factors[HATE_WEAKNESS] + factors[HATE_STANCE]) + old;
    return hate;
}

Hate hate_score(const World *world, RoleId self, RoleId foe, const Grudge *grudge) {
    return weigh(world, self, foe, grudge);
}

// The parts need not be stored, which is much quicker.
float hate_total(const World *world, RoleId self, RoleId foe, const Grudge *grudge) {
    return weigh(world, self, foe, grudge).total;
}

const Grudge *hate_find(const World *world, RoleId self, RoleId foe) {
    const HateTable *table = &world->hate_tables[self];
    if (!(table->sieve[foe >> 6 & 1] >> (foe & 63) & 1)) return NULL;
    for (int32_t i = 0; i < table->count; i++)
        if (table->items[i].foe == foe) return &table->items[i];
    return NULL;
}

static float total_hate(const World *world, RoleId self, RoleId foe) {
    return hate_total(world, self, foe, hate_find(world, self, foe));
}

bool hate_prefers(const World *world, RoleId self, RoleId challenger, RoleId target) {
    const RoleDef *def = role_def(world, self);
    bool near = senses_within(world, self, challenger, def->melee_range);
    return total_hate(world, self, challenger) >
           total_hate(world, self, target) *
               (1 + (near ? def->hate_margin_near : def->hate_margin_far));
}

static void add_to_sieve(HateTable *table, RoleId foe) {
    table->sieve[foe >> 6 & 1] |= (uint64_t)1 << (foe & 63);
}

// The foe's row, made if need be.
static Grudge *grudge_against(World *world, RoleId self, RoleId foe) {
    Grudge *grudge = (Grudge *)hate_find(world, self, foe);
    if (!grudge) {
        HateTable *table = &world->hate_tables[self];
        ARRAY_PUSH(table, (Grudge){.foe = foe, .contact = LONG_AGO});
        add_to_sieve(table, foe);
        grudge = &table->items[table->count - 1];
    }
    return grudge;
}

// To the top of the table and past the wider margin, whoever else comes close.
static void lift_taunter(const World *world, RoleId self, Grudge *taunter) {
    const RoleDef *def = role_def(world, self);
    float top = 0;
    for (int32_t row = 0; row < world->hate_tables[self].count; row++) {
        const Grudge *grudge = &world->hate_tables[self].items[row];
        float old = 0;
        for (int32_t i = 0; i < GRUDGE_FACTORS; i++)
            old += grudge->factors[i];
        if (grudge != taunter && hate_is_live(world, grudge)) top = max_f(top, old);
    }
    top += def->hate_distance + def->hate_level;
    float lifted = top * (1 + def->hate_margin_far) + def->hate_taunt;
    taunter->factors[HATE_TAUNT] +=
        max_f(lifted - hate_total(world, self, taunter->foe, taunter), 0);
}

void hate_on_blow(World *world, Blow blow) {
    const RoleDef *def = role_def(world, blow.to);
    const SkillDef *skill = skill_def(world, blow.skill);
    Grudge *grudge = grudge_against(world, blow.to, blow.from);
    grudge->contact = world->tick;
    float wrong = def->hate_damage * (float)blow.damage;
    grudge->factors[HATE_DAMAGE] += wrong;
    if (blow.lingers) return;
    grudge->streak = grudge->provocation == blow.skill ? grudge->streak + 1 : 1;
    grudge->provocation = blow.skill;
    grudge->factors[HATE_REPETITION] +=
        wrong * def->hate_repetition * (float)min_i(grudge->streak - 1, LONGEST_STREAK);
    if (skill && skill->enrages_after > 0 && grudge->streak % skill->enrages_after == 0) {
        grudge->factors[HATE_REPETITION] += wrong * def->hate_enrage;
        statuses_give(world, blow.to, STATUS_ENRAGED, def->rage_ticks);
        world_emit(world, EVENT_ENRAGE, blow.to, blow.from, "the same trick once too often")
            ->skill = skill;
    }
    if (blow.taunts) lift_taunter(world, blow.to, grudge);
}

// Only a role that goes by hate takes note of what it merely sees.
static bool witnesses(const World *world, RoleId self, RoleId other) {
    return TACTICS[world->vitals[self].tactic].flags & TACTIC_GOES_BY_HATE &&
           self != world->leader && role_is_alive(world, self) && !world->pulses[self].asleep &&
           senses_reach(world, self, other, role_def(world, self)->sight_range);
}

void hate_on_heal(World *world, RoleId healer, RoleId healed, int32_t amount) {
    const uint8_t *enemies = role_enemies(world, healed);
    CrowdScan scan;
    senses_scan_for_foes(&scan, world, healed, world->longest_sight);
    for (const Body *body; (body = crowd_next_of(&scan, enemies));)
        if (witnesses(world, body->id, healed))
            grudge_against(world, body->id, healer)->factors[HATE_HEALING] +=
                role_def(world, body->id)->hate_healing * (float)amount;
}

void hate_on_death(World *world, RoleId dead, RoleId killer) {
    free(world->hate_tables[dead].items);
    world->hate_tables[dead] = (HateTable){0};
    if (killer == NOBODY || !role_is_in_play(world, killer)) return;
    CrowdScan scan;
    senses_scan(&scan, world, dead, world->longest_sight);
    for (const Body *body; (body = crowd_next(&scan));)
        if (body->faction == world->bodies[dead].faction && witnesses(world, body->id, dead))
            grudge_against(world, body->id, killer)->factors[HATE_KIN] +=
                role_def(world, body->id)->hate_kin;
}

void hate_on_interval(World *world, RoleId self, bool looks_round) {
    HateTable *table = &world->hate_tables[self];
    bool looks = TACTICS[world->vitals[self].tactic].flags & TACTIC_GOES_BY_HATE;
    table->sieve[0] = table->sieve[1] = 0;
    for (int32_t i = table->count - 1; i >= 0; i--) {
        Grudge *grudge = &table->items[i];
        add_to_sieve(table, grudge->foe);
        float old = 0; // all but a taunt, which must not lapse
        for (int32_t factor = 0; factor <= HATE_TIME; factor++)
            old += grudge->factors[factor];
        grudge->factors[HATE_TIME] -= old * role_def(world, self)->hate_fade;
        if (!hate_is_live(world, grudge))
            *grudge = table->items[--table->count];
        else if (looks && (looks_round || grudge->foe == world->pulses[self].target) &&
                 senses_notice(world, self, grudge->foe))
            grudge->contact = world->tick;
    }
}

void hate_wipe_the_hidden(World *world) {
    for (HateTable *table = world->hate_tables; table < world->hate_tables + world->role_count;
         table++)
        for (int32_t i = table->count - 1; i >= 0; i--)
            if (role_has(world, table->items[i].foe, STATUS_FEIGNING))
                table->items[i] = table->items[--table->count];
}
