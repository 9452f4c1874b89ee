// How each role appears: where it is between two ticks, which way it faces and which frame it
// shows. The brief stop of a blow, its flash and knock-back, and the fall exist only here.
#pragma once

#include "sim/world.h"
#include "view/depth_list.h"
#include "view/wardrobe.h"

enum { JOURNAL_LENGTH = 4 };

// One decision, as the simulation reported it.
typedef struct {
    const char *why;
    RoleId other;
    int32_t tick;
    EventKind kind;
} Memory;

// Times are in seconds of game time.
typedef struct {
    const Costume *costume;
    Vec2 before, after; // at the start and end of the last tick
    Vec2 velocity;      // smoothed, in tiles a second
    float walked;       // tiles, for the cycle of its gait
    float heading;      // in steps of Angle; it turns toward where the role looks or runs
    Angle map_turn;     // in its heading: see tile_map_turn
    int32_t direction;  // of DIRECTIONS
    Vec2 recoil;        // tiles that the last blow knocks it back
    int32_t swings;     // so far: its two attacks take turns
    double struck_at, fell_at, alarmed_at, called_at, answered_at;
    RoleId caller;                  // whose call it answered
    Memory journal[JOURNAL_LENGTH]; // the newest first; `why` is NULL past the last
    bool is_down;                   // dead, or feigning it
} Actor;

typedef ARRAY(Actor) Actors; // by RoleId

// A role as it is on this frame.
typedef struct {
    RoleId role;
    const Costume *costume;
    const SheetFrame *frame;
    Vec2 feet; // in map pixels
    float height;
    Finish finish;
    bool fallen; // it lies flat
    bool dimmed; // by Insight, so it gets no signs
} Appearance;

// Adds one for each role that has none. False, with a fault, if it can't be dressed.
bool actors_enlist(Actors *actors, const World *world, Wardrobe *wardrobe);

// Call it after every tick.
void actors_observe(Actor *actors, const World *world);

// The moment that is drawn, when `blend` of the last tick has passed.
static inline double actors_now(const World *world, float blend) {
    return (world->tick - 1 + (double)blend) / TICKS_A_SECOND;
}

static inline Vec2 actor_at(const Actor *actor, float blend) {
    return vec_mix(actor->before, actor->after, blend);
}

// `breath` is a clock for idling, which may run while the world stands still.
Appearance actors_appearance(const Actor *actors, const World *world, const TileMap *map,
                             RoleId role, float blend, double breath);

Upright actors_upright(Wardrobe *wardrobe, const Appearance *appearance);

// POSE_WALK, POSE_RUN or POSE_FLEE; or POSE_IDLE, if its feet are still.
Pose actors_gait(const Actor *actor, const World *world, RoleId role);
