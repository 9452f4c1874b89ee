#include "sim/ai/tactics.h"

#include "sim/ai/senses.h"

#include <float.h>

// The rating of a foe that the tactic will not fight.
#define NEVER (-DBL_MAX)

static double rate_goal_leader(const Sighting *sighting) {
    return sighting->foe == sighting->world->leader ? 0 : NEVER;
}

static double rate_free_fighting(const Sighting *sighting) {
    return random_below(sighting->random, INT32_MAX);
}

static double rate_team_attack(const Sighting *sighting) {
    return sighting->foe;
}

static double rate_martial_battle(const Sighting *sighting) {
    bool same = role_def(sighting->world, sighting->foe)->profession ==
                role_def(sighting->world, sighting->self)->profession;
    return same ? NEVER : rate_free_fighting(sighting);
}

const Tactic TACTICS[TACTIC_COUNT] = {
#define TACTIC(name, function, flags, why, picks) {#name, function, flags, why, picks},
#include "sim/ai/tactics.def"
#undef TACTIC
};

RoleId tactics_choose(const World *world, RoleId self) {
    const Tactic *tactic = &TACTICS[world->vitals[self].tactic];
    const uint8_t *enemies = role_enemies(world, self);
    Random random = world_random(world, self, DRAW_TACTIC);
    Sighting sighting = {world, self, NOBODY, &random};
    RoleId best = NOBODY;
    double best_rating = NEVER;
    CrowdScan scan;
    senses_scan(&scan, world, self, role_def(world, self)->sight_range);
    for (const Body *body; (body = crowd_next(&scan));) {
        if (!enemies[body->faction]) continue;
        sighting.foe = body->id;
        double rating = tactic->rate(&sighting);
        bool better = rating > best_rating || (rating == best_rating && body->id < best);
        // Looking past walls costs most, so only a foe that would win is looked for.
        if (!better || !senses_notice(world, self, body->id)) continue;
        best = body->id;
        best_rating = rating;
    }
    return best;
}
