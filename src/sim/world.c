#include "sim/world.h"

#include "sim/nav/routes.h"
#include "sim/spawn.h"
#include "sim/story/doors.h"

#include <stdlib.h>
#include <string.h>

#include <xxhash.h>

void world_lay_walls(World *world) {
    bit_grid_free(&world->opaque);
    world->opaque = bit_grid_new(world->width, world->height);
    for (int32_t y = 0; y < world->height; y++)
        for (int32_t x = 0; x < world->width; x++)
            if (world->obstacles.blocks[y * world->width + x] != BLOCKS_ALL)
                bit_grid_clear(&world->opaque, x, y);
    bit_grid_measure_room(&world->opaque);

    for (int32_t i = 0; i < WIDEST_BODY; i++) {
        if (i > 0 && !world->grids[i].regions) continue;
        nav_grid_free(&world->grids[i]);
        world->grids[i] = nav_grid_new(&world->obstacles, i + 1);
    }
}

static void build_map(World *world, const Obstacles *obstacles) {
    world->width = obstacles->width;
    world->height = obstacles->height;
    world->finder = path_finder_new(world->width, world->height);
    world->obstacles = *obstacles;
    world->widest = SMALLEST_BODY;
    world->triggers = NEW(TriggerState, world->scenario->triggers.count);
    doors_begin(world);
    world_lay_walls(world);
}

bool world_spawn_has_fallen(const World *world, int32_t spawn) {
    for (RoleId role = world->spawn_starts[spawn]; role < world->spawn_starts[spawn + 1]; role++)
        if (role_is_alive(world, role)) return false;
    return true;
}

void world_admit_kind(World *world, const RoleDef *def) {
    NavGrid *grid = &world->grids[def_span(def) - 1];
    if (!grid->regions) *grid = nav_grid_new(&world->obstacles, def_span(def));
    world->widest = max_f(world->widest, def->size);
    world->longest_sight = max_f(world->longest_sight, def->sight_range);
}

static void build_hostility(World *world) {
    int32_t count = world->defs->factions.count;
    world->hostility = NEW(uint8_t, count * count);
    world->enemy_sets = NEW(FactionSet, count);
    for (int32_t a = 0; a < count; a++) {
        const FactionsField *hostile = &world->defs->factions.items[a].hostile;
        for (int32_t i = 0; i < hostile->count; i++) {
            int32_t b = hostile->items[i];
            world->hostility[a * count + b] = world->hostility[b * count + a] = true;
            world->enemy_sets[a] |= faction_set(b);
            world->enemy_sets[b] |= faction_set(a);
        }
    }
}

// New memory, so that pages that no role touches cost nothing.
static void *enlarged(void *old, int32_t old_count, int32_t count, size_t size) {
    void *items = memory_new((size_t)count, size);
    if (old) memcpy(items, old, (size_t)old_count * size);
    free(old);
    return items;
}

void world_reserve_roles(World *world, int32_t count) {
    if (world->bodies && count <= world->role_capacity) return;
    world->role_capacity = max_i(count, 2 * world->role_capacity);
#define ENLARGE(array) \
    world->array =     \
        enlarged(world->array, world->role_count, world->role_capacity, sizeof *world->array)
    ENLARGE(bodies);
    ENLARGE(pulses);
    ENLARGE(vitals);
    ENLARGE(minds);
    ENLARGE(swings);
    ENLARGE(motions);
    ENLARGE(routes);
    ENLARGE(arts);
    ENLARGE(hate_tables);
#undef ENLARGE
}

static void allocate_roles(World *world) {
    const SpawnsField *spawns = &world->scenario->spawns;
    world->spawn_starts = NEW(RoleId, spawns->count + 1);
    for (int32_t i = 0; i < spawns->count; i++) {
        world->spawn_starts[i + 1] = world->spawn_starts[i] + spawns->items[i].count;
        world_admit_kind(world, &world->defs->roles.items[spawns->items[i].role]);
    }
    world_reserve_roles(world, world->spawn_starts[spawns->count]);
    world->role_count = world->spawn_starts[spawns->count];
}

World *world_new(const Defs *defs, const ScenarioDef *scenario, const Obstacles *obstacles,
                 uint64_t seed, Faults *faults) {
    World *world = NEW(World, 1);
    world->defs = defs;
    world->scenario = scenario;
    world->script = scenario->script;
    world->random = (Random){seed};

    world->leader = is_given(scenario->leader.head.place) ? 0 : NOBODY;
    build_map(world, obstacles);
    build_hostility(world);
    allocate_roles(world);
    if (!spawn_all(world, faults)) {
        world_free(world);
        return NULL;
    }
    routes_share_marches(world);
    world_find_crowd(world); // the controls may ask who is near before the first tick
    return world;
}

void world_free(World *world) {
    if (!world) return;
    bit_grid_free(&world->opaque);
    for (int32_t i = 0; i < WIDEST_BODY; i++)
        nav_grid_free(&world->grids[i]);
    for (RoleId role = 0; role < world->role_count; role++)
        free(world->hate_tables[role].items);
    for (int32_t i = 0; i < world->flows.count; i++)
        flow_free(&world->flows.items[i]);
    crowd_free(&world->crowd);
    path_finder_free(&world->finder);
    void *owned[] = {
        world->hostility,        world->bodies,        world->pulses,
        world->vitals,           world->minds,         world->swings,
        world->motions,          world->routes,        world->spawn_starts,
        world->missiles.items,   world->active.items,  world->want_routes.items,
        world->blows.items,      world->nudges.items,  world->menaces.items,
        world->events.items,     world->arts,          world->flows.items,
        world->enemy_sets,       world->scratch.items, world->hate_tables,
        world->impacts.items,    world->doors,         world->triggers,
        world->cells_with_doors,
    };
    for (int32_t i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
    free(world);
}

static int32_t bits_of(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

// Named values only: padding and the order of members must not count.
uint64_t world_hash(const World *world) {
    int64_t totals[] = {world->tick, world->hits, world->deaths, world->goals_met};
    uint64_t hash = XXH3_64bits(totals, sizeof totals);
    for (RoleId role = 0; role < world->role_count; role++) {
        Vec2 at = role_at(world, role);
        int32_t values[] = {
            bits_of(at.x),
            bits_of(at.y),
            world->bodies[role].facing,
            world->vitals[role].hp,
            world->pulses[role].target,
            world->pulses[role].next_frame,
            world->minds[role].interval_count,
            world->minds[role].errand,
            world->swings[role].ready,
            world->pulses[role].statuses,
            world->hate_tables[role].count,
            role_def(world, role)->skills.count ? world->arts[role].qi_spent : 0,
        };
        hash = XXH3_64bits_withSeed(values, sizeof values, hash);
    }
    for (int32_t i = 0; i < world->missiles.count; i++) {
        const Missile *missile = &world->missiles.items[i];
        int32_t values[] = {bits_of(missile->at.x), bits_of(missile->at.y), missile->load.to};
        hash = XXH3_64bits_withSeed(values, sizeof values, hash);
    }
    for (int32_t i = 0; i < world->scenario->doors.count; i++) {
        int32_t values[] = {world->doors[i].open, world->doors[i].wants_open};
        hash = XXH3_64bits_withSeed(values, sizeof values, hash);
    }
    for (int32_t i = 0; i < world->scenario->triggers.count; i++) {
        int32_t values[] = {world->triggers[i].has_acted, world->triggers[i].acted_at};
        hash = XXH3_64bits_withSeed(values, sizeof values, hash);
    }
    return hash;
}
