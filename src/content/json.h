// JSON files as people save them, with the place of every value kept for messages.
#pragma once

#include "base/names.h"
#include "sim/defs.h"

#include <cJSON.h>

// What every reader works with. Trees last until loader_end; all else lasts as long as the arena.
typedef struct {
    Arena *arena;
    Faults *faults;
    Arena parsed;                  // the trees of JSON files,
    ARRAY(cJSON *) trees;          // and those that were put together
    struct TiledFile *tiled_files; // tilesets and templates, which maps share
    Arena parsed_shared;           // and their trees
    int64_t bytes_read;
} Loader;

// A guess at the name that was meant, while messages are still being written.
const char *loader_hint(const Loader *loader, const NameIndex *names, const char *typed);

void loader_end(Loader *loader);

// A value in a file. `node` is NULL if it is missing or the file was faulty.
typedef struct {
    const cJSON *node;
    const Source *source;
} Json;

// The file must hold one object. `named_at` is blamed if it can't be read.
Json json_load(Loader *loader, const char *path, Place named_at);
Json json_parse(Loader *loader, const char *path, const char *text, int32_t size);

// NULL if there is no memory for it.
const char *json_print(Arena *arena, const cJSON *tree);

// Returns why it failed, or NULL. A damaged file is kept under another name.
const char *json_save(Arena *arena, const cJSON *tree, const char *path, bool old_is_damaged);

Place json_place(Json value);
Place json_key_place(Json member);

static inline Json json_first(Json parent) {
    return (Json){parent.node ? parent.node->child : NULL, parent.source};
}
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is being declared
#define JSON_EACH(item, parent) \
    for (Json item = json_first(parent); item.node; item.node = item.node->next)
// NOLINTEND(bugprone-macro-parentheses)

// Keys match in any letter case.
Json json_get(Json object, const char *key);

// Reports that the value is not what its key needs, such as "a list". Returns false.
bool json_expected(Loader *loader, Json value, const char *wanted);

// Each reports a value of the wrong type or out of range. A missing one leaves `out` alone.
bool json_number(Loader *loader, Json value, double least, double most, float *out);
bool json_whole(Loader *loader, Json value, double least, double most, int32_t *out);
bool json_flag(Loader *loader, Json value, bool *out);
// The path is found as content/origin.h tells. An empty one is none.
bool json_file(Loader *loader, Json json, FileField *out);
bool json_text(Loader *loader, Json value, const char **out); // a copy, in the arena
bool json_is_list(Loader *loader, Json value);
bool json_is_object(Loader *loader, Json value);

// As json_get, but a missing key is a fault.
Json json_need(Loader *loader, Json object, const char *key);
