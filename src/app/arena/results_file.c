#include "app/arena/results_file.h"

#include "app/arena/label.h"
#include "content/json.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_VERSION = 1 };

static void add_rounded(cJSON *object, const char *key, double value) {
    cJSON_AddNumberToObject(object, key, round(value * 10000) / 10000);
}

static void add_tally(cJSON *object, Tally tally) {
    cJSON_AddNumberToObject(object, "fights", (double)tally_fights(tally));
    for (int32_t i = 0; i < ENDING_COUNT; i++)
        cJSON_AddNumberToObject(object, ENDING_KEYS[i], (double)tally.endings[i]);
    cJSON_AddNumberToObject(object, "draws", (double)tally_draws(tally));
    cJSON_AddNumberToObject(object, "ticks", (double)tally.ticks);
    add_rounded(object, "win_rate", tally_win_rate(tally));
    add_rounded(object, "low", tally_interval(tally).low);
    add_rounded(object, "high", tally_interval(tally).high);
    add_rounded(object, "score", tally_score(tally));
    add_rounded(object, "mean_seconds", tally_mean_seconds(tally));
}

static cJSON *add_item(cJSON *list) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    return item;
}

void results_file_print(FILE *out, const Results *results) {
    cJSON *top = cJSON_CreateObject();
    cJSON_AddNumberToObject(top, "wulin_arena", FILE_VERSION);
    cJSON_AddStringToObject(top, "subject", results->subject);
    cJSON_AddBoolToObject(top, "grid", results->is_grid);
    cJSON_AddStringToObject(top, "data", results->fingerprint);
    cJSON_AddNumberToObject(top, "time_limit", results->time_limit_seconds);
    cJSON_AddNumberToObject(top, "first_seed", results->seeds.first);
    cJSON_AddNumberToObject(top, "last_seed", results->seeds.last);
    cJSON *armies = cJSON_AddArrayToObject(top, "armies");
    for (int32_t i = 0; i < results->armies.count; i++) {
        cJSON *army = add_item(armies);
        cJSON_AddStringToObject(army, "name", results->armies.items[i].name);
        cJSON_AddBoolToObject(army, "aimless", results->armies.items[i].is_aimless);
        add_tally(army, results_overall(results, i));
    }
    cJSON *pairs = cJSON_AddArrayToObject(top, "pairs");
    for (int32_t i = 0; i < results->pairings.count; i++) {
        cJSON *pair = add_item(pairs);
        cJSON_AddNumberToObject(pair, "army", results->pairings.items[i].army);
        cJSON_AddNumberToObject(pair, "foe", results->pairings.items[i].foe);
        add_tally(pair, results->pairings.items[i].tally);
    }
    Arena arena = {0};
    const char *text = json_print(&arena, top);
    fputs(text ? text : "", out);
    arena_free(&arena);
    cJSON_Delete(top);
}

typedef struct {
    Results results;
    Place place;
} Part;

static bool read_label(Loader *loader, Json object, const char *key, const char **out) {
    if (!json_text(loader, json_need(loader, object, key), out)) return false;
    *out = label_of(loader->arena, *out);
    return true;
}

static bool read_whole(Loader *loader, Json object, const char *key, int32_t least, int32_t most,
                       int32_t *out) {
    return json_whole(loader, json_need(loader, object, key), least, most, out);
}

// Counts may be too large for json_whole.
static bool read_count(Loader *loader, Json object, const char *key, int64_t most, int64_t *out) {
    Json value = json_need(loader, object, key);
    float rough;
    if (!json_number(loader, value, 0, (double)most, &rough)) return false;
    *out = (int64_t)value.node->valuedouble;
    return true;
}

static bool read_armies(Loader *loader, Json list, Results *results) {
    if (!json_is_list(loader, list)) return false;
    if (cJSON_GetArraySize(list.node) > MOST_ARMIES)
        return faults_error(loader->faults, json_place(list), "this is past the limit of %d armies",
                            MOST_ARMIES);
    results->armies.items = ARENA_NEW(loader->arena, Entrant, MOST_ARMIES);
    JSON_EACH(item, list) {
        Entrant *army = &results->armies.items[results->armies.count++];
        if (!json_is_object(loader, item) || !read_label(loader, item, "name", &army->name) ||
            !json_flag(loader, json_need(loader, item, "aimless"), &army->is_aimless))
            return false;
    }
    return true;
}

// Each must follow the last in order.
static bool read_pairing(Loader *loader, Json item, const Results *results, Pairing last,
                         Pairing *pairing) {
    int32_t final = results->armies.count - 1;
    int64_t fights = 2 * (int64_t)(results->seeds.last - results->seeds.first + 1);
    bool fine =
        json_is_object(loader, item) &&
        read_whole(loader, item, "army", last.army, final, &pairing->army) &&
        read_whole(loader, item, "foe", (pairing->army == last.army ? last.foe : pairing->army) + 1,
                   final, &pairing->foe) &&
        read_count(loader, item, "ticks", fights * results->time_limit_seconds * TICKS_A_SECOND,
                   &pairing->tally.ticks);
    for (int32_t i = 0; i < ENDING_COUNT && fine; i++)
        fine = read_count(loader, item, ENDING_KEYS[i], fights, &pairing->tally.endings[i]);
    return fine && (tally_fights(pairing->tally) == fights ||
                    faults_error(loader->faults, json_place(item),
                                 "these counts don't add up to two fights for each seed"));
}

static bool read_pairings(Loader *loader, Json list, Results *results) {
    if (!json_is_list(loader, list)) return false;
    results->pairings.items = ARENA_NEW(loader->arena, Pairing, cJSON_GetArraySize(list.node));
    Pairing last = {0};
    JSON_EACH(item, list) {
        Pairing *pairing = &results->pairings.items[results->pairings.count++];
        if (!read_pairing(loader, item, results, last, pairing)) return false;
        last = *pairing;
    }
    bool all_fought = results->pairings.count > 0;
    for (int32_t i = 0; i < results->armies.count && all_fought; i++)
        all_fought = tally_fights(results_overall(results, i)) > 0;
    return all_fought || faults_error(loader->faults, json_place(list), "pairs are missing here");
}

static bool read_part(Loader *loader, const char *path, Part *part) {
    static const char MAKE_IT[] = "this is not from wulin arena --format json";
    Source *source = ARENA_NEW(loader->arena, Source, 1);
    source->path = path;
    part->place = (Place){source, 0};
    FileContents file = file_read(loader->arena, path);
    if (!file.bytes)
        return faults_error(loader->faults, part->place, "can't read this: %s", file.failure);
    if (!strstr(file.bytes, "\"wulin_arena\""))
        return faults_error(loader->faults, part->place, MAKE_IT);
    Json top = json_parse(loader, path, file.bytes, file.size);
    Results *results = &part->results;
    int32_t version;
    return top.node &&
           read_whole(loader, top, "wulin_arena", FILE_VERSION, FILE_VERSION, &version) &&
           read_label(loader, top, "subject", &results->subject) &&
           json_flag(loader, json_need(loader, top, "grid"), &results->is_grid) &&
           read_label(loader, top, "data", &results->fingerprint) &&
           read_whole(loader, top, "time_limit", 1, MOST_TIME_LIMIT,
                      &results->time_limit_seconds) &&
           read_whole(loader, top, "first_seed", 1, LAST_SEED, &results->seeds.first) &&
           read_whole(loader, top, "last_seed", results->seeds.first, LAST_SEED,
                      &results->seeds.last) &&
           read_armies(loader, json_need(loader, top, "armies"), results) &&
           read_pairings(loader, json_need(loader, top, "pairs"), results);
}

// What sets them apart, or NULL.
static const char *difference(const Results *a, const Results *b) {
    bool same = a->armies.count == b->armies.count && a->pairings.count == b->pairings.count &&
                a->is_grid == b->is_grid && strcmp(a->subject, b->subject) == 0;
    for (int32_t i = 0; i < a->armies.count && same; i++)
        same = strcmp(a->armies.items[i].name, b->armies.items[i].name) == 0;
    for (int32_t i = 0; i < a->pairings.count && same; i++)
        same = a->pairings.items[i].army == b->pairings.items[i].army &&
               a->pairings.items[i].foe == b->pairings.items[i].foe;
    if (!same) return "other armies";
    if (a->time_limit_seconds != b->time_limit_seconds) return "another --time-limit";
    return strcmp(a->fingerprint, b->fingerprint) == 0 ? NULL
                                                       : "other data, mods or rules of the game";
}

static bool follows(const Part *part, const Part *last, Faults *faults) {
    const char *other = difference(&part->results, &last->results),
               *path = last->place.source->path;
    Seeds seeds = part->results.seeds, before = last->results.seeds;
    if (other)
        return faults_error(faults, part->place, "this part comes of %s than \"%s\"", other, path);
    if (seeds.first <= before.last)
        return faults_error(faults, part->place, "seeds %d-%d are in both this part and \"%s\"",
                            seeds.first, min_i(seeds.last, before.last), path);
    return seeds.first == before.last + 1 ||
           faults_error(faults, part->place, "seeds %d-%d are missing between \"%s\" and this part",
                        before.last + 1, seeds.first - 1, path);
}

static int compare_parts(const void *left, const void *right) {
    const Part *a = left, *b = right;
    int order = a->results.seeds.first - b->results.seeds.first;
    return order ? order : strcmp(a->place.source->path, b->place.source->path);
}

bool results_file_merge(Results *results, PathList paths, Arena *arena, Faults *faults) {
    Part *parts = ARENA_NEW(arena, Part, paths.count);
    bool fine = true;
    for (int32_t i = 0; i < paths.count; i++) {
        Loader loader = {.arena = arena, .faults = faults};
        fine &= read_part(&loader, paths.items[i], &parts[i]);
        loader_end(&loader);
    }
    if (!fine) return false;
    qsort(parts, (size_t)paths.count, sizeof *parts, compare_parts);
    *results = parts[0].results;
    for (const Part *part = parts + 1; part < parts + paths.count; part++) {
        if (!follows(part, part - 1, faults)) return false;
        results->seeds.last = part->results.seeds.last;
        for (int32_t i = 0; i < results->pairings.count; i++)
            tally_add(&results->pairings.items[i].tally, part->results.pairings.items[i].tally);
    }
    return true;
}
