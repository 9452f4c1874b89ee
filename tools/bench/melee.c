#include "app/commands.h"
#include "app/match.h"
#include "bench.h"
#include "config.h"

#include <stdlib.h>
#include <time.h>

enum { SECONDS = 20, LEAST_FIGHTER_SECONDS = 400000 };

// Stretches a scenario, with all its areas, so that it holds this many at the same density.
static void resize(Content *content, int32_t fighters) {
    SpawnsField *spawns = &content->scenario->spawns;
    int32_t before = 0;
    for (int32_t i = 0; i < spawns->count; i++)
        before += spawns->items[i].count;
    if (before == 0) return;
    float scale = sqrtf((float)fighters / (float)before);
    for (SpawnDef *spawn = spawns->items; spawn < spawns->items + spawns->count; spawn++) {
        spawn->count = (int32_t)((int64_t)spawn->count * fighters / before);
        spawn->area.at = vec_scale(spawn->area.at, scale);
        spawn->area.size = vec_scale(spawn->area.size, scale);
        spawn->march.at = vec_scale(spawn->march.at, scale);
    }
    Obstacles old = content->obstacles;
    int32_t width = min_i(-floor_i(-(float)old.width * scale), MAP_MOST_TILES);
    int32_t height = min_i(-floor_i(-(float)old.height * scale), MAP_MOST_TILES);
    uint8_t *blocks = ARENA_NEW(&content->arena, uint8_t, width * height);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            blocks[y * width + x] =
                old.blocks[y * old.height / height * old.width + x * old.width / width];
    content->obstacles = (Obstacles){width, height, blocks};
}

// Only the living count, so a battle that thins out does not look cheaper.
static void time_battle(const char *kind, int32_t fighters, Faults *faults) {
    Arena arena = {0};
    Match match;
    if (match_open(&match, arena_format(&arena, WULIN_ROOT "/tools/bench/%s.json", kind), 1, NULL,
                   faults)) {
        resize(&match.content, fighters);
        double fighter_seconds = 0, cpu = 0;
        for (; fighter_seconds < LEAST_FIGHTER_SECONDS; match.seed++) {
            match_restart(&match);
            clock_t start = clock();
            for (int32_t tick = 0; tick < SECONDS * TICKS_A_SECOND; tick++) {
                match_step(&match, NULL, 0);
                fighter_seconds += (double)match.world->active.count / TICKS_A_SECOND;
            }
            cpu += (double)(clock() - start) / CLOCKS_PER_SEC;
        }
        printf(
            "{\"battle\": \"%s\", \"fighters\": %d, \"us_a_fighter_second\": %.2f, \"hits\": %.0f, "
            "\"deaths\": %.0f}\n",
            kind, match.world->role_count, cpu * 1e6 / fighter_seconds, (double)match.world->hits,
            (double)match.world->deaths);
    }
    match_close(&match, faults);
    arena_free(&arena);
}

int bench_melee(int count, char **words) {
    static const char *const KINDS[] = {"endless", "mortal", "minds", "armies"};
    static const char *const USUAL[] = {"200", "2000", "20000"};
    const char *const *sizes = count > 0 ? (const char *const *)words : USUAL;
    int32_t size_count = count > 0 ? count : COUNT_OF(USUAL);
    Faults faults = {0};
    for (int32_t i = 0; i < COUNT_OF(KINDS) * size_count && !faults.errors; i++) {
        int64_t fighters = strtoll(sizes[i % size_count], NULL, 10);
        if (fighters < 100 || fighters > 1000000) return EXIT_BAD_USAGE;
        time_battle(KINDS[i / size_count], (int32_t)fighters, &faults);
    }
    return commands_finish(&faults);
}
