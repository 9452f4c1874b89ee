#include "sim/ai/tactics.h"

#include "sim/ai/hate.h"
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

static double rate_nearest(const Sighting *sighting) {
    return -vec_distance_squared(role_at(sighting->world, sighting->self),
                                 role_at(sighting->world, sighting->foe));
}

static double rate_weakest(const Sighting *sighting) {
    return -sighting->world->vitals[sighting->foe].hp;
}

// Those in its hate table are rated again below, with their grudges.
static double rate_threat(const Sighting *sighting) {
    return hate_total(sighting->world, sighting->self, sighting->foe, NULL);
}

const Tactic TACTICS[TACTIC_COUNT] = {
#define TACTIC(name, function, flags, why, picks) {#name, function, flags, why, picks},
#include "sim/ai/tactics.def"
#undef TACTIC
};

bool tactics_disdain(const World *world, RoleId self, RoleId foe) {
    return TACTICS[world->vitals[self].tactic].rate(&(Sighting){world, self, foe, &(Random){0}}) ==
           NEVER;
}

typedef struct {
    RoleId foe;
    double rating;
} Pick;

static bool beats(Pick pick, Pick best) {
    return pick.rating > best.rating || (pick.rating == best.rating && pick.foe < best.foe);
}

// Once its leash has pulled it back, it leaves alone those that it could not get to.
static bool is_out_of_bounds(const World *world, RoleId self, RoleId foe) {
    const RoleDef *def = role_def(world, self);
    return world->minds[self].leashed && !vec_within(role_at(world, foe), world->minds[self].home,
                                                     def->leash + senses_attack_range(def));
}

static Pick pick_from_table(const World *world, RoleId self, Pick best) {
    for (int32_t row = 0; row < world->hate_tables[self].count; row++) {
        const Grudge *grudge = &world->hate_tables[self].items[row];
        if (!hate_is_live(world, grudge)) continue;
        Pick pick = {grudge->foe, hate_total(world, self, grudge->foe, grudge)};
        if (beats(pick, best) && !is_out_of_bounds(world, self, pick.foe) &&
            (hate_is_fresh(world, self, grudge) || senses_notice(world, self, pick.foe)))
            best = pick;
    }
    return best;
}

RoleId tactics_choose(const World *world, RoleId self) {
    const Tactic *tactic = &TACTICS[world->vitals[self].tactic];
    const uint8_t *enemies = role_enemies(world, self);
    Random random = world_random(world, self, DRAW_TACTIC);
    Pick best = {NOBODY, NEVER};
    CrowdScan scan;
    senses_scan_for_foes(&scan, world, self, role_def(world, self)->sight_range);
    for (const Body *body; (body = crowd_next_of(&scan, enemies));) {
        Pick pick = {body->id, tactic->rate(&(Sighting){world, self, body->id, &random})};
        // Looking past walls costs most, so only a foe that would win is looked for.
        if (beats(pick, best) && !is_out_of_bounds(world, self, pick.foe) &&
            senses_notice(world, self, pick.foe))
            best = pick;
    }
    return (tactic->flags & TACTIC_GOES_BY_HATE ? pick_from_table(world, self, best) : best).foe;
}
