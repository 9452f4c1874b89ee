#include "sim/ai/tiers.h"

#include "sim/ai/mind.h"
#include "sim/ai/reactions.h"
#include "sim/ai/senses.h"
#include "sim/combat/blows.h"
#include "sim/combat/statuses.h"

enum { MOST_CALLED = 64 };

void tiers_heal_if_need_be(World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    Mind *mind = &world->minds[self];
    if (def->heal_below == 0 || world->tick < mind->may_heal ||
        role_health(world, self) > def->heal_below || world->vitals[self].hp == def->hp)
        return;
    mind->may_heal = world->tick + def->heal_cooldown_ticks;
    blows_heal(world, self, self, (int32_t)(def->hp * (double)def->heal_share + 0.5), NONE,
               "badly hurt");
}

static bool is_idle(const World *world, RoleId role) {
    uint8_t errand = world->minds[role].errand;
    return role != world->leader && role_is_alive(world, role) &&
           world->pulses[role].target == NOBODY && !world->pulses[role].asleep &&
           !role_has(world, role, STATUS_FEIGNING) && errand != ERRAND_FLEE &&
           errand != ERRAND_HOME;
}

typedef struct {
    float distance;
    RoleId role;
} Hearer;

static int32_t find_hearers(const World *world, RoleId self, Hearer *nearest) {
    const RoleDef *def = role_def(world, self);
    int32_t count = 0;
    CrowdScan scan;
    senses_scan(&scan, world, self, def->call_range);
    for (const Body *body; (body = crowd_next(&scan));) {
        if (body->id == self || body->faction != world->bodies[self].faction ||
            !is_idle(world, body->id) || !senses_within(world, self, body->id, def->call_range))
            continue;
        Hearer hearer = {vec_distance_squared(body->at, scan.centre), body->id};
        int32_t at = count;
        for (; at > 0 && (hearer.distance < nearest[at - 1].distance ||
                          (hearer.distance == nearest[at - 1].distance &&
                           hearer.role < nearest[at - 1].role));
             at--)
            nearest[at] = nearest[at - 1];
        nearest[at] = hearer;
        count = min_i(count + 1, def->call_count);
    }
    return count;
}

static void call_for_help(World *world, RoleId self, RoleId foe, const char *why) {
    if (role_def(world, self)->call_range == 0 || world->minds[self].called ||
        !role_is_in_play(world, foe))
        return;
    Hearer hearers[MOST_CALLED + 1];
    int32_t count = find_hearers(world, self, hearers);
    world_emit(world, EVENT_CALL, self, foe, why)->amount = count;
    for (int32_t i = 0; i < count; i++) {
        world_emit(world, EVENT_ANSWER, hearers[i].role, self, NULL);
        mind_turn_on(world, hearers[i].role, foe, "answered a call for help");
        world->minds[hearers[i].role].called = true;
    }
}

void tiers_on_target_found(World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    Mind *mind = &world->minds[self];
    if ((def->flee_below > 0 && def->withdraw_odds == 0) || world->tick < mind->may_call) return;
    mind->may_call = world->tick + def->call_cooldown_ticks;
    call_for_help(world, self, world->pulses[self].target, "to attack together");
}

bool tiers_flee_if_wounded(World *world, RoleId self, RoleId attacker) {
    const RoleDef *def = role_def(world, self);
    Mind *mind = &world->minds[self];
    if (def->flee_below == 0 || world->tick < mind->may_flee_wounded ||
        role_health(world, self) > def->flee_below)
        return false;
    mind->may_flee_wounded = world->tick + def->flee_cooldown_ticks;
    reactions_flee(world, self, attacker, "struck while badly hurt");
    call_for_help(world, self, attacker, "badly hurt");
    return true;
}

bool tiers_withdraw_if_outmatched(World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    if (def->withdraw_odds == 0 || world->tick < world->minds[self].stand_until) return false;
    Census census = senses_census(world, self);
    if (census.foe_strength <= census.own_strength * def->withdraw_odds) return false;
    RoleId threat = senses_nearest_hostile(world, self, def->sight_range);
    world->minds[self].shunned = threat;
    if (threat != NOBODY) reactions_flee(world, self, threat, "the odds are too long");
    return threat != NOBODY;
}
