// What the command line asks of `wulin arena`.
#pragma once

#include "base/files.h"
#include "sim/defs.h"

enum { MOST_ARMIES = 256, MOST_IN_ARMY = 10000, LAST_SEED = 1000000000, MOST_TIME_LIMIT = 100000 };

typedef enum { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON } Format;

typedef struct {
    int32_t first, last;
} Seeds;

// All zeros leaves everything to its default.
typedef struct {
    Seeds seeds;
    int32_t threads, time_limit_seconds;
    Format format;
    const char *heat_map;
    bool grid, merge;
} SweepRequest;

// ROLE[:COUNT][:TACTIC][:ACTION]. An army is one or more, with + between.
typedef struct {
    const char *role;
    int32_t count;
    int32_t tactic, action; // NONE leaves the role its own
} Troop;
typedef LIST_OF(Troop) Troops;

// Returns what is wrong with it, or NULL.
const char *request_read_army(Arena *arena, const char *word, Troops *troops);

// Each is false if the value is not one that its option takes.
bool request_take_seeds(SweepRequest *request, const char *value);
bool request_take_threads(SweepRequest *request, const char *value);
bool request_take_time_limit(SweepRequest *request, const char *value);
bool request_take_format(SweepRequest *request, const char *value);
bool request_take_heat_map(SweepRequest *request, const char *value);

// Returns what is wrong with the request and its words together, or NULL.
const char *request_misuse(Arena *arena, const SweepRequest *request, PathList words);

// The scenario that the words name; NULL if they are armies or files to merge.
const char *request_scenario(const SweepRequest *request, PathList words);
