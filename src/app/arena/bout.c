#include "app/arena/bout.h"

#include "sim/ai/movements.h"
#include "sim/ai/tactics.h"
#include "sim/edits.h"

enum {
    STAND_OFF_TICKS = 20 * TICKS_A_SECOND,
    FIELD_MARGIN = 6, // tiles round the armies, to flee in
    FIELD_GAP = 10,   // between them
};

static const Source FIELD_SOURCE = {.path = "the arena's field"};
static const Place ON_FIELD = {&FIELD_SOURCE, 0};

// The side of a square that it stands loosely in.
static int32_t room_for(const Contest *contest, const Army *army) {
    float tiles = 0;
    for (int32_t i = 0; i < army->spawns.count; i++) {
        float size = contest->defs.roles.items[army->spawns.items[i].role].size + 0.75f;
        tiles += (float)army->spawns.items[i].count * size * size;
    }
    return floor_i(sqrtf(tiles)) + 1;
}

// Sized for these two alone, so that their results don't depend on who else is entered.
static void lay_field(Bout *bout, const Contest *contest, const Army *const *armies,
                      AreaField *camps) {
    int32_t side = max_i(room_for(contest, armies[0]), room_for(contest, armies[1]));
    int32_t width = 2 * (FIELD_MARGIN + side) + FIELD_GAP, height = 2 * FIELD_MARGIN + side;
    bout->obstacles = (Obstacles){width, height, ARENA_NEW(&bout->arena, uint8_t, width * height)};
    for (int32_t i = 0; i < 2; i++)
        camps[i] = (AreaField){ON_FIELD,
                               {(float)(FIELD_MARGIN + i * (side + FIELD_GAP)), FIELD_MARGIN},
                               {(float)side, (float)side}};
}

// Spawn by spawn, going round again if the host has fewer. A leader's spot has no march, so it is
// used only if there is no other.
static void stand_in_place_of(SpawnDef *spawn, int32_t number, const Army *host) {
    int32_t first = host->has_leader && host->spawns.count > 1;
    const SpawnDef *place = &host->spawns.items[first + number % (host->spawns.count - first)];
    spawn->at = place->at;
    spawn->area = place->area;
    spawn->march = place->march;
    spawn->waypoints = place->waypoints;
}

// The leader must spawn first. Otherwise the order swaps along with the places.
static void muster(Bout *bout, const Contest *contest, const Army *const *armies, bool swapped) {
    AreaField camps[2] = {0};
    if (contest->is_open_field) lay_field(bout, contest, armies, camps);
    int32_t total = armies[0]->spawns.count + armies[1]->spawns.count;
    SpawnsField *spawns = &bout->scenario.spawns;
    spawns->items = ARENA_NEW(&bout->arena, SpawnDef, total);
    bout->tempers = ARENA_NEW(&bout->arena, Temper, total);
    int32_t first = armies[1]->has_leader || (swapped && !armies[0]->has_leader);
    for (int32_t turn = 0; turn < 2; turn++) {
        int32_t faction = first ^ turn;
        const Army *army = armies[faction];
        for (int32_t i = 0; i < army->spawns.count; i++) {
            SpawnDef spawn = army->spawns.items[i];
            spawn.faction = faction;
            spawn.held = false; // no trigger would release it
            if (contest->is_open_field)
                spawn.area = camps[faction ^ swapped];
            else if (swapped)
                stand_in_place_of(&spawn, max_i(i - army->has_leader, 0), armies[!faction]);
            bout->tempers[spawns->count] = army->tempers[i];
            spawns->items[spawns->count++] = spawn;
        }
    }
    if (armies[first]->has_leader) bout->scenario.leader = spawns->items[0];
}

static bool has_march(const Army *army) {
    for (int32_t i = 0; i < army->spawns.count; i++)
        if (is_given(army->spawns.items[i].march.place)) return true;
    return false;
}

static Vec2 middle_of(const SpawnsField *spawns, int32_t faction) {
    Vec2 sum = {0};
    float count = 0;
    for (const SpawnDef *spawn = spawns->items; spawn < spawns->items + spawns->count; spawn++) {
        if (spawn->faction != faction) continue;
        sum = vec_add(sum, is_given(spawn->at.place)
                               ? spawn->at.at
                               : vec_along(spawn->area.at, spawn->area.size, 0.5f));
        count++;
    }
    return vec_scale(sum, 1 / count);
}

// All march on the spot halfway between the sides, which is also the one waypoint of each.
static void set_meeting(Bout *bout) {
    SpawnsField *spawns = &bout->scenario.spawns;
    PointField *meeting = ARENA_NEW(&bout->arena, PointField, 1);
    *meeting = (PointField){ON_FIELD, vec_mix(middle_of(spawns, 0), middle_of(spawns, 1), 0.5f)};
    for (int32_t i = 0; i < spawns->count; i++) {
        spawns->items[i].march = *meeting;
        spawns->items[i].waypoints = (PointsField){meeting, 1};
    }
}

// A patrol is a chase that goes back to its waypoint, so survivors find each other again.
static void set_minds(const Bout *bout, bool meets) {
    World *world = bout->world;
    for (RoleId role = 0; role < world->role_count; role++) {
        Temper temper = bout->tempers[world->minds[role].spawn];
        if (temper.tactic != NONE)
            edits_apply(world, (Edit){EDIT_TACTIC, role, .value = temper.tactic});
        if (temper.action != NONE)
            edits_apply(world, (Edit){EDIT_ACTION, role, .value = temper.action});
        if (meets && role != world->leader && world->minds[role].movement == MOVEMENT_chase)
            edits_apply(world, (Edit){EDIT_MOVEMENT, role, .value = MOVEMENT_patrol});
    }
}

// Makes it start from a free tile of its area, round which there is no limit to the room.
static void shrink_to_spot(SpawnDef *spawn, const Obstacles *map) {
    AreaField area = spawn->area;
    if (!is_given(area.place)) return;
    int32_t right = min_i(floor_i(area.at.x + area.size.x), map->width - 1);
    int32_t bottom = min_i(floor_i(area.at.y + area.size.y), map->height - 1);
    for (int32_t y = floor_i(area.at.y); y <= bottom; y++) {
        for (int32_t x = floor_i(area.at.x); x <= right; x++) {
            if (map->blocks[y * map->width + x] != BLOCKS_NOTHING) continue;
            spawn->at = (PointField){area.place, {(float)x + 0.5f, (float)y + 0.5f}};
            spawn->area = (AreaField){0};
            return;
        }
    }
}

// An area that suits its own side may be too tight for the other's numbers or bodies.
static World *place_guests(Bout *bout, const Defs *defs, uint64_t seed, Faults *faults) {
    Faults first_try = {0};
    World *world = world_new(defs, &bout->scenario, &bout->obstacles, seed, &first_try);
    faults_free(&first_try);
    if (world) return world;
    for (int32_t i = 0; i < bout->scenario.spawns.count; i++)
        shrink_to_spot(&bout->scenario.spawns.items[i], &bout->obstacles);
    return world_new(defs, &bout->scenario, &bout->obstacles, seed, faults);
}

bool bout_open(Bout *bout, const Contest *contest, const Pairing *pairing, bool swapped,
               uint64_t seed, Faults *faults) {
    const Army *armies[] = {&contest->armies[pairing->army], &contest->armies[pairing->foe]};
    bool meets = !has_march(armies[0]) && !has_march(armies[1]);
    *bout = (Bout){.obstacles = contest->obstacles};
    muster(bout, contest, armies, swapped);
    if (meets) set_meeting(bout);
    bout->world = swapped
                      ? place_guests(bout, &contest->defs, seed, faults)
                      : world_new(&contest->defs, &bout->scenario, &bout->obstacles, seed, faults);
    if (bout->world) set_minds(bout, meets);
    return bout->world != NULL;
}

void bout_close(Bout *bout) {
    world_free(bout->world);
    arena_free(&bout->arena);
}

// With no player, the leader's own tactic gives its orders once a second. False if there is none.
static bool order_leader(const World *world, Order *order) {
    RoleId leader = world->leader;
    if (leader == NOBODY || world->tick % TICKS_A_SECOND != 0 || !role_is_alive(world, leader) ||
        world->pulses[leader].target != NOBODY)
        return false;
    const SpawnsField *spawns = &world->scenario->spawns;
    *order = (Order){.kind = ORDER_ATTACK, .target = tactics_choose(world, leader)};
    if (order->target != NOBODY) return true;
    for (int32_t i = 0; i < spawns->count && spawns->items[i].faction == spawns->items[0].faction;
         i++) {
        *order = (Order){ORDER_MOVE, spawns->items[i].march.at, NOBODY, NONE};
        if (is_given(spawns->items[i].march.place)) return true;
    }
    return false;
}

// A bit for each faction that has any left.
static uint32_t find_standing(const World *world) {
    uint32_t standing = 0;
    for (RoleId role = 0; role < world->role_count; role++)
        standing |= (uint32_t)role_is_alive(world, role) << world->bodies[role].faction;
    return standing;
}

static bool is_on_the_march(const World *world) {
    for (RoleId role = 0; role < world->role_count; role++)
        if (world->minds[role].marching && world->pulses[role].moving && role != world->leader &&
            role_is_alive(world, role))
            return true;
    return false;
}

Ending bout_fight(Bout *bout, int32_t time_limit_seconds) {
    static const Ending BY_STANDING[] = {ENDING_BOTH_FELL, ENDING_WIN, ENDING_LOSS};
    World *world = bout->world;
    int32_t quiet_since = 0;
    while (world->tick < time_limit_seconds * TICKS_A_SECOND) {
        int64_t hits = world->hits, deaths = world->deaths;
        Order order;
        world_step(world, &order, order_leader(world, &order));
        if (world->deaths > deaths && find_standing(world) < COUNT_OF(BY_STANDING))
            return BY_STANDING[find_standing(world)];
        // A long march to the first blow is no stand-off.
        if (world->hits > hits || (hits == 0 && is_on_the_march(world))) quiet_since = world->tick;
        if (world->tick - quiet_since >= STAND_OFF_TICKS) return ENDING_STAND_OFF;
    }
    return ENDING_TIME_OUT;
}

bool bout_has_aim(const Bout *bout, int32_t faction) {
    const World *world = bout->world;
    const SpawnsField *spawns = &bout->scenario.spawns;
    for (int32_t own = 0; own < spawns->count; own++)
        for (int32_t other = 0; other < spawns->count; other++)
            if (spawns->items[own].faction == faction && spawns->items[other].faction != faction &&
                !tactics_disdain(world, world->spawn_starts[own], world->spawn_starts[other]))
                return true;
    return false;
}
