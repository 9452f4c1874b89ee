#include "app/mod_commands.h"

#include "app/checkup.h"
#include "config.h"
#include "content/editor_schema.h"
#include "content/explain.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SCHEMA_FILE "wulin.schema.json"

typedef enum { PATH_MOD, PATH_SCENARIO, PATH_MAP } PathKind;

// A JSON file that can't be parsed is taken for a scenario, whose loading then says why.
static PathKind kind_of(const char *path) {
    if (path_ends_with(path, ".tmj") || path_ends_with(path, ".tmx")) return PATH_MAP;
    if (!path_ends_with(path, ".json") || file_kind(path) == FILE_FOLDER) return PATH_MOD;
    Arena arena = {0};
    Faults ignored = {0};
    Loader loader = {.arena = &arena, .faults = &ignored};
    Json file = json_load(&loader, path, (Place){0});
    PathKind kind = json_get(file, "tilewidth").node                   ? PATH_MAP
                    : !file.node || definitions_file_is_scenario(file) ? PATH_SCENARIO
                                                                       : PATH_MOD;
    loader_end(&loader);
    faults_free(&ignored);
    arena_free(&arena);
    return kind;
}

// A mod whose manifest is faulty is read all the same, so that one run tells of everything.
static ModList open_every_mod(ModSources sources, Faults *faults) {
    ModList list = mod_list_read(sources);
    list.active.count = 0;
    for (int32_t i = 0; i < list.items.count; i++) {
        if (!list.items.items[i].is_on || list.items.items[i].is_copy) continue;
        Loader loader = {.arena = &list.arena, .faults = faults};
        Mod mod = mod_open(&loader, list.items.items[i].mod.path);
        ARRAY_PUSH(&list.active, mod);
        loader_end(&loader);
    }
    return list;
}

void mod_commands_check(const Options *options, ModSources sources, Faults *faults) {
    PathList mods = {0}, scenarios = {0}, maps = {0};
    for (int32_t i = 0; i < sources.given.count; i++)
        ARRAY_PUSH(&mods, sources.given.items[i]);
    Arena arena = {0};
    for (int32_t i = 0; i < options->words.count; i++) {
        const char *path = options->words.items[i];
        PathList *lists[] = {&mods, &scenarios, &maps}, *list = lists[kind_of(path)];
        // One file of a mod makes sense only with the rest.
        if (list == &mods && path_ends_with(path, ".json") &&
            file_exists(path_beside(&arena, path, MOD_MANIFEST)))
            path = path_beside(&arena, path, ".");
        ARRAY_PUSH(list, path);
    }
    sources.given = mods;
    ModList list = open_every_mod(sources, faults);
    // Each scenario file is checked by itself, as it would be played.
    for (int32_t i = 0; i < max_i(scenarios.count, 1); i++) {
        Content content;
        const char *title = list.active.count > 0 ? FIRST_LEVEL : NULL;
        content_load(&content,
                     mod_list_request(&list, scenarios.count > 0 ? scenarios.items[i] : title),
                     faults);
        checkup_content(&content, i == 0 ? CHECKUP_ALL : CHECKUP_USERS, faults);
        for (int32_t map = 0; map < maps.count && i == 0; map++)
            checkup_map(&content, maps.items[map], faults);
        content_free(&content);
    }
    if (faults->errors == 0)
        printf("No errors in the game's data%s.\n",
               options->words.count + list.active.count > 0 ? ", or in what is on top of it" : "");
    mod_list_free(&list);
    free(mods.items);
    free(scenarios.items);
    free(maps.items);
    arena_free(&arena);
}

// A role comes first, and "skills.ID" picks another section.
static void show_definition(Content *content, const char *typed, Faults *faults) {
    Guess guess = {.typed = typed};
    for (SchemaId section = 0; section < SECTION_COUNT; section++) {
        size_t length = strlen(SCHEMAS[section].section);
        bool is_named =
            strncasecmp(typed, SCHEMAS[section].section, length) == 0 && typed[length] == '.';
        for (int32_t i = 0; i < schema_count(&content->defs, section); i++) {
            const DefHead *def = schema_def(&content->defs, section, i);
            if (strcasecmp(def->id, is_named ? typed + length + 1 : typed) == 0) {
                explain_definition(stdout, &content->defs, section, def);
                return;
            }
            guess_offer(&guess, def->id);
        }
    }
    faults_error(faults, (Place){0}, "no role or other definition has the id \"%s\"%s", typed,
                 guess_hint(&guess, &content->arena));
}

void mod_commands_show(const Options *options, const ModList *mods, Faults *faults) {
    Content content;
    const char *scenario = options->words.count > 1 ? options->words.items[1] : NULL;
    if (content_load(&content, mod_list_request(mods, scenario), faults))
        show_definition(&content, options->words.items[0], faults);
    content_free(&content);
}

void mod_commands_schema(const ModList *mods, Faults *faults) {
    Content content;
    if (content_load(&content, mod_list_request(mods, NULL), faults))
        fputs(editor_schema_text(&content.arena, &content.defs), stdout);
    content_free(&content);
}

static const char *replaced(Arena *arena, const char *text, const char *old, const char *with) {
    size_t count = 0, old_length = strlen(old), length = strlen(with);
    for (const char *at = text; (at = strstr(at, old)); at += old_length)
        count++;
    char *result = ARENA_NEW(arena, char, strlen(text) + count * length + 1), *end = result;
    for (const char *at; (at = strstr(text, old)); text = at + old_length) {
        end = (char *)memcpy(end, text, (size_t)(at - text)) + (at - text);
        end = (char *)memcpy(end, with, length + 1) + length;
    }
    memcpy(end, text, strlen(text) + 1);
    return result;
}

static bool write_file(Arena *arena, const char *folder, const char *name, const char *text,
                       Faults *faults) {
    const char *path = path_join(arena, folder, name), *failure = file_write(arena, path, text);
    return !failure || faults_error(faults, (Place){0}, "can't write \"%s\": %s", path, failure);
}

// A text file of the game's, with some words replaced: pairs of old and new, and then NULL.
static bool copy_file(Arena *arena, const char *from, const char *folder, const char *name,
                      const char *const *changes, Faults *faults) {
    FileContents file = file_read(arena, from);
    if (!file.bytes)
        return faults_error(faults, (Place){0}, "can't read \"%s\": %s", from, file.failure);
    const char *text = file.bytes;
    for (; *changes; changes += 2)
        text = replaced(arena, text, changes[0], changes[1]);
    return write_file(arena, folder, name, text, faults);
}

static bool begins_an_id(const Defs *defs, const char *start) {
    for (SchemaId section = 0; section < SECTION_COUNT; section++)
        for (int32_t i = 0; i < schema_count(defs, section); i++)
            if (strncasecmp(schema_def(defs, section, i)->id, start, strlen(start)) == 0)
                return true;
    return false;
}

static void fill_new_mod(Content *content, const char *folder, Faults *faults) {
    Arena *arena = &content->arena;
    const char *name = path_name(folder),
               *id = replaced(arena, replaced(arena, name, " ", "_"), ".", "_");
    if (begins_an_id(&content->defs, arena_format(arena, "%s_", id)))
        id = arena_format(arena, "my_%s", id); // or it might change the game's own
    const char *const words[] = {"MOD_ID", id, "MOD_NAME", name, NULL};
    const char *const paths[] = {
        "\"../", arena_format(arena, "\"%s/", replaced(arena, content->assets, "\"", "\\\"")),
        NULL};
    if (!copy_file(arena, WULIN_ROOT "/tools/new_mod/mod.json", folder, MOD_MANIFEST, words,
                   faults) ||
        !copy_file(arena, WULIN_ROOT "/tools/new_mod/sect.json", folder, "sect.json", words,
                   faults) ||
        !copy_file(arena, path_join(arena, content->assets, "maps/training_yard.tmj"), folder,
                   "yard.tmj", paths, faults) ||
        !write_file(arena, folder, SCHEMA_FILE, editor_schema_text(arena, &content->defs), faults))
        return;
    puts(folder);
    fprintf(stderr, "Play it with `wulin play %s_yard`, and edit its sect.json as the game runs.\n",
            id);
}

void mod_commands_new(const Options *options, ModSources sources, Faults *faults) {
    Content content;
    if (content_load(&content, (ContentRequest){.root = WULIN_ROOT}, faults)) {
        const char *typed = options->words.items[0];
        bool is_path = path_name(typed) != typed || !sources.folder;
        const char *folder = path_join(&content.arena, is_path ? "" : sources.folder, typed),
                   *name = path_name(folder);
        bool is_plain = name[0] && typed[0] && name[0] != '.' && !strpbrk(name, "\"<>:|?*") &&
                        !path_ends_with(name, ".zip");
        for (const char *at = name; *at; at++)
            is_plain &= (unsigned char)*at >= ' ';
        if (!is_plain)
            faults_error(faults, (Place){0},
                         "a mod's name must suit a folder: no \" < > : | ? *, no dot to begin "
                         "with, and no .zip");
        else if (file_kind(folder) != FILE_NONE)
            faults_error(faults, (Place){0}, "\"%s\" is there already", folder);
        else
            fill_new_mod(&content, folder, faults);
    }
    content_free(&content);
}
