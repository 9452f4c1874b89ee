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

// Those that share a map follow each other, so that it is read once.
static void check_scenarios(Checkup *checkup, bool data_is_sound) {
    Content *content = checkup->content;
    Faults *faults = checkup->loader.faults;
    ARRAY(ScenarioDef *) scenarios = {0};
    for (int32_t i = 0; i < content->defs.scenarios.count; i++)
        if (is_in_scope(checkup, &content->defs.scenarios.items[i].head) ||
            &content->defs.scenarios.items[i] == content->scenario)
            ARRAY_PUSH(&scenarios, &content->defs.scenarios.items[i]);
    if (scenarios.count > 0)
        qsort(scenarios.items, (size_t)scenarios.count, sizeof *scenarios.items, compare_maps);
    const char *last = NULL;
    for (int32_t i = 0; i < scenarios.count; i++) {
        ScenarioDef *scenario = scenarios.items[i];
        const char *path = scenario->map.file.path;
        bool same_map = path && last && strcmp(path, last) == 0;
        bool entered = content_enter(content, &checkup->loader, scenario, same_map);
        last = entered ? path : NULL;
        if (!same_map) check_map_files(checkup);
        // Only placing them tells whether they all fit.
        if (entered && data_is_sound && (content->mod_count > 0 || is_users(&scenario->head)))
            world_free(world_new(&content->defs, scenario, &content->obstacles, 1, faults));
    }
    free(scenarios.items);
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

static void check_half(void *context, int64_t half, int32_t worker) {
    (void)worker;
    Checkup *checkup = (Checkup *)context + half;
    if (half == 0)
        check_scenarios(checkup, checkup->loader.faults->errors == 0);
    else
        check_definitions(checkup);
    checkup_end(checkup);
}

// The halves share nothing but the reader of zips, so they run side by side only with no mods.
void checkup_content(Content *content, CheckupScope scope, Faults *faults) {
    Arena arena = {0};
    Faults more = {0};
    Checkup halves[] = {{content, scope, .loader = {.arena = &content->arena, .faults = faults}},
                        {content, scope, .loader = {.arena = &arena, .faults = &more}}};
    Workers *workers =
        workers_open(scope == CHECKUP_ALL && content->mod_count == 0 && !content->scenario ? 2 : 1);
    workers_for(workers, COUNT_OF(halves), check_half, halves);
    workers_close(workers);
    faults_take(faults, &more);
    arena_free(&arena);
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
