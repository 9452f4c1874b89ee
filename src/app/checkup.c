#include "app/checkup.h"

#include "content/kinds.h"
#include "content/origin.h"
#include "content/sheet.h"
#include "platform/artwork.h"
#include "platform/workers.h"
#include "sim/world.h"
#include "view/modes/flight_view.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Content *content;
    CheckupScope scope;
    Loader loader;
    NameIndex seen;
    Sheet effects;
} Checkup;

static bool is_users(const DefHead *def) {
    for (const Setting *setting = def->settings; setting; setting = setting->earlier)
        if (setting->place.source->origin) return true;
    return false;
}

static bool is_in_scope(const Checkup *checkup, const DefHead *def) {
    return checkup->scope == CHECKUP_ALL || is_users(def);
}

// One of the game's own files still needs a look if a mod names it: it may be of the wrong kind.
static bool is_named_by_stock(FileField file) {
    return !file.place.source || !file.place.source->origin;
}

// Whether it is still to be checked for this `use`. It won't be again.
static bool takes_up(Checkup *checkup, FileField file, const char *use) {
    if (!file.path || (checkup->scope != CHECKUP_ALL && is_named_by_stock(file))) return false;
    int32_t known = checkup->seen.names.count;
    return names_add(&checkup->seen, arena_format(checkup->loader.arena, "%s %d %s", use,
                                                  is_named_by_stock(file), file.path)) == known;
}

static bool check_is_there(Checkup *checkup, FileField file) {
    return file_exists(file.path) ||
           faults_error(checkup->loader.faults, file.place, "there is no file \"%s\"", file.path);
}

static void check_image(Checkup *checkup, FileField file) {
    if (!takes_up(checkup, file, "image") || !check_is_there(checkup, file) ||
        is_named_by_stock(file))
        return;
    Artwork artwork = {0};
    artwork_load(&artwork, file.path, file.place, checkup->loader.faults);
    artwork_free(&artwork);
}

static void check_sheet(Checkup *checkup, FileField file) {
    Sheet sheet;
    Loader loader = {.arena = checkup->loader.arena, .faults = checkup->loader.faults};
    bool loaded = takes_up(checkup, file, "sheet") && sheet_load(&loader, file, &sheet);
    loader_end(&loader); // the next one reuses its memory
    if (!loaded) return;
    check_image(checkup, sheet.image);
    check_image(checkup, sheet.portrait);
}

// The field's name tells a sheet from a picture.
static void check_files(Checkup *checkup, SchemaId section, const DefHead *def) {
    const Schema *schema = &SCHEMAS[section];
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        if (field->kind != KIND_File) continue;
        FileField file = *(const FileField *)(const void *)((const char *)def + field->offset);
        if (strncmp(field->key, "sprite", strlen("sprite")) == 0)
            check_sheet(checkup, file);
        else
            check_image(checkup, file);
    }
}

static void check_animation(Checkup *checkup, const Sheet *sheet, const char *name, Place place) {
    if (sheet_clip(sheet, name, 0).count > 0) return;
    Guess guess = {.typed = name};
    for (int32_t i = 0; i < sheet->tags.count; i++)
        guess_offer(&guess, sheet->tags.items[i].name);
    faults_error(checkup->loader.faults, place, "\"%s\" has no animation \"%s\"%s",
                 path_name(sheet->image.path), name, guess_hint(&guess, checkup->loader.arena));
}

static void check_looks(Checkup *checkup, const SkillDef *skill) {
    const Field *look = schema_field(&SCHEMAS[SCHEMA_EFFECT], "look");
    for (const EffectDef *effect = skill->effects.items;
         effect < skill->effects.items + skill->effects.count; effect++) {
        if (!effect->look) continue;
        FileField file = {.path = path_join(checkup->loader.arena, checkup->content->assets,
                                            "effects/effects.json")};
        if (checkup->effects.frames.count > 0 ||
            sheet_load(&checkup->loader, file, &checkup->effects))
            check_animation(checkup, &checkup->effects, effect->look,
                            fields_setting(effect->head.settings, look)->place);
    }
}

static void check_weather(Checkup *checkup, const WeatherDef *weather) {
    Sheet sheet;
    if (!weather->sprites.path || !sheet_load(&checkup->loader, weather->sprites, &sheet)) return;
    for (int32_t i = 0; i < weather->looks.count; i++)
        if (weather->looks.items[i].text)
            check_animation(checkup, &sheet, weather->looks.items[i].text,
                            weather->looks.items[i].place);
}

static void check_flight(Checkup *checkup, const FlightDef *flight) {
    Sheet sheet;
    if (!flight->sprites.path || is_named_by_stock(flight->sprites) ||
        !sheet_load(&checkup->loader, flight->sprites, &sheet))
        return;
    for (const char *const *name = FLIGHT_ANIMATIONS; *name; name++)
        check_animation(checkup, &sheet, *name, flight->sprites.place);
}

static void check_map_files(Checkup *checkup) {
    const TileMap *map = &checkup->content->map;
    for (int32_t i = 0; i < map->images.count; i++)
        check_image(checkup, map->images.items[i]);
    if (map->music.path) check_is_there(checkup, map->music);
    if (map->ambience.path) check_is_there(checkup, map->ambience);
}

static int compare_maps(const void *left, const void *right) {
    const ScenarioDef *a = *(ScenarioDef *const *)left, *b = *(ScenarioDef *const *)right;
    int order =
        strcmp(a->map.file.path ? a->map.file.path : "", b->map.file.path ? b->map.file.path : "");
    return order ? order : (a > b) - (a < b);
}

typedef ARRAY(ScenarioDef *) Scenarios;

// Those that share a map follow each other, so that it is read once.
static Scenarios scenarios_by_map(const Checkup *checkup) {
    const Content *content = checkup->content;
    Scenarios scenarios = {0};
    for (ScenarioDef *def = content->defs.scenarios.items;
         def < content->defs.scenarios.items + content->defs.scenarios.count; def++)
        if (is_in_scope(checkup, &def->head) || def == content->scenario)
            ARRAY_PUSH(&scenarios, def);
    if (scenarios.count > 0)
        qsort((void *)scenarios.items, (size_t)scenarios.count, sizeof *scenarios.items,
              compare_maps);
    return scenarios;
}

static bool share_a_map(const ScenarioDef *a, const ScenarioDef *b) {
    return a->map.file.path && b->map.file.path && strcmp(a->map.file.path, b->map.file.path) == 0;
}

// They share a map.
static void check_scenarios(Checkup *checkup, ScenarioDef **scenarios, int32_t count,
                            bool data_is_sound) {
    Content *content = checkup->content;
    bool has_map = false;
    for (int32_t i = 0; i < count; i++) {
        if (!has_map) arena_free(&checkup->loader.parsed); // the next tree reuses its memory
        bool entered = content_enter(content, &checkup->loader, scenarios[i], has_map);
        if (!has_map) check_map_files(checkup);
        has_map = entered;
        // Only placing them tells whether they all fit.
        if (entered && data_is_sound && (content->mod_count > 0 || is_users(&scenarios[i]->head)))
            world_free(world_new(&content->defs, scenarios[i], &content->obstacles, 1,
                                 checkup->loader.faults));
    }
}

static void checkup_end(Checkup *checkup) {
    loader_end(&checkup->loader);
    names_free(&checkup->seen);
}

static void check_definitions(Checkup *checkup) {
    const Defs *defs = &checkup->content->defs;
    for (SchemaId section = 0; section < SECTION_COUNT; section++) {
        for (int32_t i = 0; i < schema_count(defs, section); i++) {
            const DefHead *def = schema_def(defs, section, i);
            if (!is_in_scope(checkup, def)) continue;
            check_files(checkup, section, def);
            if (section == SCHEMA_SKILL) check_looks(checkup, &defs->skills.items[i]);
            if (section == SCHEMA_FLIGHT) check_flight(checkup, &defs->flights.items[i]);
            if (section == SCHEMA_WEATHER && is_users(def))
                check_weather(checkup, &defs->weathers.items[i]);
        }
    }
}

// The definitions, if it has no scenarios. Its own faults keep the messages in one order.
typedef struct {
    ScenarioDef **scenarios;
    int32_t count;
    Faults faults;
} Part;

typedef struct {
    Checkup workers[2];
    ARRAY(Part) parts;
    bool data_is_sound;
    Faults *shared; // NULL if the parts are checked side by side
} Rounds;

static void check_part(void *context, int64_t index, int32_t worker) {
    Rounds *rounds = context;
    Checkup *checkup = &rounds->workers[worker];
    Part *part = &rounds->parts.items[index];
    checkup->loader.faults = rounds->shared ? rounds->shared : &part->faults;
    if (part->count == 0)
        check_definitions(checkup);
    else
        check_scenarios(checkup, part->scenarios, part->count, rounds->data_is_sound);
}

// Workers share nothing but the reader of zips, so they run side by side only with no mods.
void checkup_content(Content *content, CheckupScope scope, Faults *faults) {
    Content twin = *content; // with a map of its own
    twin.arena = (Arena){0};
    Rounds rounds = {{{content, scope, .loader.arena = &content->arena},
                      {&twin, scope, .loader.arena = &twin.arena}},
                     .data_is_sound = faults->errors == 0};
    Scenarios scenarios = scenarios_by_map(&rounds.workers[0]);
    ARRAY_PUSH(&rounds.parts, (Part){0});
    for (int32_t i = 0; i < scenarios.count; i++) {
        if (i == 0 || !share_a_map(scenarios.items[i - 1], scenarios.items[i]))
            ARRAY_PUSH(&rounds.parts, (Part){.scenarios = scenarios.items + i});
        rounds.parts.items[rounds.parts.count - 1].count++;
    }
    bool in_parallel = scope == CHECKUP_ALL && content->mod_count == 0 && !content->scenario;
    rounds.shared = in_parallel ? NULL : faults;
    Workers *workers = workers_open(in_parallel ? COUNT_OF(rounds.workers) : 1);
    workers_for(workers, rounds.parts.count, check_part, &rounds);
    workers_close(workers);
    for (int32_t i = 0; i < rounds.parts.count; i++)
        faults_take(faults, &rounds.parts.items[i].faults);
    for (int32_t i = 0; i < COUNT_OF(rounds.workers); i++)
        checkup_end(&rounds.workers[i]);
    arena_take(&content->arena, &twin.arena);
    free(rounds.parts.items);
    free((void *)scenarios.items);
}

void checkup_map(Content *content, const char *path, Faults *faults) {
    Checkup checkup = {content, CHECKUP_ALL,
                       .loader = {.arena = &content->arena, .faults = faults}};
    Source unread = {path, NULL, content->own};
    ScenarioDef bare = {.map.file = {{&unread, 0}, path}, .hour = NONE};
    content_enter(content, &checkup.loader, &bare, false);
    check_map_files(&checkup);
    content->scenario = NULL;
    checkup_end(&checkup);
}
