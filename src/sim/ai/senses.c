#include "sim/ai/senses.h"

#include <float.h>

bool senses_reach(const World *world, RoleId self, RoleId other, float range) {
    return senses_within(world, self, other, range) &&
           senses_line_is_open(world, role_at(world, self), role_at(world, other));
}

bool senses_notice(const World *world, RoleId self, RoleId other) {
    const RoleDef *def = role_def(world, self);
    return role_is_in_play(world, other) &&
           (senses_within(world, self, other, min_f(def->hearing_range, def->sight_range)) ||
            senses_reach(world, self, other, def->sight_range));
}

RoleId senses_nearest_hostile(const World *world, RoleId self, float range) {
    const uint8_t *enemies = role_enemies(world, self);
    RoleId nearest = NOBODY;
    float least = FLT_MAX;
    CrowdScan scan;
    senses_scan_for_foes(&scan, world, self, range);
    for (const Body *body; (body = crowd_next_of(&scan, enemies));) {
        float distance = vec_distance_squared(body->at, scan.centre);
        bool nearer = distance < least || (distance == least && body->id < nearest);
        if (!nearer || !role_is_in_play(world, body->id) ||
            !senses_reach(world, self, body->id, range))
            continue;
        nearest = body->id;
        least = distance;
    }
    return nearest;
}

Census senses_census(const World *world, RoleId self) {
    const uint8_t *enemies = role_enemies(world, self);
    Census census = {.own_strength = senses_strength(world, self)};
    CrowdScan scan;
    senses_scan(&scan, world, self, role_def(world, self)->sight_range);
    for (const Body *body; (body = crowd_next(&scan));) {
        bool hostile = enemies[body->faction];
        if (body->id == self || (!hostile && !roles_are_allies(world, self, body->id)) ||
            !senses_notice(world, self, body->id))
            continue;
        ++*(hostile ? &census.foes : &census.friends);
        *(hostile ? &census.foe_strength : &census.own_strength) +=
            senses_strength(world, body->id);
    }
    return census;
}
