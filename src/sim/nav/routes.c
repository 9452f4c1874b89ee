#include "sim/nav/routes.h"

#include <stdlib.h>

enum {
    LEAST_ARMY = 16, // fewer are quicker to search for one by one
    MOST_FLOWS = 16,
    MOST_STANDING = 96,
    QUEUE = 4,           // this many waiting beside it are a queue, and it keeps its place
    SHORT_SEARCH = 1500, // nodes
};

#define STANDING_RANGE 5.0f

static Flow *flow_to(const World *world, const NavGrid *grid, Vec2 goal) {
    for (int32_t i = 0; i < world->flows.count; i++)
        if (world->flows.items[i].grid == grid && vec_within(world->flows.items[i].goal, goal, 0))
            return &world->flows.items[i];
    return NULL;
}

void routes_share_marches(World *world) {
    const SpawnsField *spawns = &world->scenario->spawns;
    for (int32_t i = 0; i < spawns->count && world->flows.count < MOST_FLOWS; i++) {
        const SpawnDef *spawn = &spawns->items[i];
        if (spawn->count < LEAST_ARMY || !is_given(spawn->march.place)) continue;
        const NavGrid *grid = role_grid(world, world->spawn_starts[i]);
        if (!flow_to(world, grid, spawn->march.at))
            ARRAY_PUSH(&world->flows, (Flow){.grid = grid, .goal = spawn->march.at});
    }
}

void routes_forget(World *world) {
    for (int32_t i = 0; i < world->flows.count; i++) {
        Flow *flow = &world->flows.items[i];
        flow_free(flow);
        *flow = (Flow){.grid = flow->grid, .goal = flow->goal};
    }
    for (RoleId role = 0; role < world->role_count; role++)
        world->routes[role].kind = ROUTE_NONE;
}

// The last cell of a leg that can be walked to straight, given that its first can and its last
// can't.
static Cell last_in_sight(const NavGrid *grid, Vec2 from, Cell first, Cell last) {
    int32_t steps = max_i(abs(last.x - first.x), abs(last.y - first.y)), seen = 0;
    Cell best = first;
    for (int32_t hidden = steps; hidden - seen > 1;) {
        int32_t middle = (seen + hidden) / 2;
        Cell cell = {(int16_t)(first.x + (last.x - first.x) / steps * middle),
                     (int16_t)(first.y + (last.y - first.y) / steps * middle)};
        bool in_sight = nav_can_walk(grid, from, nav_cell_centre(grid, cell));
        *(in_sight ? &seen : &hidden) = middle;
        if (in_sight) best = cell;
    }
    return best;
}

// Pulls the path taut: it turns only where a wall hides the way on.
static void straighten(Route *route, const NavGrid *grid, const PathFinder *finder, Vec2 from) {
    const Cell *corners = finder->corners.items;
    int32_t last = finder->corners.count - 1;
    for (int32_t i = 0; i <= last; i++) {
        if (i + 1 >= last && nav_can_walk(grid, from, route->end)) return;
        if (i < last && nav_can_walk(grid, from, nav_cell_centre(grid, corners[i + 1]))) continue;
        Cell turn = i < last ? last_in_sight(grid, from, corners[i], corners[i + 1]) : corners[i];
        from = nav_cell_centre(grid, turn);
        if (route->corner_count == ROUTE_CORNERS) {
            route->end = from;
            route->cut_short = true;
            return;
        }
        route->corners[route->corner_count++] = turn;
    }
}

void routes_plan(World *world, RoleId self) {
    Route *route = &world->routes[self];
    const NavGrid *grid = role_grid(world, self);
    PathFinder *finder = &world->finder;
    Vec2 at = role_at(world, self);
    Cell start = nav_cell_at(grid, at);
    Flow *flow = flow_to(world, grid, route->goal);
    bool flows = flow && flow_trace(flow, finder, start);
    Cell end =
        flows ? flow->source : nav_nearest_reachable(grid, start, route->goal, &finder->work);
    if (!flows) path_find(finder, grid, start, end, INT32_MAX);
    Cell last = finder->corners.items[finder->corners.count - 1];
    route->kind = ROUTE_PLANNED;
    route->cut_short = last.x != end.x || last.y != end.y;
    route->end =
        route->cut_short ? nav_cell_centre(grid, last) : nav_spot_in_cell(grid, end, route->goal);
    straighten(route, grid, finder, at);
}

// Returns how many it found, or NONE if the role is in a queue.
static int32_t find_standing(const World *world, RoleId self, Cell start, Cell end, Cell *cells) {
    const NavGrid *grid = role_grid(world, self);
    int32_t count = 0, waiting = 0;
    CrowdScan scan;
    crowd_scan(&scan, &world->crowd, role_at(world, self), STANDING_RANGE);
    for (const Body *body; count < MOST_STANDING && (body = crowd_next(&scan));) {
        waiting += body->gait == GAIT_WAITING && vec_within(body->at, scan.centre, 2);
        if (waiting > QUEUE) return NONE;
        if (body->gait >= GAIT_WALKING || body->id == self) continue;
        Cell cell = nav_cell_at(grid, body->at);
        // One that shares its cell stands for the next cell that way.
        if (cell.x == start.x && cell.y == start.y)
            cell =
                nav_cell_at(grid, vec_along(body->at, vec_direction(scan.centre, body->at), 0.7f));
        bool is_an_end =
            (cell.x == start.x && cell.y == start.y) || (cell.x == end.x && cell.y == end.y);
        if (!is_an_end && nav_region(grid, cell)) cells[count++] = cell;
    }
    return count;
}

bool routes_plan_round_bodies(World *world, RoleId self) {
    Route *route = &world->routes[self];
    NavGrid *grid = &world->grids[def_span(role_def(world, self)) - 1];
    PathFinder *finder = &world->finder;
    Cell start = nav_cell_at(grid, role_at(world, self)), standing[MOST_STANDING];
    Cell end = nav_cell_at(grid, route->end);
    int32_t count = find_standing(world, self, start, end, standing);
    if (count <= 0) return false;
    for (int32_t i = 0; i < count; i++) {
        bit_grid_set(&grid->rows, standing[i].x, standing[i].y);
        bit_grid_set(&grid->columns, standing[i].y, standing[i].x);
    }
    bool found = path_find(finder, grid, start, end, finder->work + SHORT_SEARCH);
    for (int32_t i = 0; i < count; i++) {
        bit_grid_clear(&grid->rows, standing[i].x, standing[i].y);
        bit_grid_clear(&grid->columns, standing[i].y, standing[i].x);
    }
    if (!found || finder->corners.count <= 2) return false;

    // It is not pulled taut, which would lead straight back into them.
    route->kind = ROUTE_ROUND_BODIES;
    route->next_corner = route->corner_count = 0;
    for (int32_t i = 1; i < finder->corners.count - 1 && route->corner_count < ROUTE_CORNERS; i++)
        route->corners[route->corner_count++] = finder->corners.items[i];
    if (finder->corners.count - 2 > ROUTE_CORNERS) {
        route->end = nav_cell_centre(grid, finder->corners.items[ROUTE_CORNERS + 1]);
        route->cut_short = true;
    }
    return true;
}
