#include "sim/ai/mind.h"

#include "sim/ai/actions.h"
#include "sim/ai/approach.h"
#include "sim/ai/errands.h"
#include "sim/ai/senses.h"
#include "sim/ai/tactics.h"
#include "sim/combat/blows.h"
#include "sim/nav/walk.h"

static const Action *action_of(const World *world, RoleId self) {
    return &ACTIONS[world->vitals[self].action];
}

static void menace(World *world, RoleId hunter, RoleId prey, bool closing) {
    if (action_of(world, prey)->flags & ACTION_WATCHFUL)
        ARRAY_PUSH(&world->menaces, (Menace){hunter, prey, closing});
}

void mind_set_target(World *world, RoleId self, RoleId target, const char *why) {
    if (world->pulses[self].target == target) return;
    Mind *mind = &world->minds[self];
    world->pulses[self].target = target;
    mind->hold_until = 0;
    mind->ordered = mind->on_detour = false;
    blows_withhold(world, self);
    walk_stop(world, self, target == NOBODY ? GAIT_STANDING : GAIT_FIGHTING);
    world_emit(world, (Event){EVENT_TARGET, self, target, 0, why});
    if (target == NOBODY) return;
    mind->errand = ERRAND_NONE;
    mind->target_seen_at = role_at(world, target);
    menace(world, self, target, false);
}

static void turn_on(World *world, RoleId self, RoleId other, const char *why) {
    if (!role_is_alive(world, other)) return;
    mind_set_target(world, self, other, why);
    world->minds[self].hold_until = world->tick + role_def(world, self)->hold_ticks;
}

static void make_a_stand(World *world, RoleId self, RoleId threat) {
    world->minds[self].errand = ERRAND_NONE;
    world->minds[self].stand_until = world->tick + role_def(world, self)->stand_ticks;
    walk_stop(world, self, GAIT_STANDING);
    world_emit(world, (Event){EVENT_CORNERED, self, threat, 0, "has nowhere to run"});
    turn_on(world, self, threat, "cornered, so it fights");
}

static void flee(World *world, RoleId self, RoleId threat, const char *why) {
    if (world->tick < world->minds[self].stand_until) {
        // Cornered, it fights whoever comes at it, not one that it can't reach.
        RoleId target = world->pulses[self].target;
        float range = senses_attack_range(role_def(world, self));
        if (target == NOBODY ||
            (!senses_reach(world, self, target, range) && senses_reach(world, self, threat, range)))
            turn_on(world, self, threat, "cornered, so it fights");
    } else if (errands_start_flight(world, self, threat)) {
        mind_set_target(world, self, NOBODY, why);
        blows_cancel_swing(world, self);
        world_emit(world, (Event){EVENT_FLEE, self, threat, 0, why});
    } else {
        make_a_stand(world, self, threat);
    }
}

// The leader neither flees nor wanders off by itself.
static void carry_out(World *world, RoleId self, RoleId other, Decision decision) {
    bool obeys = self != world->leader;
    switch (decision.response) {
    case CARRY_ON:
    case CHASE:
        break;
    case DROP_TARGET:
        mind_set_target(world, self, NOBODY, decision.why);
        break;
    case TURN_ON_OTHER:
        turn_on(world, self, other, decision.why);
        break;
    case WALK_TO_OTHER:
        if (obeys) errands_start_search(world, self, other, decision.why);
        break;
    case FLEE_FROM_OTHER:
        if (obeys) flee(world, self, other, decision.why);
        break;
    }
}

static void rest(World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    int32_t *hp = &world->vitals[self].hp;
    if (def->rest_heal > 0 && world->tick - world->minds[self].struck_at >= def->rest_delay_ticks)
        *hp += min_i(def->rest_heal, def->hp - *hp);
}

void mind_on_interval(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    int32_t count = mind->interval_count;
    mind->interval_count = count == INT32_MAX ? 0 : count + 1;
    if (world->pulses[self].target != NOBODY || mind->errand == ERRAND_FLEE) return;
    rest(world, self);
    if (self == world->leader) return;
    if (!mind->marching && count % role_def(world, self)->tactic_period != 0) return;
    world_emit(world, (Event){EVENT_TACTIC, self, NOBODY, count, NULL});
    mind_set_target(world, self, tactics_choose(world, self),
                    TACTICS[world->vitals[self].tactic].why);
}

// A detour may lead out of sight range, and its last leg may be longer than that. The target is
// lost on one only if it has itself gone that far from where it was.
static bool has_track_of(World *world, RoleId self, RoleId target) {
    Mind *mind = &world->minds[self];
    float sight = role_def(world, self)->sight_range;
    if (senses_within(world, self, target, sight)) {
        mind->target_seen_at = role_at(world, target);
        mind->on_detour = false;
        return true;
    }
    if (world->tick < mind->hold_until) return true;
    mind->on_detour |= walk_is_on_detour(world, self);
    return mind->on_detour && !walk_is_near_end(world, self, 0.1f) &&
           vec_within(role_at(world, target), mind->target_seen_at, sight);
}

static bool settles_for_another(const World *world, RoleId self) {
    return walk_blocked_ticks(world, self) >= role_def(world, self)->blocked_patience_ticks &&
           !(TACTICS[world->vitals[self].tactic].flags & TACTIC_SINGLE_MINDED) &&
           !(action_of(world, self)->flags & ACTION_SINGLE_MINDED) && !world->minds[self].ordered;
}

static void chase(World *world, RoleId self, RoleId target) {
    if (walk_is_waiting(world, self)) return;
    if (settles_for_another(world, self)) {
        RoleId nearest =
            senses_nearest_hostile(world, self, senses_attack_range(role_def(world, self)));
        if (nearest != NOBODY) {
            mind_set_target(world, self, nearest, "blocked, so it took one within reach");
            return;
        }
    }
    approach_target(world, self, target);
}

static void face(World *world, RoleId self, RoleId target) {
    walk_stop(world, self, GAIT_FIGHTING);
    world->bodies[self].facing = angle_of(vec_sub(role_at(world, target), role_at(world, self)));
}

static void fight(World *world, RoleId self, RoleId target) {
    float range = senses_attack_range(role_def(world, self));
    if (action_of(world, target)->flags & ACTION_WATCHFUL &&
        senses_reach(world, self, target, range + role_def(world, target)->closing_range))
        menace(world, self, target, true);

    if (senses_reach(world, self, target, range)) {
        world->minds[self].target_seen_at = role_at(world, target);
        face(world, self, target);
        blows_swing_when_ready(world, self);
        return;
    }
    Decision decision = {.response = CHASE};
    if (!world->minds[self].ordered)
        decision = action_of(world, self)
                       ->decide(&(Situation){
                           .cue = CUE_OUT_OF_REACH,
                           .has_target = true,
                           .sees_other = has_track_of(world, self, target),
                       });
    if (decision.response == CHASE)
        chase(world, self, target);
    else if (decision.response == CARRY_ON)
        face(world, self, target);
    else
        carry_out(world, self, target, decision);
}

void mind_on_frame(World *world, RoleId self) {
    world->pulses[self].next_frame = world->tick + TICKS_A_FRAME;
    if (blows_continue_swing(world, self)) return;
    RoleId target = world->pulses[self].target;
    if (target != NOBODY && !role_is_alive(world, target)) // it fell while this one slept
        mind_set_target(world, self, NOBODY, "its target fell");
    else if (target != NOBODY)
        fight(world, self, target);
    else if (errands_run(world, self) == ERRAND_CORNERED)
        make_a_stand(world, self, world->minds[self].threat);
}

void mind_on_struck(World *world, RoleId self, RoleId attacker) {
    Mind *mind = &world->minds[self];
    const RoleDef *def = role_def(world, self);
    RoleId target = world->pulses[self].target;
    bool by_two = attacker != mind->attacker && world->tick - mind->struck_at <= def->crowded_ticks;
    mind->attacker = attacker;
    mind->struck_at = world->tick;
    if (attacker == target && world->tick < mind->hold_until)
        mind->hold_until = world->tick + def->hold_ticks;

    if (self == world->leader) {
        bool idle = target == NOBODY && mind->errand == ERRAND_NONE;
        if (idle && action_of(world, self)->flags & ACTION_STRIKES_BACK)
            turn_on(world, self, attacker, "struck back");
    } else if (mind->errand != ERRAND_FLEE) {
        carry_out(world, self, attacker,
                  action_of(world, self)
                      ->decide(&(Situation){
                          .cue = CUE_STRUCK,
                          .has_target = target != NOBODY,
                          .sees_other = senses_notice(world, self, attacker),
                          .struck_by_two = by_two,
                      }));
    }
}

void mind_on_menace(World *world, Menace menace) {
    RoleId self = menace.prey;
    if (!role_is_alive(world, self) || !role_is_alive(world, menace.hunter) ||
        world->pulses[self].asleep || world->minds[self].errand == ERRAND_FLEE)
        return;
    carry_out(world, self, menace.hunter,
              action_of(world, self)
                  ->decide(&(Situation){
                      .cue = menace.closing ? CUE_CLOSED_IN : CUE_HUNTED,
                      .has_target = world->pulses[self].target != NOBODY,
                      .sees_other = senses_notice(world, self, menace.hunter),
                  }));
}
