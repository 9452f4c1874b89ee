#include "sim/nav/walk.h"

#include "sim/nav/routes.h"
#include "sim/nav/steer.h"

// Search nodes a tick. Those left over ask again on their next frame.
enum { BASE_BUDGET = 20000, BUDGET_A_ROLE = 4 };

// Blocked this long by one that stands still, it looks for another way; and again this often.
enum { STOPPED_TICKS = 3 * TICKS_A_SECOND / 2, SEEK_AGAIN_TICKS = 4 * TICKS_A_SECOND };

#define ARRIVED_WITHIN 0.02f
#define LOOK_AHEAD 4.0f // tiles of the way ahead that are checked on each frame

static Vec2 point_of(const Route *route, const NavGrid *grid, int32_t index) {
    return index < route->corner_count ? nav_cell_centre(grid, route->corners[index]) : route->end;
}

static bool on_last_leg(const Route *route) {
    return route->next_corner >= route->corner_count;
}

static void halt(World *world, RoleId self, Gait gait) {
    world->pulses[self].moving = false;
    world->bodies[self].gait = (uint8_t)gait;
}

void walk_stop(World *world, RoleId self, Gait gait) {
    uint8_t *now = &world->bodies[self].gait;
    if (*now == GAIT_WALKING || *now == GAIT_WAITING) {
        world->pulses[self].moving = false;
        world->routes[self].kind = ROUTE_NONE;
        world->pulses[self].next_frame =
            min_i(world->pulses[self].next_frame, world->tick + TICKS_A_FRAME);
        world->motions[self] = (Motion){.blocked_since = NONE, .blocker = NOBODY};
    }
    *now = (uint8_t)gait;
    world->motions[self].strolls = false;
}

void walk_wait(World *world, RoleId self, Vec2 goal) {
    Motion *motion = &world->motions[self];
    halt(world, self, GAIT_WAITING);
    world->bodies[self].facing = angle_of(vec_sub(goal, role_at(world, self)));
    // Its next frame is its next try.
    world->pulses[self].next_frame =
        world->tick + max_i(role_def(world, self)->blocked_wait_ticks, TICKS_A_FRAME);
    if (motion->blocked_since != NONE) return;
    motion->blocked_since = world->tick;
    motion->blocked_at = role_at(world, self);
}

// A planned route serves while its goal has moved little, compared with the way still to go.
static bool still_serves(const Route *route, Vec2 at, Vec2 goal) {
    if (route->kind == ROUTE_NONE) return false;
    if (route->goal.x == goal.x && route->goal.y == goal.y) return true;
    float drift = max_f(0.4f, vec_distance(at, route->end) / 4);
    return route->kind != ROUTE_STRAIGHT && vec_within(route->goal, goal, drift);
}

static bool way_is_open(const NavGrid *grid, Vec2 at, Vec2 point) {
    float distance = vec_distance(at, point);
    return nav_can_walk(grid, at,
                        distance > LOOK_AHEAD ? vec_mix(at, point, LOOK_AHEAD / distance) : point);
}

// It turns for the next corner as soon as it can see it, so a crowd doesn't fight over one spot.
static void cut_corners(Route *route, const NavGrid *grid, Vec2 at) {
    while (!on_last_leg(route)) {
        Vec2 corner = point_of(route, grid, route->next_corner);
        Vec2 next = point_of(route, grid, route->next_corner + 1);
        bool worth_a_look = route->kind == ROUTE_ROUND_BODIES
                                ? vec_within(at, corner, 0.6f)
                                : vec_within(at, corner, LOOK_AHEAD) ||
                                      vec_dot(vec_sub(at, corner), vec_sub(next, corner)) > 0;
        if (!worth_a_look || !nav_can_walk(grid, at, next)) return;
        route->next_corner++;
    }
}

static WalkResult follow(World *world, RoleId self, RoleId quarry) {
    const Route *route = &world->routes[self];
    if (on_last_leg(route) && vec_within(role_at(world, self), route->end, ARRIVED_WITHIN)) {
        walk_wait(world, self, route->goal);
        return WALK_ARRIVED;
    }
    Vec2 point = point_of(route, role_grid(world, self), route->next_corner);
    if (!steer_toward(world, self, point, quarry)) walk_wait(world, self, point);
    return WALK_UNDER_WAY;
}

static WalkResult follow_or_think_again(World *world, RoleId self, RoleId quarry) {
    WalkResult result = follow(world, self, quarry);
    RoleId blocker = world->motions[self].blocker;
    if (walk_blocked_ticks(world, self) >= STOPPED_TICKS && blocker != NOBODY &&
        world->bodies[blocker].gait < GAIT_WALKING &&
        world->tick >= world->minds[self].may_seek_way_round) {
        world->minds[self].may_seek_way_round = world->tick + SEEK_AGAIN_TICKS;
        ARRAY_PUSH(&world->want_routes, self);
    }
    return result;
}

WalkResult walk_toward(World *world, RoleId self, Vec2 goal, RoleId quarry) {
    Route *route = &world->routes[self];
    const NavGrid *grid = role_grid(world, self);
    Vec2 at = role_at(world, self);
    if (role_def(world, self)->speed == 0) {
        walk_stop(world, self, GAIT_FIGHTING);
        world->bodies[self].facing = angle_of(vec_sub(goal, at));
        return WALK_UNDER_WAY;
    }
    if (still_serves(route, at, goal)) {
        cut_corners(route, grid, at);
        bool runs_out =
            route->cut_short && on_last_leg(route) && vec_within(at, route->end, LOOK_AHEAD);
        if (!runs_out && way_is_open(grid, at, point_of(route, grid, route->next_corner)))
            return follow_or_think_again(world, self, quarry);
    }
    Cell cell = nav_cell_at(grid, goal);
    Vec2 end = nav_spot_in_cell(grid, cell, goal);
    if (nav_region(grid, cell) && nav_can_walk(grid, at, end)) {
        *route = (Route){.goal = goal, .end = end, .kind = ROUTE_STRAIGHT};
        return follow_or_think_again(world, self, quarry);
    }
    *route = (Route){.goal = goal, .kind = ROUTE_NONE};
    halt(world, self, GAIT_WAITING);
    ARRAY_PUSH(&world->want_routes, self);
    return WALK_UNDER_WAY;
}

// A role with no route wants one round the walls; one that has a route, round the bodies on it.
static void plan(World *world, RoleId self) {
    if (world->bodies[self].gait < GAIT_WALKING) return; // it has stopped since it asked
    if (world->routes[self].kind == ROUTE_NONE)
        routes_plan(world, self);
    else if (!routes_plan_round_bodies(world, self))
        return;
    follow(world, self, world->pulses[self].target);
}

void walk_plan_routes(World *world) {
    const RoleId *waiting = world->want_routes.items;
    int32_t count = world->want_routes.count;
    if (count == 0) return;
    world->want_routes.count = 0;
    world->finder.work = 0;
    if (waiting[0] == world->leader) { // the player never waits
        plan(world, *waiting++);
        count--;
    }
    // The queue starts anywhere, or those that spawned first would always be served first.
    Random random = world_random(world, 0, DRAW_TURNS);
    int32_t first = random_below(&random, count);
    int32_t budget = BASE_BUDGET + BUDGET_A_ROLE * world->active.count;
    for (int32_t i = 0; i < count && world->finder.work < budget; i++)
        plan(world, waiting[(first + i) % count]);
}

bool walk_pass_corner(World *world, RoleId self, Vec2 *next) {
    Route *route = &world->routes[self];
    if (on_last_leg(route)) return false;
    *next = point_of(route, role_grid(world, self), ++route->next_corner);
    return true;
}

bool walk_is_on_detour(const World *world, RoleId self) {
    const Route *route = &world->routes[self];
    if (route->kind == ROUTE_NONE) return world->bodies[self].gait == GAIT_WAITING; // for a plan
    return route->kind != ROUTE_STRAIGHT && (!on_last_leg(route) || route->cut_short);
}

bool walk_is_near_end(const World *world, RoleId self, float range) {
    const Route *route = &world->routes[self];
    return route->kind != ROUTE_NONE && on_last_leg(route) && !route->cut_short &&
           vec_within(role_at(world, self), route->end, range);
}

int32_t walk_points_ahead(const World *world, RoleId self, Vec2 points[ROUTE_CORNERS + 1]) {
    const Route *route = &world->routes[self];
    int32_t count = 0;
    for (int32_t i = route->next_corner; route->kind != ROUTE_NONE && i <= route->corner_count; i++)
        points[count++] = point_of(route, role_grid(world, self), i);
    return count;
}
