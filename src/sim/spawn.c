#include "sim/spawn.h"

#include "sim/ai/actions.h"
#include "sim/ai/movements.h"
#include "sim/ai/rules.h"
#include "sim/ai/tactics.h"

#include <stdlib.h>

enum { THROWS = 24 }; // random tries for a spot, before an area counts as crowded

#define LATTICE 0.5f // crowds stand this far apart
#define NEARBY 12.0f // tiles across

typedef struct {
    World *world;
    RoleId *last_in_cell, *previous; // lists of the placed roles by tile, holding ids plus one
} Placer;

// Walks outward in square rings over a lattice, and remembers how far it has got.
typedef struct {
    int32_t ring, step;
} Spiral;

static bool is_clear_of_bodies(const Placer *placer, RoleId role, Vec2 at) {
    const World *world = placer->world;
    float range = (role_size(world, role) + world->widest) / 2;
    int32_t right = min_i(floor_i(at.x + range), world->width - 1);
    int32_t bottom = min_i(floor_i(at.y + range), world->height - 1);
    for (int32_t y = max_i(floor_i(at.y - range), 0); y <= bottom; y++) {
        for (int32_t x = max_i(floor_i(at.x - range), 0); x <= right; x++) {
            for (RoleId other = placer->last_in_cell[y * world->width + x] - 1; other != NOBODY;
                 other = placer->previous[other] - 1)
                if (vec_within(at, role_at(world, other),
                               roles_touch_at(world, role, other) - 0.001f))
                    return false;
        }
    }
    return true;
}

static bool is_on_map(const World *world, Vec2 at) {
    return at.x >= 0 && at.y >= 0 && at.x <= (float)world->width && at.y <= (float)world->height;
}

static void note_placed(const Placer *placer, RoleId role) {
    Vec2 at = role_at(placer->world, role);
    RoleId *last = &placer->last_in_cell[floor_i(at.y) * placer->world->width + floor_i(at.x)];
    placer->previous[role] = *last;
    *last = role + 1;
}

// `region` is 0 if any will do.
static bool try_place(const Placer *placer, RoleId role, Vec2 at, int32_t region) {
    World *world = placer->world;
    const NavGrid *grid = role_grid(world, role);
    Cell cell = nav_cell_at(grid, at);
    int32_t found = nav_region(grid, cell);
    if (!is_on_map(world, at) || !found || (region && found != region)) return false;
    at = nav_spot_in_cell(grid, cell, at);
    if (!is_clear_of_bodies(placer, role, at)) return false;
    world->bodies[role].at = world->minds[role].home = at;
    note_placed(placer, role);
    return true;
}

// With `inside`, only spots in that area count.
static bool place_round(const Placer *placer, RoleId role, Vec2 centre, int32_t region,
                        const AreaField *inside, Spiral *spiral) {
    float reach = inside ? max_f(inside->size.x, inside->size.y) / 2
                         : (float)max_i(placer->world->width, placer->world->height);
    Vec2 origin = {((float)floor_i(centre.x / LATTICE) + 0.5f) * LATTICE,
                   ((float)floor_i(centre.y / LATTICE) + 0.5f) * LATTICE};
    for (; (float)(spiral->ring - 1) * LATTICE <= reach; spiral->ring++, spiral->step = 0) {
        while (spiral->step < max_i(8 * spiral->ring, 1)) {
            int32_t step = spiral->step++;
            int32_t sway = step / 4 % 2 ? step / 8 + 1 : -(step / 8); // 0, 1, -1, 2 ...
            Vec2 offset = {(float)spiral->ring * LATTICE, (float)sway * LATTICE};
            for (int32_t turns = step % 4; turns > 0; turns--)
                offset = vec_right(offset);
            Vec2 at = vec_add(origin, offset);
            if (inside && (fabsf(at.x - centre.x) > inside->size.x / 2 ||
                           fabsf(at.y - centre.y) > inside->size.y / 2))
                continue;
            if (try_place(placer, role, at, region)) return true;
        }
    }
    return false;
}

static bool throw_into(const Placer *placer, RoleId role, const AreaField *area, bool on_lattice) {
    Random random = world_random(placer->world, role, DRAW_PLACE);
    for (int32_t throws = 0; throws < THROWS; throws++) {
        Vec2 at = area->at;
        at.x += random_between(&random, 0, area->size.x);
        at.y += random_between(&random, 0, area->size.y);
        if (on_lattice)
            at = (Vec2){((float)floor_i(at.x / LATTICE) + 0.5f) * LATTICE,
                        ((float)floor_i(at.y / LATTICE) + 0.5f) * LATTICE};
        if (try_place(placer, role, at, 0)) return true;
    }
    return false;
}

static bool place_in_area(const Placer *placer, int32_t index, Faults *faults) {
    const World *world = placer->world;
    const SpawnDef *spawn = &world->scenario->spawns.items[index];
    const AreaField *area = &spawn->area;
    Vec2 centre = vec_along(area->at, area->size, 0.5f);
    bool dense = (float)spawn->count > area->size.x * area->size.y; // loose throws would jam it
    Spiral within = {0}, beyond = {0};
    RoleId first = world->spawn_starts[index];
    for (RoleId role = first; role < world->spawn_starts[index + 1]; role++) {
        if (throw_into(placer, role, area, dense)) continue;
        if (place_round(placer, role, centre, 0, area, &within)) continue;
        const NavGrid *grid = role_grid(world, role);
        Vec2 neighbour = role > first ? role_at(world, first) : centre;
        int32_t region = nav_region(grid, nav_cell_at(grid, neighbour));
        if (!region) return faults_error(faults, area->place, "this area has no room to stand");
        if (!place_round(placer, role, centre, region, NULL, &beyond))
            return faults_error(faults, area->place,
                                "only %d of these %d fit in or round this area", role - first,
                                spawn->count);
    }
    return true;
}

bool spawn_check_spot(const Obstacles *obstacles, PointField spot, Faults *faults) {
    int32_t width = obstacles->width, height = obstacles->height;
    if (spot.at.x < 0 || spot.at.y < 0 || spot.at.x > (float)width || spot.at.y > (float)height)
        return faults_error(faults, spot.place, "this spot is off the map, which is %d x %d", width,
                            height);
    int32_t cell =
        min_i(floor_i(spot.at.y), height - 1) * width + min_i(floor_i(spot.at.x), width - 1);
    return obstacles->blocks[cell] == BLOCKS_NOTHING ||
           faults_error(faults, spot.place, "this spot is in a wall or water, or over a drop");
}

static bool place_at_point(const Placer *placer, int32_t index, Faults *faults) {
    const World *world = placer->world;
    const SpawnDef *spawn = &world->scenario->spawns.items[index];
    Vec2 at = spawn->at.at;
    if (!spawn_check_spot(&world->obstacles, spawn->at, faults)) return false;
    Spiral spiral = {0};
    RoleId first = world->spawn_starts[index];
    for (RoleId role = first; role < world->spawn_starts[index + 1]; role++) {
        const NavGrid *grid = role_grid(world, role);
        int32_t region = nav_region(grid, nav_cell_at(grid, at));
        if (!try_place(placer, role, at, 0) &&
            !place_round(placer, role, at, region, NULL, &spiral))
            return faults_error(faults, spawn->at.place, "only %d of these %d fit round this spot",
                                role - first, spawn->count);
    }
    return true;
}

// What the role does not name comes from its race and alignment, if it has one.
static void draw_temperament(World *world, RoleId role) {
    const RoleDef *def = role_def(world, role);
    int32_t tactic = TACTIC_FreeFighting, action = ACTION_Simple;
    if (def->alignment != NONE) {
        const RaceDef *race = &world->defs->races.items[def->race];
        const TemperamentField *by_alignment[] = {&race->good, &race->neutral, &race->evil};
        Random random = world_random(world, role, DRAW_TEMPERAMENT);
        tactic = weights_draw(by_alignment[def->alignment]->tactics, &random, NULL, NULL);
        action = weights_draw(by_alignment[def->alignment]->actions, &random, NULL, NULL);
    }
    world->vitals[role].tactic = (uint8_t)(def->tactic_ai != NONE ? def->tactic_ai : tactic);
    world->vitals[role].action = (uint8_t)(def->action_ai != NONE ? def->action_ai : action);
}

static void create_role(World *world, RoleId role, const SpawnDef *spawn, int32_t index) {
    const RoleDef *def = &world->defs->roles.items[spawn->role];
    Random random = world_random(world, role, DRAW_PHASE);
    int32_t phase = random_below(&random, TICKS_A_SECOND);
    int32_t first_frame = world->tick + random_below(&random, TICKS_A_FRAME);
    Angle facing = (Angle)(random_below(&random, 5) * 32 - 32); // never with its back to the viewer
    if (role == world->leader) facing = 0;
    int32_t style = spawn->movement != NONE ? spawn->movement : def->movement;
    uint8_t movement = (uint8_t)(role == world->leader ? MOVEMENT_chase : style);
    bool held = spawn->held && role != world->leader;
    world->bodies[role] = (Body){.id = role, .faction = (uint16_t)spawn->faction, .facing = facing};
    world->pulses[role] = (Pulse){
        .next_frame = first_frame, .target = NOBODY, .phase = (uint8_t)phase, .asleep = held};
    world->vitals[role] =
        (Vitals){.hp = spawn->hp ? spawn->hp : def->hp, .def = (uint16_t)spawn->role};
    world->minds[role] = (Mind){
        .spawn = index,
        .attacker = NOBODY,
        .shunned = NOBODY,
        .struck_at = LONG_AGO,

        .errand_role = NOBODY,
        .errand_until = LONG_AGO,
        .movement = movement,
        .mode = movement,
        .marching = is_given(spawn->march.place),
        .held = held,
    };
    world->swings[role].skill = NONE;
    world->motions[role] = (Motion){.blocked_since = NONE, .blocker = NOBODY};
    draw_temperament(world, role);
}

static Placer placer_new(World *world) {
    return (Placer){world, NEW(RoleId, world->width * world->height),
                    NEW(RoleId, world->role_count + 1)};
}

static void placer_free(Placer *placer) {
    free(placer->last_in_cell);
    free(placer->previous);
}

RoleId spawn_one(World *world, int32_t def, int32_t faction, Vec2 at) {
    RoleId role = world->role_count;
    if (role == WORLD_MOST_ROLES || !is_on_map(world, at)) return NOBODY;
    world_reserve_roles(world, role + 1);
    world_admit_kind(world, &world->defs->roles.items[def]);
    create_role(world, role, &(SpawnDef){.role = def, .faction = faction, .movement = NONE}, NONE);
    Placer placer = placer_new(world);
    for (RoleId other = 0; other < role; other++)
        if (role_is_alive(world, other)) note_placed(&placer, other);
    bool placed =
        try_place(&placer, role, at, 0) || place_round(&placer, role, at, 0, NULL, &(Spiral){0});
    placer_free(&placer);
    if (!placed) return NOBODY;
    world->role_count++;
    ARRAY_PUSH(&world->active, role);
    world_sort_crowd(world);
    return role;
}

void spawn_make_room(World *world, const bool *stands_firm) {
    Placer placer = placer_new(world);
    bool *is_placed = NEW(bool, world->role_count);
    for (RoleId role = 0; role < world->role_count; role++) {
        const NavGrid *grid = role_grid(world, role);
        Vec2 *at = &world->bodies[role].at;
        *at = (Vec2){clamp_f(at->x, 0, (float)world->width - 0.01f),
                     clamp_f(at->y, 0, (float)world->height - 0.01f)};
        Cell cell = nav_cell_at(grid, *at);
        is_placed[role] = stands_firm[role] && role_is_alive(world, role) && nav_region(grid, cell);
        if (is_placed[role]) note_placed(&placer, role);
    }
    // Those with no room nearby share one search, so that a flooded army costs no more than its
    // size.
    const AreaField nearby = {.size = {NEARBY, NEARBY}};
    Spiral far = {0};
    Vec2 far_centre = {0};
    for (RoleId role = 0; role < world->role_count; role++) {
        Vec2 at = role_at(world, role);
        if (is_placed[role] || !role_is_alive(world, role) || try_place(&placer, role, at, 0) ||
            place_round(&placer, role, at, 0, &nearby, &(Spiral){0}))
            continue;
        if (far.ring == 0) far_centre = at;
        place_round(&placer, role, far_centre, 0, NULL, &far);
    }
    free(is_placed);
    placer_free(&placer);
}

bool spawn_all(World *world, Faults *faults) {
    const SpawnsField *spawns = &world->scenario->spawns;
    for (int32_t i = 0; i < spawns->count; i++)
        for (RoleId role = world->spawn_starts[i]; role < world->spawn_starts[i + 1]; role++)
            create_role(world, role, &spawns->items[i], i);

    // Those with a spot of their own go first, so that no crowd takes it.
    Placer placer = placer_new(world);
    bool placed = true;
    for (int32_t i = 0; i < spawns->count; i++)
        if (is_given(spawns->items[i].at.place) && spawns->items[i].count == 1)
            placed &= place_at_point(&placer, i, faults);
    for (int32_t i = 0; i < spawns->count; i++) {
        if (is_given(spawns->items[i].area.place))
            placed &= place_in_area(&placer, i, faults);
        else if (spawns->items[i].count != 1)
            placed &= place_at_point(&placer, i, faults);
    }
    placer_free(&placer);
    return placed;
}
