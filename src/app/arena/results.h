// What a sweep found. It holds only whole counts, so that parts add up exactly.
#pragma once

#include "app/arena/request.h"

typedef enum {
    ENDING_WIN,
    ENDING_LOSS,
    ENDING_STAND_OFF, // this and the rest are draws
    ENDING_TIME_OUT,
    ENDING_BOTH_FELL,
    ENDING_COUNT
} Ending;

// As a key in CSV and JSON.
extern const char *const ENDING_KEYS[ENDING_COUNT];

typedef struct {
    int64_t endings[ENDING_COUNT];
    int64_t ticks;
} Tally;

typedef struct {
    int32_t army, foe; // the army is the earlier
    Tally tally;       // as the army sees it
} Pairing;

typedef struct {
    const char *name; // in a grid, the tactic, a space and the action
    bool is_aimless;  // its tactic would pick none of the foes that it meets
} Entrant;

// All of it lives in the arena that it was made with.
typedef struct {
    const char *subject;     // the scenario, or the army of a grid; or ""
    const char *fingerprint; // of the data
    bool is_grid;
    int32_t time_limit_seconds;
    Seeds seeds;
    LIST_OF(Entrant) armies;
    LIST_OF(Pairing) pairings; // by army, and then by foe
} Results;

typedef struct {
    double low, high;
} Interval;

// Wilson's, at 95%.
Interval wilson_interval(int64_t wins, int64_t fights);

void tally_add(Tally *tally, Tally more);
int64_t tally_fights(Tally tally);
int64_t tally_draws(Tally tally);

// These three need a fight. The score counts a draw as half a win.
double tally_win_rate(Tally tally);
double tally_score(Tally tally);
double tally_mean_seconds(Tally tally);

static inline Interval tally_interval(Tally tally) {
    return wilson_interval(tally.endings[ENDING_WIN], tally_fights(tally));
}

static inline bool tally_is_mostly_drawn(Tally tally) {
    return 2 * tally_draws(tally) > tally_fights(tally);
}

// The score in whole percent. The two sides' add up to 100.
int32_t tally_points(Tally tally);

// As `army` sees it. It is empty if those two did not meet.
Tally results_between(const Results *results, int32_t army, int32_t foe);
Tally results_overall(const Results *results, int32_t army);

bool results_have_aimless(const Results *results);
#define AIMLESS_NOTE                                                                              \
    "Its tactic has nobody to pick here (no leader, or no other profession), so only its action " \
    "fights."

// One line: how many fights, of which seeds.
const char *results_summary(Arena *arena, const Results *results);
