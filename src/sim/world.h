// The whole state of a game. Orders go into world_step and events come out; other layers only read.
#pragma once

#include "base/random.h"
#include "sim/defs.h"
#include "sim/events.h"
#include "sim/nav/flow.h"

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
    bool moving;      // toward its Motion's aim
    uint8_t statuses; // one bit for each Status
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
    ERRAND_HOME, // by its leash
    ERRAND_MOVE, // these are the leader's orders
    ERRAND_STEER,
    ERRAND_CAST,
} Errand;

typedef struct {
    int32_t spawn;          // or NONE
    int32_t interval_count; // what its next interval trigger carries
    Vec2 home;
    Vec2 target_seen_at; // where its target was when last within sight range
    int32_t hold_until;  // its target is held beyond sight until this tick
    RoleId attacker;     // who struck it last,
    int32_t struck_at;   // and when

    // The first ticks on which it may do each again.
    int32_t stand_until; // flee, after being cornered
    RoleId shunned;      // the last that it drew back from, as too strong
    int32_t may_seek_way_round, may_flee_wounded, may_heal, may_call, may_scorn, may_choose;

    Vec2 errand_point;  // also where its movement style is taking it
    RoleId errand_role; // whom it flees, or casts on
    int32_t errand_until;
    int32_t errand_number; // the skill to cast, or the next waypoint
    uint8_t errand;
    uint8_t movement, mode; // its style, and the one in use: they differ for `pattern`
    bool marching;
    bool closing_in; // `hesitant_chase`, for this second
    bool has_spot;   // `errand_point` is its style's
    bool on_detour;  // walls have led it out of sight range of its target
    bool ordered;    // its target is the player's order
    bool called;     // it is answering a call, so it makes none
    bool strayed;    // from its post, and has a leash
    bool held;       // asleep, until it is released
    bool leashed;    // its last chase ended at its leash
} Mind;

// Skills and what they leave behind. All zeros is a role untouched by them.
typedef struct {
    int32_t qi_spent;
    int32_t ready[MOST_SKILLS]; // the first tick for each of its skills
    int32_t until[STATUS_COUNT];
    int32_t buff_skill, buff_effect;
    int32_t poison_skill, poison_damage;
    RoleId poisoner;
    int32_t meditation_qi;
} Arts;

typedef enum {
    HATE_DAMAGE,
    HATE_HEALING,
    HATE_KIN,
    HATE_REPETITION,
    HATE_TIME,
    HATE_TAUNT,
    GRUDGE_FACTORS
} GrudgeFactor;

// One row of a hate table.
typedef struct {
    RoleId foe;
    int32_t contact;               // the tick when it last saw the foe or was struck by it
    int32_t provocation, streak;   // the last skill (NONE for a plain blow), and how often in a row
    float factors[GRUDGE_FACTORS]; // time's is what has faded, so it is negative
} Grudge;

typedef struct {
    Grudge *items;
    int32_t count, capacity;
    uint64_t sieve[2]; // a bit for each foe's id, shared with others: most searches end at it
} HateTable;

typedef struct {
    int32_t started, lands, ends; // ticks
    int32_t ready;                // the first tick on which the next may start
    float ready_excess;           // of a tick, carried over so that intervals stay exact
    int32_t skill;                // NONE for a plain blow; or else it is cast
    RoleId recipient;             // on this one,
    Vec2 spot;                    // or here
    bool pending;                 // its hit frame is still to come
    bool committed;               // it can't be cut short
} Swing;

// What its feet do between two action triggers.
typedef struct {
    Vec2 aim;
    int32_t until; // the tick on which it stops, unless renewed
    bool on_route; // the aim is the route's next point, not a step aside
    int16_t side;  // it is going round bodies to the right (1) or left (-1)
    float rush;    // the speed of a dash, or 0
    bool strolls;

    int32_t blocked_since; // or NONE
    Vec2 blocked_at;       // where that began
    RoleId blocker;        // the last body that was in its way
    Vec2 last_at;          // at the last trigger, to measure progress
} Motion;

typedef enum { ROUTE_NONE, ROUTE_STRAIGHT, ROUTE_PLANNED, ROUTE_ROUND_BODIES } RouteKind;

typedef struct {
    Vec2 goal; // as asked for
    Vec2 end;  // the goal, the nearest reachable spot, or as far as `corners` had room for
    Cell corners[ROUTE_CORNERS];
    uint8_t corner_count, next_corner;
    uint8_t kind;
    bool cut_short; // there is more to plan at `end`
} Route;

// A skill on its way through its effects.
typedef struct {
    RoleId from, to; // `to` may be NOBODY
    Vec2 at;
    int32_t skill, next_effect;
} Impact;

typedef struct {
    Vec2 at, heading;
    Impact load; // its `skill` is NONE for a plain arrow
    float speed; // 0 if it is the caster itself, in a dash
    int32_t expires;
} Missile;

// What one role does to another waits until all have had their turn, so no role acts first.
typedef struct {
    RoleId from, to;
    int32_t damage;
    int32_t skill; // or NONE
    bool taunts;
    bool lingers; // poison at work: it hurts, but is no new attack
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

typedef struct {
    bool open, wants_open;
    int32_t moved_at; // tick
} DoorState;

typedef struct {
    bool has_acted;
    int32_t acted_at; // tick
} TriggerState;

typedef enum { OUTCOME_OPEN, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct World {
    const Defs *defs;
    const ScenarioDef *scenario;
    Random random;
    int32_t tick; // how many have run

    int32_t width, height;
    Obstacles obstacles;      // with the shut doors
    const uint8_t *map_cells; // these two only if it has doors
    uint8_t *cells_with_doors;
    BitGrid opaque;
    NavGrid grids[WIDEST_BODY]; // by body width less one; built for the widths in use
    ARRAY(Flow) flows;          // to the goals of the largest marches
    uint8_t *hostility;         // faction by faction
    FactionSet *enemy_sets;     // by faction

    // Parallel arrays, by RoleId.
    int32_t role_count, role_capacity;
    Body *bodies;
    Pulse *pulses;
    Vitals *vitals;
    Mind *minds;
    Swing *swings;
    Motion *motions;
    Route *routes;
    Arts *arts;
    HateTable *hate_tables;

    RoleId leader;
    RoleId *spawn_starts; // the first role of each spawn, and the end of the last
    float widest, longest_sight;
    ARRAY(Missile) missiles;
    OrdersField script; // the scenario's, unless its solution is put here before the first tick
    int32_t next_order;
    int32_t goals_met, goal_progress;
    DoorState *doors;       // one for each of the scenario's; doors_settle follows any change
    TriggerState *triggers; // likewise
    Outcome outcome;
    int32_t ended_at; // the tick of the outcome

    int64_t hits, deaths;

    ARRAY(RoleId) active; // the living, less those asleep too far off for anyone to see
    Vec2 active_centre;
    Crowd crowd;

    // Within one tick.
    PathFinder finder;
    ARRAY(RoleId) scratch;
    ARRAY(RoleId) want_routes;
    ARRAY(Impact) impacts;
    ARRAY(Blow) blows;
    bool someone_left, someone_hid; // play, by dying or by feigning it
    ARRAY(Menace) menaces;
    ARRAY(Nudge) nudges;
    ARRAY(Event) events; // of the last tick
} World;

// The world borrows `defs`, `scenario` and the obstacles' cells. NULL, with a fault, if the roles
// can't be placed.
World *world_new(const Defs *defs, const ScenarioDef *scenario, const Obstacles *obstacles,
                 uint64_t seed, Faults *faults);
void world_free(World *world);

// Runs one tick. The orders are the player's, and come after the script's.
void world_step(World *world, const Order *orders, int32_t order_count);

// Makes room for more roles, and ways for bodies of this kind.
void world_reserve_roles(World *world, int32_t count);
void world_admit_kind(World *world, const RoleDef *def);

// Works out sight and ways from `obstacles`, again or for the first time.
void world_lay_walls(World *world);

bool world_spawn_has_fallen(const World *world, int32_t spawn);

// Takes the dead out of play, and has everyone drop them and those that feign death.
void world_sweep(World *world);

// Works out who is awake, and where. Each tick begins with it.
void world_find_crowd(World *world);

// Room to list every active role, and one more. One phase of a tick uses it at a time.
static inline RoleId *world_scratch_list(World *world) {
    ARRAY_RESERVE(&world->scratch, world->active.count + 1);
    return world->scratch.items;
}

static inline void world_sort_crowd(World *world) {
    crowd_sort(&world->crowd, world->bodies, world->active.items, world->active.count, world->width,
               world->height);
}

// The same for the same data, scenario, seed and orders, on every machine.
uint64_t world_hash(const World *world);

typedef enum {
    DRAW_PLACE,
    DRAW_PHASE,
    DRAW_TACTIC,
    DRAW_FLIGHT,
    DRAW_TURNS,
    DRAW_JAM,
    DRAW_TEMPERAMENT,
    DRAW_DEED,
    DRAW_MOVEMENT,
    DRAW_WANDER
} Purpose;

static inline Random world_random(const World *world, RoleId role, Purpose purpose) {
    return random_branch(world->random,
                         (uint64_t)world->tick << 32 | (uint64_t)role << 8 | (uint64_t)purpose);
}

// Returns it, to be filled in further.
static inline Event *world_emit(World *world, EventKind kind, RoleId who, RoleId other,
                                const char *why) {
    ARRAY_PUSH(&world->events, (Event){.kind = kind, .who = who, .other = other, .why = why});
    return &world->events.items[world->events.count - 1];
}

static inline bool world_shows_solution(const World *world) {
    return world->script.count > 0 && world->script.items == world->scenario->solution.items;
}

static inline const RoleDef *role_def(const World *world, RoleId role) {
    return &world->defs->roles.items[world->vitals[role].def];
}

static inline const FactionDef *faction_of(const World *world, RoleId role) {
    return &world->defs->factions.items[world->bodies[role].faction];
}

static inline const SpawnDef *role_spawn(const World *world, RoleId role) {
    static const SpawnDef NO_SPAWN = {.count = 1};
    int32_t spawn = world->minds[role].spawn;
    return spawn == NONE ? &NO_SPAWN : &world->scenario->spawns.items[spawn];
}

static inline const SkillDef *skill_def(const World *world, int32_t skill) {
    return skill == NONE ? NULL : &world->defs->skills.items[skill];
}

static inline bool role_has(const World *world, RoleId role, Status status) {
    return world->pulses[role].statuses >> status & 1;
}

static inline int32_t role_qi(const World *world, RoleId role) {
    return role_def(world, role)->qi - world->arts[role].qi_spent;
}

// Its share of full hit points.
static inline float role_health(const World *world, RoleId role) {
    return (float)world->vitals[role].hp / (float)role_def(world, role)->hp;
}

// NULL if it has none.
static inline const EffectDef *role_buff(const World *world, RoleId role) {
    if (!role_has(world, role, STATUS_BUFFED)) return NULL;
    const Arts *arts = &world->arts[role];
    return &world->defs->skills.items[arts->buff_skill].effects.items[arts->buff_effect];
}

// In tiles a second, as it goes now.
static inline float role_speed(const World *world, RoleId role) {
    const Motion *motion = &world->motions[role];
    if (motion->rush > 0) return motion->rush;
    const RoleDef *def = role_def(world, role);
    const EffectDef *buff = role_buff(world, role);
    return def->speed * (motion->strolls ? def->stroll_pace : 1) * (buff ? buff->pace : 1);
}

static inline Vec2 role_at(const World *world, RoleId role) {
    return world->bodies[role].at;
}

static inline bool role_is_alive(const World *world, RoleId role) {
    return world->vitals[role].hp > 0;
}

// Alive, and not feigning death.
static inline bool role_is_in_play(const World *world, RoleId role) {
    return role_is_alive(world, role) && !role_has(world, role, STATUS_FEIGNING);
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

static inline bool roles_are_allies(const World *world, RoleId a, RoleId b) {
    return world->bodies[a].faction == world->bodies[b].faction;
}

static inline bool roles_are_hostile(const World *world, RoleId a, RoleId b) {
    return role_enemies(world, a)[world->bodies[b].faction];
}

static inline bool role_opposes_leader(const World *world, RoleId role) {
    return world->leader != NOBODY && roles_are_hostile(world, world->leader, role);
}
