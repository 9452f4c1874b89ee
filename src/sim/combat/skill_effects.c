#include "sim/combat/skill_effects.h"

#include "sim/ai/mind.h"
#include "sim/ai/senses.h"
#include "sim/combat/blows.h"
#include "sim/combat/missiles.h"
#include "sim/combat/statuses.h"
#include "sim/nav/walk.h"

typedef struct Casting {
    World *world;
    const SkillDef *skill;
    const EffectDef *effect;
    Impact impact;  // its `next_effect` is the one after this
    RoleId subject; // whom this effect comes upon
    Blow blow;      // all the harm so far; `from` is NOBODY while there is none
} Casting;

static int32_t amount_of(const Casting *casting) {
    double amount = skill_effects_amount(casting->effect,
                                         role_def(casting->world, casting->impact.from)->damage);
    return amount < MOST_DAMAGE ? (int32_t)(amount + 0.5) : MOST_DAMAGE;
}

static bool do_strike(Casting *casting) {
    casting->blow.damage = min_i(casting->blow.damage + amount_of(casting), MOST_DAMAGE);
    return true;
}

static bool do_missile(Casting *casting) {
    missiles_launch(casting->world, casting->impact, casting->effect->speed);
    return false;
}

bool skill_effects_rest_harms(const SkillDef *skill, const EffectDef *effect) {
    while (++effect < skill->effects.items + skill->effects.count)
        if (EFFECTS[effect->kind].flags & EFFECT_HARMS) return true;
    return false;
}

static bool is_caught(const Casting *casting, const Body *body, bool harms) {
    const World *world = casting->world;
    RoleId caster = casting->impact.from;
    return (harms ? roles_are_hostile(world, caster, body->id)
                  : roles_are_allies(world, caster, body->id)) &&
           role_is_alive(world, body->id) &&
           vec_within(body->at, casting->impact.at,
                      casting->effect->radius + (role_size(world, body->id) - SMALLEST_BODY) / 2 +
                          RANGE_TOLERANCE) &&
           senses_line_is_open(world, casting->impact.at, body->at);
}

static bool do_area(Casting *casting) {
    World *world = casting->world;
    bool harms = skill_effects_rest_harms(casting->skill, casting->effect);
    Impact each = casting->impact;
    CrowdScan scan;
    crowd_scan(&scan, &world->crowd, each.at, casting->effect->radius + world->widest);
    for (const Body *body; (body = crowd_next(&scan));) {
        each.to = body->id;
        each.at = body->at;
        if (is_caught(casting, body, harms)) ARRAY_PUSH(&world->impacts, each);
    }
    return false;
}

static bool do_dash(Casting *casting) {
    missiles_dash(casting->world, casting->impact, casting->effect->speed);
    return false;
}

static bool do_heal(Casting *casting) {
    blows_heal(casting->world, casting->impact.from, casting->subject, amount_of(casting),
               casting->impact.skill, NULL);
    return true;
}

static bool do_buff(Casting *casting) {
    Arts *arts = &casting->world->arts[casting->subject];
    arts->buff_skill = casting->impact.skill;
    arts->buff_effect = casting->impact.next_effect - 1;
    statuses_give(casting->world, casting->subject, STATUS_BUFFED, casting->effect->ticks);
    return true;
}

static bool do_stun(Casting *casting) {
    statuses_give(casting->world, casting->subject, STATUS_STUNNED, casting->effect->ticks);
    blows_cancel_swing(casting->world, casting->subject);
    walk_stop(casting->world, casting->subject, GAIT_FIGHTING);
    return true;
}

static bool do_poison(Casting *casting) {
    Arts *arts = &casting->world->arts[casting->subject];
    arts->poisoner = casting->impact.from;
    arts->poison_skill = casting->impact.skill;
    arts->poison_damage = amount_of(casting);
    statuses_give(casting->world, casting->subject, STATUS_POISONED, casting->effect->ticks);
    return true;
}

static bool do_taunt(Casting *casting) {
    casting->blow.taunts = true;
    return true;
}

// The player gets up when they choose.
static void settle_down(const Casting *casting, Status status, int32_t ticks) {
    World *world = casting->world;
    RoleId caster = casting->impact.from;
    mind_set_target(world, caster, NOBODY, STATUS_NAMES[status]);
    walk_stop(world, caster, GAIT_FIGHTING);
    world->minds[caster].errand = ERRAND_NONE;
    statuses_give(world, caster, status, caster == world->leader ? INT32_MAX : ticks);
}

static bool do_feign_death(Casting *casting) {
    settle_down(casting, STATUS_FEIGNING, casting->effect->ticks);
    casting->world->someone_left = casting->world->someone_hid = true;
    return true;
}

static bool do_meditate(Casting *casting) {
    settle_down(casting, STATUS_MEDITATING, casting->effect->ticks);
    casting->world->arts[casting->impact.from].meditation_qi = casting->effect->amount;
    return true;
}

static bool always(const Casting *casting) {
    (void)casting;
    return true;
}

static bool is_wounded(const Casting *casting, RoleId role) {
    return role_health(casting->world, role) <=
           role_def(casting->world, casting->impact.from)->aid_below;
}

static bool catches_anyone(const Casting *casting) {
    bool harms = skill_effects_rest_harms(casting->skill, casting->effect),
         heals = casting->effect[1].kind == EFFECT_heal;
    CrowdScan scan;
    crowd_scan(&scan, &casting->world->crowd, casting->impact.at,
               casting->effect->radius + casting->world->widest);
    for (const Body *body; (body = crowd_next(&scan));)
        if (is_caught(casting, body, harms) && role_is_in_play(casting->world, body->id) &&
            (harms || (heals ? is_wounded(casting, body->id)
                             : casting->world->pulses[body->id].target != NOBODY)))
            return true;
    return false;
}

static bool closes_a_gap(const Casting *casting) {
    const World *world = casting->world;
    RoleId caster = casting->impact.from;
    return !senses_within(world, caster, casting->impact.to,
                          senses_attack_range(role_def(world, caster)) + 1) &&
           nav_can_walk(role_grid(world, caster), role_at(world, caster), casting->impact.at);
}

static bool aids_the_wounded(const Casting *casting) {
    return is_wounded(casting, casting->subject);
}

static bool arms_for_a_fight(const Casting *casting) {
    return !role_has(casting->world, casting->subject, STATUS_BUFFED) &&
           casting->world->pulses[casting->subject].target != NOBODY;
}

static bool is_not_stunned(const Casting *casting) {
    return !role_has(casting->world, casting->subject, STATUS_STUNNED);
}

static bool is_not_poisoned(const Casting *casting) {
    return !role_has(casting->world, casting->subject, STATUS_POISONED);
}

static bool draws_it_off(const Casting *casting) {
    return casting->world->pulses[casting->subject].target != casting->impact.from;
}

static bool was_just_struck(const World *world, RoleId role) {
    return world->tick - world->minds[role].struck_at <= role_def(world, role)->crowded_ticks;
}

static bool escapes_a_beating(const Casting *casting) {
    return is_wounded(casting, casting->impact.from) &&
           was_just_struck(casting->world, casting->impact.from);
}

static bool has_time_to_sit(const Casting *casting) {
    const World *world = casting->world;
    RoleId caster = casting->impact.from;
    return world->arts[caster].qi_spent > role_qi(world, caster) &&
           !was_just_struck(world, caster) &&
           senses_nearest_hostile(world, caster, role_def(world, caster)->sight_range / 2) ==
               NOBODY;
}

const Effect EFFECTS[EFFECT_COUNT] = {
#define EFFECT(name, function, worth, flags, does) {#name, function, worth, flags, does},
#include "sim/combat/effects.def"
#undef EFFECT
};

// Moves on to the next effect that has someone to come upon. False after the last.
static bool next_effect(Casting *casting) {
    Impact *impact = &casting->impact;
    while (impact->next_effect < casting->skill->effects.count) {
        casting->effect = &casting->skill->effects.items[impact->next_effect++];
        bool is_there = impact->to != NOBODY && role_is_alive(casting->world, impact->to);
        bool is_ally = is_there && roles_are_allies(casting->world, impact->from, impact->to);
        bool harms = EFFECTS[casting->effect->kind].flags & EFFECT_HARMS;
        casting->subject = harms || is_ally ? impact->to : impact->from;
        if (!harms || (is_there && !is_ally)) return true;
    }
    return false;
}

bool skill_effects_are_worthwhile(const World *world, RoleId self, RoleId recipient,
                                  const SkillDef *skill) {
    Casting casting = {.world = (World *)world,
                       .skill = skill,
                       .impact = {self, recipient, role_at(world, recipient), NONE, 0}};
    while (next_effect(&casting)) {
        if (!EFFECTS[casting.effect->kind].is_worthwhile(&casting)) return false;
        if (casting.effect->kind == EFFECT_area) break; // it has judged those that it would catch
    }
    return true;
}

static void carry_through(World *world, Impact impact) {
    Casting casting = {world, &world->defs->skills.items[impact.skill], .impact = impact,
                       .blow = {NOBODY, impact.to, .skill = impact.skill}};
    for (bool goes_on = true; goes_on && next_effect(&casting);) {
        const Effect *effect = &EFFECTS[casting.effect->kind];
        Event *shown = world_emit(world, EVENT_EFFECT, impact.from, casting.subject, NULL);
        shown->skill = casting.skill;
        shown->amount = casting.impact.next_effect - 1;
        shown->at = impact.at;
        if (effect->flags & EFFECT_HARMS) casting.blow.from = impact.from;
        goes_on = effect->apply(&casting);
    }
    if (casting.blow.from != NOBODY) ARRAY_PUSH(&world->blows, casting.blow);
}

void skill_effects_apply(World *world) {
    for (int32_t i = 0; i < world->impacts.count; i++) // an area adds more
        carry_through(world, world->impacts.items[i]);
    world->impacts.count = 0;
}
