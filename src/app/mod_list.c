#include "app/mod_list.h"

#include "app/checkup.h"
#include "config.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { VERSION = 1 };

typedef struct Absent {
    const char *file;
    bool is_on;
    int32_t before; // how many of those that are here it follows
} Absent;

static const char *kept_text(ModList *list, Faults *faults) {
    const char *text =
        faults->errors ? arena_format(&list->arena, "%s", faults_text(faults)) : NULL;
    faults_free(faults);
    return text;
}

static bool is_given_too(ModList *list, const char *path) {
    const char *real = path_real(&list->arena, path);
    for (int32_t i = 0; i < list->sources.given.count; i++)
        if (strcmp(path_real(&list->arena, list->sources.given.items[i]), real) == 0) return true;
    return false;
}

static void add(ModList *list, const char *path, bool is_on, bool is_given) {
    Faults faults = {0};
    Loader loader = {.arena = &list->arena, .faults = &faults};
    Mod mod = mod_open(&loader, path);
    loader_end(&loader);
    // Zipping a mod to share it leaves both in the folder, and the old zip would undo every edit.
    bool is_copy = !is_given && path_ends_with(path, ".zip") &&
                   folder_is_plain(path_beside(&list->arena, path, mod.id));
    if (is_copy)
        faults_error(&faults, (Place){&(Source){.path = path}, 0},
                     "the folder of the same name is used instead");
    ARRAY_PUSH(&list->items, (ListedMod){mod, is_on, is_given, is_copy, kept_text(list, &faults)});
}

static Json read_choices(Loader *loader, const char *path) {
    return path && file_exists(path) ? json_load(loader, path, (Place){0}) : (Json){0};
}

// Those that the player has ordered come first, and then any that are new, by name.
static void add_folder(ModList *list) {
    PathList found = {0};
    NameIndex files = {0};
    folder_list(&list->arena, list->sources.folder, &found);
    for (int32_t i = 0; i < found.count; i++)
        if (mod_may_be(found.items[i]) && !is_given_too(list, found.items[i]))
            names_add(&files, path_name(found.items[i]));
    bool *is_listed = NEW(bool, files.names.count);
    Faults damage = {0};
    Loader loader = {.arena = &list->arena, .faults = &damage};
    JSON_EACH(entry, json_get(read_choices(&loader, list->sources.order), "mods")) {
        Absent choice = {NULL, true, list->items.count};
        json_flag(&loader, json_get(entry, "on"), &choice.is_on);
        if (!json_text(&loader, json_get(entry, "file"), &choice.file)) continue;
        int32_t number = names_find(&files, choice.file);
        if (number == NONE || !files.names.items) {
            ARRAY_PUSH(&list->absent, choice);
        } else if (!is_listed[number]) {
            is_listed[number] = true;
            add(list, path_join(&list->arena, list->sources.folder, files.names.items[number]),
                choice.is_on, false);
        }
    }
    for (int32_t i = 0; i < files.names.count; i++)
        if (!is_listed[i])
            add(list, path_join(&list->arena, list->sources.folder, files.names.items[i]), true,
                false);
    loader_end(&loader);
    list->damage = kept_text(list, &damage);
    names_free(&files);
    free(found.items);
    free(is_listed);
}

// The first from `start` on that `mod` depends on; or NONE.
static int32_t first_needed(const ModList *list, const Mod *mod, int32_t start) {
    for (int32_t at = start; at < list->items.count; at++)
        for (int32_t i = 0; i < mod->dependencies.count; i++)
            if (mod_is_called(&list->items.items[at].mod, mod->dependencies.items[i].mod.text))
                return at;
    return NONE;
}

// A circle uses up the moves allowed, and is then reported as a dependency that is not met.
static void put_dependencies_first(ModList *list) {
    ListedMod *items = list->items.items;
    for (int32_t at = 0, moves = 0; at < list->items.count;) {
        int32_t needed = first_needed(list, &items[at].mod, at + 1);
        if (needed == NONE || moves++ > list->items.count) {
            at++;
            moves = 0;
            continue;
        }
        ListedMod moved = items[needed];
        memmove(items + at + 1, items + at, (size_t)(needed - at) * sizeof moved);
        items[at] = moved;
    }
}

static void list_active(ModList *list) {
    list->active.count = 0;
    for (int32_t i = 0; i < list->items.count; i++)
        if (list->items.items[i].is_on && !list->items.items[i].faults)
            ARRAY_PUSH(&list->active, list->items.items[i].mod);
}

ModList mod_list_read(ModSources sources) {
    ModList list = {.sources = sources};
    if (sources.folder) add_folder(&list);
    for (int32_t i = 0; i < sources.given.count; i++)
        add(&list, sources.given.items[i], true, true);
    put_dependencies_first(&list);
    list_active(&list);
    return list;
}

void mod_list_free(ModList *list) {
    free(list->items.items);
    free(list->active.items);
    free(list->absent.items);
    arena_free(&list->arena);
}

ContentRequest mod_list_request(const ModList *list, const char *scenario) {
    if (!list) return (ContentRequest){WULIN_ROOT, .scenario = scenario};
    return (ContentRequest){WULIN_ROOT, list->active.items, list->active.count, scenario};
}

// What is wrong with the active mods together; or NULL.
static const char *faults_of_active(ModList *list, const char *scenario) {
    Faults faults = {0};
    Content content;
    content_load(&content, mod_list_request(list, scenario), &faults);
    checkup_content(&content, CHECKUP_USERS, &faults);
    content_free(&content);
    return kept_text(list, &faults);
}

// `scenario` may be NULL.
static const char *faults_with_title(ModList *list, const char *scenario) {
    const char *faults = faults_of_active(list, FIRST_LEVEL);
    return faults || !scenario || strcmp(scenario, FIRST_LEVEL) == 0
               ? faults
               : faults_of_active(list, scenario);
}

void mod_list_vet(ModList *list, const char *scenario) {
    if (list->active.count == 0 || !faults_with_title(list, scenario)) return;
    bool *is_tried = NEW(bool, list->items.count);
    for (int32_t i = 0; i < list->items.count; i++) {
        is_tried[i] = list->items.items[i].is_on && !list->items.items[i].faults;
        if (is_tried[i]) list->items.items[i].faults = "";
    }
    list_active(list);
    if (scenario && faults_of_active(list, scenario))
        scenario = NULL; // no mod is to blame for that
    // Twice, since one may use an id of a later one without saying so.
    for (int32_t turn = 0; turn < 2 * list->items.count; turn++) {
        ListedMod *listed = &list->items.items[turn % list->items.count];
        if (!is_tried[turn % list->items.count] || !listed->faults) continue;
        listed->faults = NULL;
        list_active(list);
        listed->faults = faults_with_title(list, scenario);
    }
    list_active(list);
    free(is_tried);
}

static void add_choice(cJSON *choices, const char *file, bool is_on) {
    cJSON *choice = cJSON_CreateObject();
    cJSON_AddStringToObject(choice, "file", file);
    cJSON_AddBoolToObject(choice, "on", is_on);
    cJSON_AddItemToArray(choices, choice);
}

const char *mod_list_save(ModList *list) {
    const char *path = list->sources.order;
    if (!path) return NULL;
    Faults damage = {0};
    Loader loader = {.arena = &list->arena, .faults = &damage};
    Json old = read_choices(&loader, path);
    cJSON *root = old.node ? cJSON_Duplicate(old.node, true) : cJSON_CreateObject();
    if (!json_get(old, "version").node) cJSON_AddNumberToObject(root, "version", VERSION);
    cJSON_DeleteItemFromObject(root, "mods");
    cJSON *choices = cJSON_AddArrayToObject(root, "mods");
    for (int32_t i = 0, absent = 0; i <= list->items.count; i++) {
        for (; absent < list->absent.count && list->absent.items[absent].before <= i; absent++)
            add_choice(choices, list->absent.items[absent].file, list->absent.items[absent].is_on);
        if (i < list->items.count && !list->items.items[i].is_given)
            add_choice(choices, path_name(list->items.items[i].mod.path),
                       list->items.items[i].is_on);
    }
    const char *failure = json_save(&list->arena, root, path, damage.errors > 0);
    cJSON_Delete(root);
    loader_end(&loader);
    faults_free(&damage);
    return failure;
}
