// Getting somewhere: a route round the walls, followed a frame at a time.
#pragma once

#include "sim/world.h"

typedef enum {
    WALK_UNDER_WAY,
    WALK_ARRIVED, // at the goal, or at the reachable spot nearest to it
} WalkResult;

// Call it on each frame for as long as the role should walk; the goal may move. `quarry` is the
// role that it is after, whose body is no obstacle, or NOBODY.
WalkResult walk_toward(World *world, RoleId self, Vec2 goal, RoleId quarry);

// Forgets the route, and stands.
void walk_stop(World *world, RoleId self, Gait gait);

// It stands facing a goal that it can't get nearer to, and counts as blocked.
void walk_wait(World *world, RoleId self, Vec2 goal);

// Plans the routes that were asked for on this tick, as far as a budget of search nodes allows.
void walk_plan_routes(World *world);

// The route's next point, after passing the one that it was walking to. False at the end.
bool walk_pass_corner(World *world, RoleId self, Vec2 *next);

// The points that it has still to walk through. Returns how many.
int32_t walk_points_ahead(const World *world, RoleId self, Vec2 points[ROUTE_CORNERS + 1]);

bool walk_is_on_detour(const World *world, RoleId self);

// Whether it is on the last leg of its route, and within this range of the end.
bool walk_is_near_end(const World *world, RoleId self, float range);

// How long it has been trying to walk and getting no nearer.
static inline int32_t walk_blocked_ticks(const World *world, RoleId self) {
    int32_t since = world->motions[self].blocked_since;
    return since == NONE ? 0 : world->tick - since;
}
