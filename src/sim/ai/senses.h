// What a role can see, hear and reach.
#pragma once

#include "sim/world.h"

// Ranges are inclusive, and must stay so after rounding.
#define RANGE_TOLERANCE 0.0005f

// A range between two roles, stretched for oversized bodies.
static inline float senses_stretch(const World *world, RoleId self, RoleId other, float range) {
    return range + (roles_touch_at(world, self, other) - SMALLEST_BODY) + RANGE_TOLERANCE;
}

static inline bool senses_within(const World *world, RoleId self, RoleId other, float range) {
    return vec_within(role_at(world, self), role_at(world, other),
                      senses_stretch(world, self, other, range));
}

// Visits every body that might be within the range, once stretched.
static inline void senses_scan(CrowdScan *scan, const World *world, RoleId self, float range) {
    crowd_scan(scan, &world->crowd, role_at(world, self),
               range + (world->widest - SMALLEST_BODY) + RANGE_TOLERANCE);
}

// The same, for use with crowd_next_of and its enemies. It visits nobody if none can be there.
static inline void senses_scan_for_foes(CrowdScan *scan, const World *world, RoleId self,
                                        float range) {
    senses_scan(scan, world, self, range);
    if (!crowd_may_hold(&world->crowd, scan->centre, range + world->widest,
                        world->enemy_sets[world->bodies[self].faction]))
        scan->last_row = scan->row - 1;
}

static inline float senses_attack_range(const RoleDef *def) {
    return max_f(def->attack_range, SMALLEST_BODY + 0.1f);
}

// No wall stands between the two points.
static inline bool senses_line_is_open(const World *world, Vec2 from, Vec2 to) {
    return bit_grid_line_is_clear(&world->opaque, from, to, 0.001f);
}

// Seen, or heard through a wall. The dead, and those that feign it, are not noticed.
bool senses_notice(const World *world, RoleId self, RoleId other);

// Within the range, with no wall between.
bool senses_reach(const World *world, RoleId self, RoleId other, float range);

// The nearest hostile within the range with no wall between, or NOBODY.
RoleId senses_nearest_hostile(const World *world, RoleId self, float range);

static inline double senses_strength(const World *world, RoleId role) {
    return (double)world->vitals[role].hp * role_def(world, role)->damage;
}

// Of those that it notices. Its own side's strength includes itself.
typedef struct {
    int32_t friends, foes;
    double own_strength, foe_strength;
} Census;

Census senses_census(const World *world, RoleId self);
