#include "app/arena/results.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const ENDING_KEYS[ENDING_COUNT] = {"wins", "losses", "stand_offs", "time_outs",
                                               "both_fell"};

Interval wilson_interval(int64_t wins, int64_t fights) {
    const double z = 1.959963984540054;
    double n = (double)fights, won = (double)wins;
    double middle = won + z * z / 2, spread = z * sqrt(won * (n - won) / n + z * z / 4);
    return (Interval){wins == 0 ? 0 : (middle - spread) / (n + z * z),
                      wins == fights ? 1 : (middle + spread) / (n + z * z)};
}

void tally_add(Tally *tally, Tally more) {
    for (int32_t i = 0; i < ENDING_COUNT; i++)
        tally->endings[i] += more.endings[i];
    tally->ticks += more.ticks;
}

int64_t tally_draws(Tally tally) {
    int64_t draws = 0;
    for (int32_t i = ENDING_STAND_OFF; i < ENDING_COUNT; i++)
        draws += tally.endings[i];
    return draws;
}

int64_t tally_fights(Tally tally) {
    return tally.endings[ENDING_WIN] + tally.endings[ENDING_LOSS] + tally_draws(tally);
}

double tally_win_rate(Tally tally) {
    return (double)tally.endings[ENDING_WIN] / (double)tally_fights(tally);
}

double tally_score(Tally tally) {
    return (double)(2 * tally.endings[ENDING_WIN] + tally_draws(tally)) /
           (double)(2 * tally_fights(tally));
}

double tally_mean_seconds(Tally tally) {
    return (double)tally.ticks / TICKS_A_SECOND / (double)tally_fights(tally);
}

int32_t tally_points(Tally tally) {
    int64_t lead = tally.endings[ENDING_WIN] - tally.endings[ENDING_LOSS];
    return 50 + (int32_t)lround(50 * (double)lead / (double)tally_fights(tally));
}

static int compare_pairings(const void *left, const void *right) {
    const Pairing *a = left, *b = right;
    return a->army != b->army ? a->army - b->army : a->foe - b->foe;
}

Tally results_between(const Results *results, int32_t army, int32_t foe) {
    Pairing wanted = {.army = min_i(army, foe), .foe = max_i(army, foe)};
    const Pairing *found =
        bsearch(&wanted, results->pairings.items, (size_t)results->pairings.count, sizeof wanted,
                compare_pairings);
    if (!found) return (Tally){0};
    Tally tally = found->tally;
    if (army > foe) {
        tally.endings[ENDING_WIN] = found->tally.endings[ENDING_LOSS];
        tally.endings[ENDING_LOSS] = found->tally.endings[ENDING_WIN];
    }
    return tally;
}

Tally results_overall(const Results *results, int32_t army) {
    Tally total = {0};
    for (int32_t foe = 0; foe < results->armies.count; foe++)
        tally_add(&total, results_between(results, army, foe));
    return total;
}

bool results_have_aimless(const Results *results) {
    for (int32_t i = 0; i < results->armies.count; i++)
        if (results->armies.items[i].is_aimless) return true;
    return false;
}

const char *results_summary(Arena *arena, const Results *results) {
    int64_t each = tally_fights(results->pairings.items[0].tally);
    const char *pairs = arena_format(arena, ", %" PRId64 " a pair", each);
    return arena_format(arena,
                        "%" PRId64 " fights%s: seeds %d-%d from both sides, at most %d s each",
                        each * results->pairings.count, results->pairings.count > 1 ? pairs : "",
                        results->seeds.first, results->seeds.last, results->time_limit_seconds);
}
