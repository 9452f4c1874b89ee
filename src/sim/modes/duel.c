#include "sim/modes/duel.h"

#include "sim/combat/blows.h"
#include "sim/combat/skill_effects.h"

#include <stdlib.h>
#include <string.h>

static const EffectDef PLAIN_BLOW = {.kind = EFFECT_strike, .power = 1};

Duel duel_start(const Defs *defs, const DuelDef *def, uint64_t seed) {
    Duel duel = {defs, def, {seed}, .round = 1};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const RoleDef *role = &defs->roles.items[side == SIDE_PLAYER ? def->player : def->monster];
        duel.sides[side] = (Duellist){role, .hp = role->hp, .qi = role->qi};
    }
    return duel;
}

void duel_free(Duel *duel) {
    free(duel->events.items);
    *duel = (Duel){0};
}

bool duel_awaits_command(const Duel *duel) {
    return duel->outcome == DUEL_OPEN && duel->turn == SIDE_PLAYER &&
           duel->sides[SIDE_PLAYER].turns_left[STATUS_STUNNED] == 0;
}

static int32_t slot_of(const Duellist *self, int32_t skill) {
    for (int32_t slot = 0; slot < self->role->skills.count; slot++)
        if (self->role->skills.items[slot] == skill) return slot;
    return NONE;
}

bool duel_allows(const Duel *duel, const Duellist *self, int32_t deed) {
    if (deed == DEED_ATTACK || deed == DEED_FLEE) return true;
    int32_t slot = slot_of(self, deed);
    return slot != NONE && self->waits[slot] == 0 && self->qi >= duel->defs->skills.items[deed].qi;
}

static uint32_t statuses_of(const Duellist *self) {
    uint32_t statuses = 0;
    for (Status status = 0; status < STATUS_COUNT; status++)
        if (self->turns_left[status] > 0) statuses |= 1u << status;
    return statuses;
}

static double strength_of(const Duellist *self) {
    return (double)self->hp * self->role->damage + 1e-9;
}

const RuleDef *duel_monster_rule(const Duel *duel, const Duellist *sides) {
    const Duellist *self = &sides[SIDE_MONSTER], *foe = &sides[SIDE_PLAYER];
    Facts facts = {
        .hp = (float)self->hp,
        .health = (float)self->hp / (float)self->role->hp,
        .qi = (float)self->qi,
        .target_health = (float)foe->hp / (float)foe->role->hp,
        .strength = (float)(strength_of(self) / strength_of(foe)),
        .foes = 1,
        .statuses = statuses_of(self),
        .target_statuses = statuses_of(foe),
    };
    for (int32_t i = 0; i < self->role->skills.count; i++)
        if (duel_allows(duel, self, self->role->skills.items[i]))
            facts.ready[facts.ready_count++] = self->role->skills.items[i];
    return rules_match(self->role->rules, &facts);
}

static bool monster_can(const void *context, int32_t deed) {
    const Duel *duel = context;
    return duel_allows(duel, &duel->sides[SIDE_MONSTER], deed);
}

static int32_t monster_choice(Duel *duel) {
    const RuleDef *rule = duel_monster_rule(duel, duel->sides);
    int32_t deed = rule ? weights_draw(rule->choose, &duel->random, monster_can, duel) : NONE;
    return deed == NONE ? DEED_ATTACK : deed;
}

static void report(Duel *duel, DuelEvent event) {
    memcpy(event.after, duel->sides, sizeof event.after);
    ARRAY_PUSH(&duel->events, event);
}

static int32_t whole_points(double amount) {
    return amount < MOST_DAMAGE ? (int32_t)(amount + 0.5) : MOST_DAMAGE;
}

int32_t duel_amount(const Duellist *caster, const EffectDef *effect) {
    return whole_points(skill_effects_amount(effect, caster->role->damage));
}

// Returns the damage after both sides' buffs.
static int32_t wound(Duel *duel, Side side, double amount) {
    Duellist *victim = &duel->sides[side];
    const Duellist *attacker = &duel->sides[duel_other(side)];
    if (attacker->turns_left[STATUS_BUFFED] > 0) amount *= attacker->buff->damage_dealt;
    if (victim->turns_left[STATUS_BUFFED] > 0) amount *= victim->buff->damage_taken;
    victim->hp = max_i(victim->hp - whole_points(amount), 0);
    return whole_points(amount);
}

static void apply(Duel *duel, const EffectDef *effect) {
    Side side = EFFECTS[effect->kind].flags & EFFECT_HARMS ? duel_other(duel->turn) : duel->turn;
    Duellist *subject = &duel->sides[side];
    int32_t amount = duel_amount(&duel->sides[duel->turn], effect);
    switch (effect->kind) {
    case EFFECT_strike: {
        float luck = random_between(&duel->random, -duel->def->spread, duel->def->spread);
        amount = wound(duel, side, (double)amount * (1 + luck));
        break;
    }
    case EFFECT_heal:
        amount = min_i(amount, subject->role->hp - subject->hp);
        subject->hp += amount;
        break;
    case EFFECT_poison:
        subject->poison_damage = amount;
        subject->turns_left[STATUS_POISONED] = duel_turns(effect->ticks);
        break;
    case EFFECT_stun:
        subject->turns_left[STATUS_STUNNED] = duel_turns(effect->ticks);
        break;
    case EFFECT_buff:
        subject->buff = effect;
        subject->turns_left[STATUS_BUFFED] = duel_turns(effect->ticks) + 1; // this turn is free
        break;
    case EFFECT_missile: // there is only its flight to show
        break;
    default: // the rest need ground or a crowd
        return;
    }
    report(duel, (DuelEvent){DUEL_EFFECT, side, .effect = effect, .amount = amount});
}

static void flee(Duel *duel) {
    bool is_player = duel->turn == SIDE_PLAYER;
    float chance = is_player ? duel->def->player_escape : duel->def->monster_escape;
    bool escapes = random_between(&duel->random, 0, 1) < chance;
    if (escapes) duel->outcome = is_player ? DUEL_PLAYER_FLED : DUEL_MONSTER_FLED;
    report(duel, (DuelEvent){escapes ? DUEL_ESCAPED : DUEL_CUT_OFF, .who = duel->turn});
}

static void act(Duel *duel, int32_t deed) {
    Duellist *self = &duel->sides[duel->turn];
    const SkillDef *skill = deed >= 0 ? &duel->defs->skills.items[deed] : NULL;
    if (skill) {
        self->qi -= skill->qi;
        self->waits[slot_of(self, deed)] = max_i(duel_turns(skill->cooldown_ticks) - 1, 0);
    }
    report(duel, (DuelEvent){DUEL_DEED, duel->turn, .deed = deed});
    if (deed == DEED_FLEE) flee(duel);
    if (deed == DEED_ATTACK) apply(duel, &PLAIN_BLOW);
    const Duellist *foe = &duel->sides[duel_other(duel->turn)];
    for (int32_t i = 0; skill && i < skill->effects.count && foe->hp > 0; i++)
        apply(duel, &skill->effects.items[i]);
}

// False if the duel is over.
static bool goes_on(Duel *duel) {
    for (Side side = 0; side < SIDE_COUNT && duel->outcome == DUEL_OPEN; side++) {
        if (duel->sides[side].hp > 0) continue;
        duel->outcome = side == SIDE_PLAYER ? DUEL_LOST : DUEL_WON;
        report(duel, (DuelEvent){DUEL_FELL, .who = side});
    }
    return duel->outcome == DUEL_OPEN;
}

static void let_a_second_pass(Duel *duel) {
    Duellist *self = &duel->sides[duel->turn];
    if (self->turns_left[STATUS_POISONED] > 0) {
        int32_t amount = wound(duel, duel->turn, self->poison_damage);
        report(duel, (DuelEvent){DUEL_POISON_BIT, duel->turn, .amount = amount});
    }
    for (Status status = 0; status < STATUS_COUNT; status++)
        self->turns_left[status] = max_i(self->turns_left[status] - 1, 0);
    self->qi = min_i(self->qi + self->role->qi_regen, self->role->qi);
}

bool duel_take_turn(Duel *duel, int32_t command) {
    Duellist *self = &duel->sides[duel->turn];
    if (duel->outcome != DUEL_OPEN) return false;
    if (duel_awaits_command(duel) && !duel_allows(duel, self, command)) return false;
    duel->events.count = 0;
    // The choice comes first: a skill with one turn left to wait is not ready yet.
    bool is_stunned = self->turns_left[STATUS_STUNNED] > 0;
    int32_t deed = is_stunned || duel->turn == SIDE_PLAYER ? command : monster_choice(duel);
    for (int32_t slot = 0; slot < MOST_SKILLS; slot++)
        self->waits[slot] = max_i(self->waits[slot] - 1, 0);
    if (is_stunned)
        report(duel, (DuelEvent){DUEL_LOST_TURN, .who = duel->turn});
    else
        act(duel, deed);
    if (goes_on(duel)) let_a_second_pass(duel);
    if (!goes_on(duel)) return true;
    duel->round += duel->turn == SIDE_MONSTER;
    duel->turn = duel_other(duel->turn);
    return true;
}
