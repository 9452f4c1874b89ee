// The whole state of a game. Orders go into world_step and events come out; other layers only read.
#pragma once

#include "base/random.h"
#include "sim/defs.h"
#include "sim/events.h"
#include "sim/nav/path.h"

#define SMALLEST_BODY 0.45f // across

enum {
    TICKS_A_FRAME = 3, // of animation
    WORLD_MOST_ROLES = 2000000,
    WIDEST_BODY = 8, // tiles
    ROUTE_CORNERS = 6,
    LONG_AGO = -1000000000, // a tick before any timer
};

// Read for every role on every tick.
typedef struct {
    int32_t next_frame; // the tick of its next action trigger
    RoleId target;
    uint8_t phase; // its interval trigger fires on this tick of each second
    bool asleep;
    bool moving; // toward its Motion's aim
} Pulse;

// Read by others, as well as by the role itself.
typedef struct {
    int32_t hp; // 0 is dead
    uint16_t def;
    uint8_t tactic, action;
} Vitals;

typedef enum {
    ERRAND_NONE,
    ERRAND_SEARCH, // toward a blow from beyond its sight
    ERRAND_FLEE,
    ERRAND_MOVE, // these two are the leader's orders
    ERRAND_STEER,
} Errand;

typedef struct {
    int32_t spawn;
    int32_t interval_count; // what its next interval trigger carries
    Vec2 target_seen_at;    // where its target was when last within sight range
    int32_t hold_until;     // its target is held beyond sight until this tick
    RoleId attacker;        // who struck it last,
    int32_t struck_at;      // and when
    int32_t stand_until;    // cornered: it does not flee before this tick
    Vec2 errand_point;
    RoleId threat; // whom it flees
    int32_t errand_until;
    uint8_t errand;
    bool marching;
    bool on_detour; // walls have led it out of sight range of its target
    bool ordered;   // its target is the player's order
} Mind;

typedef struct {
    int32_t started, lands, ends; // ticks
    int32_t ready;                // the first tick on which the next may start
    float ready_excess;           // of a tick, carried over so that intervals stay exact
    bool pending;                 // its hit frame is still to come
} Swing;

// What its feet do between two action triggers.
typedef struct {
    Vec2 aim;
    int32_t until; // the tick on which it stops, unless renewed
    bool on_route; // the aim is the route's next point, not a step aside
    int16_t side;  // it is going round bodies to the right (1) or left (-1)
    int32_t retry_at;
    int32_t blocked_since; // or NONE
    RoleId blocker;        // the last body that was in its way
    Vec2 last_at;          // at the last trigger, to measure progress
} Motion;

typedef enum { ROUTE_NONE, ROUTE_STRAIGHT, ROUTE_PLANNED } RouteKind;

typedef struct {
    Vec2 goal; // as asked for
    Vec2 end;  // the goal, the nearest reachable spot, or as far as `corners` had room for
    Cell corners[ROUTE_CORNERS];
    uint8_t corner_count, next_corner;
    uint8_t kind;
    bool cut_short; // there is more to plan at `end`
} Route;

typedef struct {
    Vec2 at, heading;
    RoleId shooter, target;
    int32_t launched;
} Missile;

// What one role does to another waits until all have had their turn, so no role acts first.
typedef struct {
    RoleId from, to;
    int32_t damage;
} Blow;

typedef struct {
    RoleId hunter, prey;
    bool closing; // otherwise it has just taken the prey as its target
} Menace;

typedef struct {
    RoleId from, to;
    Vec2 step; // the way that `to` is asked to move
    enum {
        NUDGE_ASKS,
        NUDGE_INSISTS, // asking has not helped, so they may trade places
        NUDGE_JAMMED,  // `from` waits for `to`, who waits too

    } kind;
} Nudge;

typedef struct World {
    const Defs *defs;
    const ScenarioDef *scenario;
    Random random;
    int32_t tick; // how many have run

    int32_t width, height;
    BitGrid opaque;
    NavGrid grids[WIDEST_BODY]; // by body width less one; built for the widths in use
    uint8_t *hostility;         // faction by faction

    // Parallel arrays, by RoleId.
    int32_t role_count;
    Body *bodies;
    Pulse *pulses;
    Vitals *vitals;
    Mind *minds;
    Swing *swings;
    Motion *motions;
    Route *routes;

    RoleId leader;
    RoleId *spawn_starts; // the first role of each spawn, and the end of the last
    float widest, longest_sight;
    ARRAY(Missile) missiles;
    int32_t next_order; // of the script
    int32_t goals_met;
    int64_t hits, deaths;

    ARRAY(RoleId) active; // the living, less those asleep too far off for anyone to see
    Vec2 active_centre;
    Crowd crowd;

    // Within one tick.
    PathFinder finder;
    ARRAY(RoleId) want_routes;
    ARRAY(Blow) blows;
    ARRAY(Menace) menaces;
    ARRAY(Nudge) nudges;
    ARRAY(Event) events; // of the last tick
} World;

// The world borrows `defs` and `scenario`. NULL, with a fault, if the roles can't be placed.
World *world_new(const Defs *defs, const ScenarioDef *scenario, const Obstacles *obstacles,
                 uint64_t seed, Faults *faults);
void world_free(World *world);

// Runs one tick. The orders are the player's, and come after the script's.
void world_step(World *world, const Order *orders, int32_t order_count);

// Works out who is awake, and where. Each tick begins with it.
void world_find_crowd(World *world);

static inline void world_sort_crowd(World *world) {
    crowd_sort(&world->crowd, world->bodies, world->active.items, world->active.count, world->width,
               world->height);
}

// The same for the same data, scenario, seed and orders, on every machine.
uint64_t world_hash(const World *world);

typedef enum { DRAW_PLACE, DRAW_PHASE, DRAW_TACTIC, DRAW_FLIGHT, DRAW_TURNS, DRAW_JAM } Purpose;

static inline Random world_random(const World *world, RoleId role, Purpose purpose) {
    return random_branch(world->random,
                         (uint64_t)world->tick << 32 | (uint64_t)role << 8 | (uint64_t)purpose);
}

static inline void world_emit(World *world, Event event) {
    ARRAY_PUSH(&world->events, event);
}

static inline const RoleDef *role_def(const World *world, RoleId role) {
    return &world->defs->roles.items[world->vitals[role].def];
}

static inline const SpawnDef *role_spawn(const World *world, RoleId role) {
    return &world->scenario->spawns.items[world->minds[role].spawn];
}

static inline Vec2 role_at(const World *world, RoleId role) {
    return world->bodies[role].at;
}

static inline bool role_is_alive(const World *world, RoleId role) {
    return world->vitals[role].hp > 0;
}

static inline float role_size(const World *world, RoleId role) {
    return world->widest > SMALLEST_BODY ? role_def(world, role)->size : SMALLEST_BODY;
}

// How far apart the centres of two bodies are when they touch.
static inline float roles_touch_at(const World *world, RoleId a, RoleId b) {
    return (role_size(world, a) + role_size(world, b)) / 2;
}

static inline int32_t def_span(const RoleDef *def) {
    return -floor_i(-def->size);
}

static inline const NavGrid *role_grid(const World *world, RoleId role) {
    return &world->grids[def_span(role_def(world, role)) - 1];
}

// One flag for each faction: whether it is hostile to this role's.
static inline const uint8_t *role_enemies(const World *world, RoleId role) {
    return world->hostility + world->bodies[role].faction * world->defs->factions.count;
}

static inline bool roles_are_hostile(const World *world, RoleId a, RoleId b) {
    return role_enemies(world, a)[world->bodies[b].faction];
}
