#include "content/mod.h"

#include "content/schema.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEEPEST_ROOT = 4 };

const char *const MANIFEST_KEYS[] = {"name", "version", "author", "about", "dependencies"};

static bool is_single_file(const char *path) {
    return path_ends_with(path, ".json") && file_exists(path);
}

bool mod_may_be(const char *path) {
    // So that they are not passed over in silence.
    static const char *const UNREADABLE[] = {".rar", ".7z", ".tar.gz", ".json.txt"};
    for (int32_t i = 0; i < COUNT_OF(UNREADABLE); i++)
        if (path_ends_with(path, UNREADABLE[i])) return true;
    return path_ends_with(path, ".zip") || is_single_file(path) || file_kind(path) == FILE_FOLDER;
}

// Finder and Explorer put the folder itself in the zip, and unpack it inside another.
static const char *find_root(Arena *arena, const char *path) {
    for (int32_t depth = 0; depth < DEEPEST_ROOT; depth++) {
        PathList inside = {0};
        folder_list(arena, path, &inside);
        const char *only = inside.count == 1 ? inside.items[0] : NULL;
        free(inside.items);
        if (!only || !folder_is_plain(only)) break;
        path = only;
    }
    return path;
}

// People write a version as 1.2 as often as "1.2".
static const char *read_version(Loader *loader, Json json) {
    const char *version = NULL;
    if (!cJSON_IsNumber(json.node)) {
        json_text(loader, json, &version);
        return version;
    }
    const char *written = json.source->text + json_place(json).offset;
    return arena_format(loader->arena, "%.*s", (int)strspn(written, "0123456789."), written);
}

// One name, a list of names, or an object of names and least versions.
static void read_dependencies(Loader *loader, Json json, Mod *mod) {
    bool lone = cJSON_IsString(json.node), versioned = cJSON_IsObject(json.node);
    if (!lone && !versioned && !json_is_list(loader, json)) return;
    mod->dependencies.items =
        ARENA_NEW(loader->arena, Dependency, cJSON_GetArraySize(json.node) + 1);
    for (Json item = lone ? json : json_first(json); item.node;
         item.node = lone ? NULL : item.node->next) {
        Dependency dependency = {.mod.place = versioned ? json_key_place(item) : json_place(item)};
        if (versioned) {
            dependency.mod.text = arena_format(loader->arena, "%s", item.node->string);
            dependency.version = read_version(loader, item);
        }
        if (versioned || json_text(loader, item, &dependency.mod.text))
            mod->dependencies.items[mod->dependencies.count++] = dependency;
    }
}

static void read_manifest(Loader *loader, Mod *mod) {
    Arena *arena = loader->arena;
    const char *real = path_real(arena, mod->path), *path = NULL;
    PathList top = {0};
    folder_list(arena, mod->root, &top);
    for (int32_t i = 0; i < top.count; i++)
        if (strcasecmp(path_name(top.items[i]), MOD_MANIFEST) == 0) path = top.items[i];
    free(top.items);
    if (!path || !path_within(path_real(arena, path), real)) return;
    Json manifest = json_load(loader, path, (Place){0});
    json_text(loader, json_get(manifest, "name"), &mod->name);
    json_text(loader, json_get(manifest, "author"), &mod->author);
    json_text(loader, json_get(manifest, "about"), &mod->about);
    mod->version = read_version(loader, json_get(manifest, "version"));
    read_dependencies(loader, json_get(manifest, "dependencies"), mod);
}

Mod mod_open(Loader *loader, const char *path) {
    Arena *arena = loader->arena;
    path = path_join(arena, "", path);
    const char *name = path_name(path[0] == '.' ? path_real(arena, path) : path);
    bool is_file = path_ends_with(path, ".zip") || is_single_file(path);
    Mod mod = {path, is_file ? path_stem(arena, name) : name, .root = path};
    mod.name = mod.id;
    if (is_single_file(path)) return mod;
    const char *failure = folder_failure(path);
    if (failure) {
        faults_error(loader->faults, (Place){&(Source){.path = path}, 0},
                     "can't read this mod, which must be a folder, a .zip or a .json file: %s",
                     failure);
        return mod;
    }
    mod.root = find_root(arena, path);
    read_manifest(loader, &mod);
    return mod;
}

bool mod_is_called(const Mod *mod, const char *name) {
    return strcasecmp(mod->id, name) == 0 || strcasecmp(mod->name, name) == 0 ||
           strcasecmp(path_name(mod->root), name) == 0;
}

// Number by number, so that 1.10 follows 1.9. Whatever is not a digit only parts them.
static bool is_at_least(const char *version, const char *least) {
    static const char DIGITS[] = "0123456789";
    while (*least) {
        char *version_end, *least_end;
        long long has = strtoll(version + strcspn(version, DIGITS), &version_end, 10);
        long long needs = strtoll(least + strcspn(least, DIGITS), &least_end, 10);
        if (has != needs) return has > needs;
        version = version_end;
        least = least_end;
    }
    return true;
}

void mod_check_dependencies(const Mod *mod, const Mod *earlier, int32_t count, Faults *faults) {
    for (int32_t i = 0; i < mod->dependencies.count; i++) {
        Dependency needed = mod->dependencies.items[i];
        const Mod *found = earlier;
        while (found < earlier + count && !mod_is_called(found, needed.mod.text))
            found++;
        if (found == earlier + count)
            faults_error(faults, needed.mod.place,
                         "this needs the mod \"%s\", which is missing, off or broken, or itself "
                         "needs this one",
                         needed.mod.text);
        else if (needed.version &&
                 !is_at_least(found->version ? found->version : "0", needed.version))
            faults_error(faults, needed.mod.place,
                         "this needs \"%s\" %s or later, but its version is %s", needed.mod.text,
                         needed.version, found->version ? found->version : "not given");
    }
}

void mod_list_files(Arena *arena, const Mod *mod, PathList *paths) {
    if (is_single_file(mod->path))
        ARRAY_PUSH(paths, mod->path);
    else
        file_list(arena, mod->root, ".json", paths);
}

bool mod_file_is_foreign(Json file) {
    static const char *const TELLTALES[] = {"tilewidth", "tiledversion", "frames", "image",
                                            "cell",      "object",       "$defs"};
    for (SchemaId section = 0; section < SECTION_COUNT; section++)
        if (json_get(file, SCHEMAS[section].section).node) return false;
    for (int32_t i = 0; i < COUNT_OF(TELLTALES); i++)
        if (json_get(file, TELLTALES[i]).node) return true;
    return false;
}
