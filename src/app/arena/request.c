#include "app/arena/request.h"

#include "base/names.h"
#include "content/kinds.h"
#include "platform/workers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { USUAL_TROOP = 10 };

// From 1 to `most`. Returns what follows it, or NULL.
static const char *read_count(const char *text, int32_t most, int32_t *count) {
    char *end;
    int64_t number = strtoll(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || number < 1 || number > most) return NULL;
    *count = (int32_t)number;
    return end;
}

static bool is_count(const char *text, int32_t most, int32_t *count) {
    const char *end = read_count(text, most, count);
    return end && !*end;
}

bool request_take_seeds(SweepRequest *request, const char *value) {
    Seeds *seeds = &request->seeds;
    const char *end = read_count(value, LAST_SEED, &seeds->first);
    return end && *end == '-' && is_count(end + 1, LAST_SEED, &seeds->last) &&
           seeds->first <= seeds->last;
}

bool request_take_threads(SweepRequest *request, const char *value) {
    return is_count(value, WORKERS_MOST, &request->threads);
}

bool request_take_time_limit(SweepRequest *request, const char *value) {
    return is_count(value, MOST_TIME_LIMIT, &request->time_limit_seconds);
}

bool request_take_format(SweepRequest *request, const char *value) {
    static const char *const NAMES[] = {"table", "csv", "json"};
    for (Format format = FORMAT_TABLE; format <= FORMAT_JSON; format++) {
        request->format = format;
        if (strcasecmp(value, NAMES[format]) == 0) return true;
    }
    return false;
}

bool request_take_heat_map(SweepRequest *request, const char *value) {
    request->heat_map = value;
    return path_ends_with(value, ".svg");
}

// Moves `text` past the piece and its separator, or to NULL after the last.
static const char *next_piece(Arena *arena, const char **text, char separator) {
    const char *piece = *text, *end = strchr(piece, separator);
    *text = end ? end + 1 : NULL;
    return end ? arena_format(arena, "%.*s", (int)(end - piece), piece) : piece;
}

static const char *read_mind(Arena *arena, const char *word, Troop *troop) {
    Guess guess = {.typed = word};
    const char *all = "";
    const Kind kinds[] = {KIND_Tactic, KIND_Action};
    int32_t *chosen[] = {&troop->tactic, &troop->action};
    for (int32_t k = 0; k < COUNT_OF(kinds); k++) {
        const KindRow *kind = &KINDS[kinds[k]];
        for (int32_t i = 0; i < kind->choices.count; i++) {
            const char *name = enum_text(kind->choices, i, 0);
            guess_offer(&guess, name);
            all = arena_format(arena, "%s%s%s", all, all[0] ? ", " : "; try one of ", name);
            if (strcasecmp(name, word) != 0) continue;
            if (*chosen[k] != NONE)
                return arena_format(arena, "\"%s\" is a second %s", word, kind->description);
            *chosen[k] = i;
            return NULL;
        }
    }
    return arena_format(arena, "unknown tactic or action \"%s\"%s", word,
                        guess.best ? guess_hint(&guess, arena) : all);
}

static const char *read_troop(Arena *arena, const char *text, Troop *troop) {
    *troop = (Troop){next_piece(arena, &text, ':'), 0, NONE, NONE};
    if (!troop->role[0]) return "a role is missing";
    while (text) {
        const char *word = next_piece(arena, &text, ':'), *wrong = NULL;
        if (!isdigit((unsigned char)word[0]) && word[0] != '-')
            wrong = read_mind(arena, word, troop);
        else if (troop->count > 0)
            wrong = arena_format(arena, "\"%s\" is a second count", word);
        else if (!is_count(word, MOST_IN_ARMY, &troop->count))
            wrong = arena_format(arena, "a count is from 1 to %d, not \"%s\"", MOST_IN_ARMY, word);
        if (wrong) return wrong;
    }
    if (troop->count == 0) troop->count = USUAL_TROOP;
    return NULL;
}

const char *request_read_army(Arena *arena, const char *word, Troops *troops) {
    *troops = (Troops){ARENA_NEW(arena, Troop, strlen(word) / 2 + 1), 0};
    int32_t total = 0;
    for (const char *rest = word; rest;) {
        Troop *troop = &troops->items[troops->count++];
        const char *wrong = read_troop(arena, next_piece(arena, &rest, '+'), troop);
        if (!wrong && (total += troop->count) > MOST_IN_ARMY)
            wrong = arena_format(arena, "it is past the limit of %d fighters", MOST_IN_ARMY);
        if (wrong) return arena_format(arena, "in the army \"%s\": %s", word, wrong);
    }
    return NULL;
}

const char *request_scenario(const SweepRequest *request, PathList words) {
    return words.count == 1 && !request->grid && !request->merge ? words.items[0] : NULL;
}

static const char *misuse_of_army(Arena *arena, const SweepRequest *request, const char *word) {
    Troops troops;
    if (path_ends_with(word, ".json"))
        return arena_format(
            arena, "\"%s\" is no army: give a scenario alone, or results with --merge", word);
    const char *wrong = request_read_army(arena, word, &troops);
    for (int32_t i = 0; i < troops.count && request->grid && !wrong; i++)
        if (troops.items[i].tactic != NONE || troops.items[i].action != NONE)
            wrong = "--grid tries every tactic and action, so its army names none";
    return wrong;
}

const char *request_misuse(Arena *arena, const SweepRequest *request, PathList words) {
    if (request->merge && (request->grid || request->seeds.last || request->time_limit_seconds))
        return "--merge takes no --grid, --seeds or --time-limit: its files give those";
    if (request->merge) return words.count == 0 ? "--merge needs the files to merge" : NULL;
    if (request->grid && words.count != 1)
        return "--grid needs one army, such as cloud_disciple:4+cloud_archer:2";
    bool is_scenario = words.count == 1 && !request->grid;
    bool is_lone_army =
        is_scenario && strchr(words.items[0], ':') && !strpbrk(words.items[0], "/\\.");
    if (words.count == 0 || is_lone_army)
        return "arena needs a SCENARIO, or two or more armies, such as fire_raider:6 cloud_monk:3";
    if (words.count > MOST_ARMIES)
        return arena_format(arena, "this is past the limit of %d armies", MOST_ARMIES);
    const char *wrong = NULL;
    for (int32_t i = 0; i < words.count && !is_scenario && !wrong; i++)
        wrong = misuse_of_army(arena, request, words.items[i]);
    return wrong;
}
