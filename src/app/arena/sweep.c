#include "app/arena/sweep.h"

#include "app/arena/bout.h"
#include "app/arena/fingerprint.h"
#include "platform/display.h"
#include "platform/workers.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <xxhash.h>

enum { USUAL_SEEDS = 100, USUAL_GRID_SEEDS = 10, USUAL_TIME_LIMIT = 120, BAR_WIDTH = 24 };

#define REDRAW_SECONDS 0.1

// What one worker has done. Sums don't depend on who did which fight.
typedef struct {
    Tally *tallies;    // by pairing
    int64_t failed_at; // the first fight that it could not place, or INT64_MAX
    Faults faults;
} Share;

typedef struct {
    const Contest *contest;
    const Results *results;
    Share *shares;
    int64_t total;
    _Atomic int64_t done, some_failure;
    bool shows_progress;
    double started, drawn;
} Sweep;

// No two fights share their luck, or the intervals would claim too much. It goes by names, so that
// entering a third army leaves the fights of the first two as they were.
static uint64_t world_seed(const Results *results, const Pairing *pairing, int64_t round) {
    const char *army = results->armies.items[pairing->army].name;
    const char *foe = results->armies.items[pairing->foe].name;
    return XXH3_64bits_withSeed(foe, strlen(foe),
                                XXH3_64bits_withSeed(army, strlen(army), (uint64_t)round));
}

static void draw_progress(Sweep *sweep, int64_t done) {
    double now = display_seconds();
    if (now - sweep->drawn < REDRAW_SECONDS) return;
    sweep->drawn = now;
    double share = (double)done / (double)sweep->total;
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)(share * BAR_WIDTH));
    fprintf(stderr, "\r[%s] %3d%%  %" PRId64 " of %" PRId64 " fights, %.0f s left\033[K", bar,
            (int)(share * 100), done, sweep->total, (now - sweep->started) * (1 - share) / share);
}

// Each seed makes two rounds of every pairing, one from each side.
static void run_fight(void *context, int64_t index, int32_t worker) {
    Sweep *sweep = context;
    Share *share = &sweep->shares[worker];
    if (index > share->failed_at || index > atomic_load(&sweep->some_failure)) return;
    const Results *results = sweep->results;
    int64_t round = 2 * (int64_t)results->seeds.first + index / results->pairings.count;
    const Pairing *pairing = &results->pairings.items[index % results->pairings.count];
    Tally *tally = &share->tallies[index % results->pairings.count];
    Bout bout;
    if (bout_open(&bout, sweep->contest, pairing, round % 2, world_seed(results, pairing, round),
                  &share->faults)) {
        tally->endings[bout_fight(&bout, results->time_limit_seconds)]++;
        tally->ticks += bout.world->tick;
    } else {
        if (round % 2)
            faults_error(&share->faults, (Place){0}, "\"%s\" and \"%s\" can't swap places",
                         results->armies.items[pairing->army].name,
                         results->armies.items[pairing->foe].name);
        share->failed_at = index;
        atomic_store(&sweep->some_failure, index);
    }
    bout_close(&bout);
    int64_t done = atomic_fetch_add(&sweep->done, 1) + 1;
    if (worker == 0 && sweep->shows_progress) draw_progress(sweep, done);
}

// Reports the earliest fight that could not be placed, which one thread would have met too.
static bool gather(Share *shares, int32_t count, Results *results, Faults *faults) {
    Share *earliest = shares;
    for (Share *share = shares; share < shares + count; share++)
        if (share->failed_at < earliest->failed_at) earliest = share;
    faults_take(faults, &earliest->faults);
    for (Share *share = shares; share < shares + count; share++) {
        for (int32_t i = 0; i < results->pairings.count; i++)
            tally_add(&results->pairings.items[i].tally, share->tallies[i]);
        faults_free(&share->faults);
    }
    return earliest->failed_at == INT64_MAX;
}

// Finds the aimless, and takes the fingerprint. That includes how one fixed fight goes, so a build
// of the game with other rules is likely to show in it too.
static bool survey(const Contest *contest, Results *results, Arena *arena, Faults *faults) {
    Entrant *armies = results->armies.items;
    uint64_t trial = 0;
    for (int32_t i = 0; i < results->armies.count; i++)
        armies[i].is_aimless = true;
    for (int32_t i = 0; i < results->pairings.count; i++) {
        const Pairing *pairing = &results->pairings.items[i];
        Bout bout;
        bool placed = bout_open(&bout, contest, pairing, false, 0, faults);
        if (placed) {
            armies[pairing->army].is_aimless &= !bout_has_aim(&bout, 0);
            armies[pairing->foe].is_aimless &= !bout_has_aim(&bout, 1);
        }
        if (placed && i == results->pairings.count / 2) {
            bout_fight(&bout, min_i(results->time_limit_seconds, 10));
            trial = world_hash(bout.world);
        }
        bout_close(&bout);
        if (!placed) return false;
    }
    results->fingerprint =
        arena_format(arena, "%016" PRIx64, fingerprint_of(contest, results->armies.count, trial));
    return true;
}

bool sweep_run(const Contest *contest, const SweepRequest *request, Results *results, Arena *arena,
               Faults *faults) {
    Seeds usual = {1, results->is_grid ? USUAL_GRID_SEEDS : USUAL_SEEDS};
    results->seeds = request->seeds.last ? request->seeds : usual;
    results->time_limit_seconds =
        request->time_limit_seconds ? request->time_limit_seconds : USUAL_TIME_LIMIT;
    if (!survey(contest, results, arena, faults)) return false;

    Workers *workers = workers_open(request->threads);
    int32_t count = workers_count(workers);
    Sweep sweep = {contest, results, ARENA_NEW(arena, Share, count), .some_failure = INT64_MAX,
                   .shows_progress = isatty(STDERR_FILENO)};
    sweep.total =
        2 * (int64_t)(results->seeds.last - results->seeds.first + 1) * results->pairings.count;
    for (int32_t i = 0; i < count; i++)
        sweep.shares[i] =
            (Share){ARENA_NEW(arena, Tally, results->pairings.count), .failed_at = INT64_MAX};
    sweep.started = sweep.drawn = display_seconds();
    workers_for(workers, sweep.total, run_fight, &sweep);
    workers_close(workers);
    if (sweep.drawn > sweep.started) fputs("\r\033[K", stderr);
    return gather(sweep.shares, count, results, faults);
}
