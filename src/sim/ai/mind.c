#include "sim/ai/mind.h"

#include "sim/ai/deeds.h"
#include "sim/ai/errands.h"
#include "sim/ai/hate.h"
#include "sim/ai/movements.h"
#include "sim/ai/reactions.h"
#include "sim/ai/senses.h"
#include "sim/ai/tactics.h"
#include "sim/ai/tiers.h"
#include "sim/combat/blows.h"
#include "sim/combat/danger.h"
#include "sim/combat/statuses.h"
#include "sim/nav/walk.h"

static void menace(World *world, RoleId hunter, RoleId prey, bool closing) {
    if (action_of(world, prey)->flags & ACTION_WATCHFUL)
        ARRAY_PUSH(&world->menaces, (Menace){hunter, prey, closing});
}

// Ground that has been telegraphed is struck, whomever the attacker has in mind by then.
static bool threatens_ground(const World *world, RoleId self) {
    Danger danger;
    RoleId recipient = world->swings[self].recipient;
    return danger_of(world, self, &danger) && danger.all_round &&
           (recipient == self || recipient == NOBODY);
}

void mind_set_target(World *world, RoleId self, RoleId target, const char *why) {
    if (world->pulses[self].target == target) return;
    Mind *mind = &world->minds[self];
    world->pulses[self].target = target;
    mind->hold_until = mind->may_choose = 0;
    mind->ordered = mind->on_detour = mind->has_spot = false;
    statuses_end(world, self, STATUS_TAUNTED);
    if (!threatens_ground(world, self)) blows_withhold(world, self);
    walk_stop(world, self, target == NOBODY ? GAIT_STANDING : GAIT_FIGHTING);
    world_emit(world, EVENT_TARGET, self, target, why);
    if (target == NOBODY) return;
    mind->errand = ERRAND_NONE;
    mind->errand_until = LONG_AGO;
    mind->strayed = true;
    mind->target_seen_at = role_at(world, target);
    statuses_end(world, self, STATUS_MEDITATING);
    movements_reconsider(world, self);
    menace(world, self, target, false);
}

void mind_turn_on(World *world, RoleId self, RoleId other, const char *why) {
    if (!role_is_in_play(world, other)) return;
    mind_set_target(world, self, other, why);
    world->minds[self].hold_until = world->tick + role_def(world, self)->hold_ticks;
}

void mind_drop_the_fallen(World *world, RoleId self) {
    RoleId target = world->pulses[self].target;
    if (target != NOBODY && !role_is_in_play(world, target))
        mind_set_target(world, self, NOBODY,
                        role_is_alive(world, target) ? "its target seems dead" : "its target fell");
}

void mind_face(World *world, RoleId self, RoleId other) {
    walk_stop(world, self, GAIT_FIGHTING);
    world->bodies[self].facing = angle_of(vec_sub(role_at(world, other), role_at(world, self)));
}

static void rest(World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    if (def->rest_heal > 0 && world->pulses[self].target == NOBODY &&
        world->tick - world->minds[self].struck_at >= def->rest_delay_ticks)
        blows_restore(world, self, def->rest_heal);
}

static void run_tactic(World *world, RoleId self, int32_t count) {
    const Tactic *tactic = &TACTICS[world->vitals[self].tactic];
    RoleId target = world->pulses[self].target;
    bool by_hate = tactic->flags & TACTIC_GOES_BY_HATE;
    if (target != NOBODY && (!by_hate || action_of(world, self)->flags & ACTION_SINGLE_MINDED))
        return;
    world_emit(world, EVENT_TACTIC, self, NOBODY, NULL)->amount = count;
    RoleId chosen = tactics_choose(world, self);
    if (target != NOBODY) {
        if (chosen != NOBODY && hate_prefers(world, self, chosen, target))
            mind_set_target(world, self, chosen, "hate outgrew the margin");
    } else if (chosen != NOBODY) {
        mind_set_target(world, self, chosen, tactic->why);
        tiers_on_target_found(world, self);
    } else {
        world->minds[self].called = false; // that fight is over
    }
}

static int32_t tactic_period(const World *world, RoleId self) {
    bool looks_out = world->minds[self].marching && world->pulses[self].target == NOBODY;
    return looks_out ? 1 : role_def(world, self)->tactic_period;
}

int32_t mind_ticks_to_think(const World *world, RoleId self) {
    int32_t period = tactic_period(world, self);
    int32_t seconds = (period - world->minds[self].interval_count % period) % period;
    return seconds * TICKS_A_SECOND +
           (world->pulses[self].phase - world->tick % TICKS_A_SECOND + TICKS_A_SECOND) %
               TICKS_A_SECOND;
}

void mind_on_interval(World *world, RoleId self) {
    Mind *mind = &world->minds[self];
    int32_t count = mind->interval_count;
    mind->interval_count = count == INT32_MAX ? 0 : count + 1;
    mind_drop_the_fallen(world, self);
    statuses_on_interval(world, self);
    bool thinks = count % tactic_period(world, self) == 0;
    hate_on_interval(world, self, thinks);
    rest(world, self);
    if (self == world->leader || statuses_hold_still(world, self)) return;
    tiers_heal_if_need_be(world, self);
    if (mind->errand == ERRAND_FLEE || mind->errand == ERRAND_HOME) return;

    if (thinks) {
        if (tiers_withdraw_if_outmatched(world, self)) return;
        run_tactic(world, self, count);
    }
    movements_on_interval(world, self);
}

// A detour may lead out of sight range, and its last leg may be longer than that. The target is
// lost on one only if it has itself gone that far from where it was.
static bool has_track_of(World *world, RoleId self, RoleId target) {
    Mind *mind = &world->minds[self];
    float sight = role_def(world, self)->sight_range;
    // It has stood a while as near as it can get, with a wall between.
    if (walk_blocked_ticks(world, self) >= 3 * role_def(world, self)->blocked_patience_ticks &&
        world->tick >= mind->hold_until && walk_is_near_end(world, self, 0.1f) &&
        !senses_line_is_open(world, role_at(world, self), role_at(world, target)))
        return false;
    if (senses_within(world, self, target, sight)) {
        mind->target_seen_at = role_at(world, target);
        mind->on_detour = false;
        return true;
    }
    if (world->tick < mind->hold_until) return true;
    if (TACTICS[world->vitals[self].tactic].flags & TACTIC_GOES_BY_HATE) {
        const Grudge *grudge = hate_find(world, self, target);
        if (grudge && hate_is_fresh(world, self, grudge)) return true;
    }
    mind->on_detour |= walk_is_on_detour(world, self);
    return mind->on_detour && !walk_is_near_end(world, self, 0.1f) &&
           vec_within(role_at(world, target), mind->target_seen_at, sight);
}

static bool may_settle_for_another(const World *world, RoleId self) {
    return !(TACTICS[world->vitals[self].tactic].flags & TACTIC_SINGLE_MINDED) &&
           !(action_of(world, self)->flags & ACTION_SINGLE_MINDED) &&
           !role_has(world, self, STATUS_TAUNTED) && !world->minds[self].ordered;
}

static bool settle_for_another(World *world, RoleId self, const char *why) {
    if (!may_settle_for_another(world, self)) return false;
    RoleId nearest =
        senses_nearest_hostile(world, self, senses_attack_range(role_def(world, self)));
    if (nearest != NOBODY) mind_set_target(world, self, nearest, why);
    return nearest != NOBODY;
}

static void chase(World *world, RoleId self, RoleId target) {
    bool blocked = walk_blocked_ticks(world, self) >= role_def(world, self)->blocked_patience_ticks;
    if (!blocked || !settle_for_another(world, self, "blocked, so it took one within reach"))
        MOVEMENTS[world->minds[self].mode].engage(world, self, target);
}

// It will not give chase, but it neither ignores a foe at hand nor gives up its march.
static void hold_back(World *world, RoleId self, RoleId target) {
    if (settle_for_another(world, self, "another came within reach")) return;
    if (world->minds[self].marching)
        errands_march(world, self);
    else
        mind_face(world, self, target);
}

static void fight(World *world, RoleId self, RoleId target) {
    float range = senses_attack_range(role_def(world, self));
    if (action_of(world, target)->flags & ACTION_WATCHFUL &&
        senses_reach(world, self, target, range + role_def(world, target)->closing_range))
        menace(world, self, target, true);
    if (deeds_try(world, self)) return;

    if (senses_reach(world, self, target, range)) {
        world->minds[self].target_seen_at = role_at(world, target);
        if (world->tick >= world->swings[self].ready || !movements_keep_away(world, self, target))
            mind_face(world, self, target);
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
        hold_back(world, self, target);
    else
        reactions_carry_out(world, self, target, decision);
}

void mind_on_frame(World *world, RoleId self) {
    Pulse *pulse = &world->pulses[self];
    pulse->next_frame = world->tick + TICKS_A_FRAME;
    if (pulse->statuses) statuses_expire(world, self);
    if (blows_continue_swing(world, self) || statuses_hold_still(world, self)) return;
    mind_drop_the_fallen(world, self); // it may have fallen while this one slept
    errands_check_leash(world, self);
    if (pulse->target != NOBODY && world->minds[self].errand != ERRAND_CAST)
        fight(world, self, pulse->target);
    else
        errands_run(world, self);
}
