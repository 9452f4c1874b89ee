#include "sim/ai/reactions.h"

#include "sim/ai/errands.h"
#include "sim/ai/hate.h"
#include "sim/ai/mind.h"
#include "sim/ai/movements.h"
#include "sim/ai/senses.h"
#include "sim/ai/tactics.h"
#include "sim/ai/tiers.h"
#include "sim/combat/blows.h"
#include "sim/combat/statuses.h"
#include "sim/nav/walk.h"

enum { SCORN_TICKS = 5 * TICKS_A_SECOND }; // it shows its disdain no oftener

#define STANDS_AND_FIGHTS "cornered, so it fights"

void reactions_make_a_stand(World *world, RoleId self, RoleId threat) {
    world->minds[self].errand = ERRAND_NONE;
    world->minds[self].stand_until = world->tick + role_def(world, self)->stand_ticks;
    walk_stop(world, self, GAIT_STANDING);
    world_emit(world, EVENT_CORNERED, self, threat, "has nowhere to run");
    mind_turn_on(world, self, threat, STANDS_AND_FIGHTS);
}

void reactions_flee(World *world, RoleId self, RoleId threat, const char *why) {
    if (world->tick < world->minds[self].stand_until) {
        // It fights whoever comes at it, not one that it can't reach.
        RoleId target = world->pulses[self].target;
        float range = senses_attack_range(role_def(world, self));
        if (target == NOBODY ||
            (!senses_reach(world, self, target, range) && senses_reach(world, self, threat, range)))
            mind_turn_on(world, self, threat, STANDS_AND_FIGHTS);
    } else if (errands_start_flight(world, self, threat)) {
        mind_set_target(world, self, NOBODY, why);
        blows_cancel_swing(world, self);
        statuses_end(world, self, STATUS_MEDITATING);
        world_emit(world, EVENT_FLEE, self, threat, why);
    } else {
        reactions_make_a_stand(world, self, threat);
    }
}

// The leader neither flees nor wanders off by itself.
void reactions_carry_out(World *world, RoleId self, RoleId other, Decision decision) {
    bool obeys = self != world->leader;
    switch (decision.response) {
    case CARRY_ON:
    case CHASE:
        break;
    case DROP_TARGET:
        mind_set_target(world, self, NOBODY, decision.why);
        break;
    case TURN_ON_OTHER:
        mind_turn_on(world, self, other, decision.why);
        break;
    case WALK_TO_OTHER:
        if (obeys) errands_start_search(world, self, other, decision.why);
        break;
    case FLEE_FROM_OTHER:
        if (obeys) reactions_flee(world, self, other, decision.why);
        break;
    }
}

// One that ignores an attacker says why, so that it reads as character and not as a fault.
static void scorn(World *world, RoleId self, RoleId attacker, const char *why) {
    Mind *mind = &world->minds[self];
    if (attacker == world->pulses[self].target || world->tick < mind->may_scorn) return;
    if (tactics_disdain(world, self, attacker))
        why = TACTICS[world->vitals[self].tactic].why;
    else if (TACTICS[world->vitals[self].tactic].flags & TACTIC_GOES_BY_HATE)
        return; // it does take note
    if (!why) return;
    mind->may_scorn = world->tick + SCORN_TICKS;
    world_emit(world, EVENT_SCORN, self, attacker, why);
}

static void answer_taunt(World *world, RoleId self, RoleId taunter) {
    if (action_of(world, self)->flags & ACTION_SINGLE_MINDED) {
        scorn(world, self, taunter, "deaf to taunts");
        return;
    }
    mind_turn_on(world, self, taunter, "taunted");
    statuses_give(world, self, STATUS_TAUNTED, INT32_MAX);
}

static void answer_blow(World *world, RoleId self, RoleId attacker, bool by_two) {
    Mind *mind = &world->minds[self];
    if (mind->errand == ERRAND_FLEE || mind->errand == ERRAND_HOME ||
        tiers_flee_if_wounded(world, self, attacker))
        return;
    Decision decision = action_of(world, self)
                            ->decide(&(Situation){
                                .cue = CUE_STRUCK,
                                .has_target = world->pulses[self].target != NOBODY,
                                .sees_other = senses_notice(world, self, attacker),
                                .struck_by_two = by_two,
                            });
    if (!role_is_alive(world, attacker) && decision.response != FLEE_FROM_OTHER) return;
    // It would only walk up to draw back again.
    if (decision.response == WALK_TO_OTHER &&
        (attacker == mind->shunned || mind->movement == MOVEMENT_evade))
        decision = (Decision){FLEE_FROM_OTHER, "struck by one that it dare not face"};
    if (decision.response == CARRY_ON) scorn(world, self, attacker, decision.why);
    reactions_carry_out(world, self, attacker, decision);
}

void reactions_on_struck(World *world, Blow blow) {
    RoleId self = blow.to, attacker = blow.from;
    if (!role_is_alive(world, self)) return;
    if (role_is_in_play(world, attacker)) hate_on_blow(world, blow);
    if (blow.lingers) return;

    Mind *mind = &world->minds[self];
    const RoleDef *def = role_def(world, self);
    RoleId target = world->pulses[self].target;
    bool by_two = attacker != mind->attacker && world->tick - mind->struck_at <= def->crowded_ticks;
    if (!blow.taunts || blow.damage > 0) { // a jeer is no blow
        mind->attacker = attacker;
        mind->struck_at = world->tick;
    }
    if (attacker == target && world->tick < mind->hold_until)
        mind->hold_until = world->tick + def->hold_ticks;
    statuses_end(world, self, STATUS_MEDITATING);
    if (role_has(world, self, STATUS_FEIGNING) || role_has(world, attacker, STATUS_FEIGNING))
        return;

    if (self == world->leader) {
        bool idle = target == NOBODY && mind->errand == ERRAND_NONE && !world->swings[self].pending;
        if (idle && action_of(world, self)->flags & ACTION_STRIKES_BACK)
            mind_turn_on(world, self, attacker, "struck back");
        return;
    }
    if (blow.taunts && role_is_alive(world, attacker))
        answer_taunt(world, self, attacker);
    else
        answer_blow(world, self, attacker, by_two);
    if (!role_has(world, self, STATUS_STUNNED)) tiers_heal_if_need_be(world, self);
}

void reactions_on_menace(World *world, Menace menace) {
    RoleId self = menace.prey;
    if (!role_is_in_play(world, self) || !role_is_in_play(world, menace.hunter) ||
        world->pulses[self].asleep || world->minds[self].errand == ERRAND_FLEE)
        return;
    reactions_carry_out(world, self, menace.hunter,
                        action_of(world, self)
                            ->decide(&(Situation){
                                .cue = menace.closing ? CUE_CLOSED_IN : CUE_HUNTED,
                                .has_target = world->pulses[self].target != NOBODY,
                                .sees_other = senses_notice(world, self, menace.hunter),
                            }));
}
