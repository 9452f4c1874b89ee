// Hate: the table that a role keeps of those who wronged it, and how much it hates each foe.
#pragma once

#include "sim/world.h"

// These come of how the foe is now. The rest are a Grudge's.
enum { HATE_DISTANCE = GRUDGE_FACTORS, HATE_LEVEL, HATE_WEAKNESS, HATE_STANCE, HATE_FACTORS };

extern const char *const HATE_FACTOR_NAMES[HATE_FACTORS];

typedef struct {
    float total;
    float factors[HATE_FACTORS];
} Hate;

// `grudge` is the foe's row of the table, or NULL.
Hate hate_score(const World *world, RoleId self, RoleId foe, const Grudge *grudge);

float hate_total(const World *world, RoleId self, RoleId foe, const Grudge *grudge);

// NULL if the foe has no row.
const Grudge *hate_find(const World *world, RoleId self, RoleId foe);

// Rows for the dead stay until the role's next interval.
static inline bool hate_is_live(const World *world, const Grudge *grudge) {
    return role_is_alive(world, grudge->foe);
}

static inline bool hate_is_fresh(const World *world, RoleId self, const Grudge *grudge) {
    return world->tick - grudge->contact <= role_def(world, self)->hate_memory_ticks;
}

// Whether the challenger beats the present target by the margin.
bool hate_prefers(const World *world, RoleId self, RoleId challenger, RoleId target);

void hate_on_blow(World *world, Blow blow);
void hate_on_heal(World *world, RoleId healer, RoleId healed, int32_t amount);
void hate_on_death(World *world, RoleId dead, RoleId killer);

// Old hate fades. It notes whether it sees its target, and, if it `looks_round`, the others too.
void hate_on_interval(World *world, RoleId self, bool looks_round);

// Wipes those that feign death from every table.
void hate_wipe_the_hidden(World *world);
