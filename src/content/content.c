#include "content/content.h"

#include "base/files.h"
#include "content/checks.h"
#include "content/doubts.h"
#include "content/open_field.h"
#include "content/origin.h"
#include "content/scenario.h"
#include "content/tiled.h"
#include "content/tiled_markers.h"
#include "content/tiled_xml.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOD_MOST_BYTES = 256 << 20 }; // of JSON, in all of its files

static bool is_a_path(const char *scenario) {
    return strpbrk(scenario, "/\\.") || file_exists(scenario);
}

static Json read_file(Gatherer *gatherer, const char *path, const Origin *origin) {
    Loader *loader = gatherer->reader.loader;
    Source unread = {path, NULL, origin};
    if (origin && !origin_may_read(loader->arena, origin, path)) {
        faults_error(loader->faults, (Place){&unread, 0},
                     "this is a link that leads out of the mod");
        return (Json){0};
    }
    Json file = json_load(loader, path, (Place){&unread, 0});
    if (!file.node && file.source) definitions_excuse(gatherer, file.source->text);
    return file;
}

static bool gather_stock(Gatherer *gatherer, const char *root) {
    Loader *loader = gatherer->reader.loader;
    PathList paths = {0};
    const char *folder = path_join(loader->arena, root, "data");
    file_list(loader->arena, folder, ".json", &paths);
    for (int32_t i = 0; i < paths.count; i++)
        definitions_gather(gatherer, read_file(gatherer, paths.items[i], NULL), NULL);
    free(paths.items);
    return paths.count > 0 || faults_error(loader->faults, (Place){0}, "no data in \"%s\"", folder);
}

// A file of a mod that is a scenario has its own name for an id. `played` is read last instead.
static const Origin *gather_mod(Gatherer *gatherer, const Mod *mod, const Origin *own,
                                const char *played) {
    Arena *arena = gatherer->reader.loader->arena;
    Origin *origin = ARENA_NEW(arena, Origin, 1);
    *origin = (Origin){own->assets, own->real_assets, arena_format(arena, "%s", mod->id),
                       arena_format(arena, "%s", mod->root), path_real(arena, mod->path)};
    PathList paths = {0};
    mod_list_files(arena, mod, &paths);
    const Loader *loader = gatherer->reader.loader;
    int64_t most_bytes = loader->bytes_read + MOD_MOST_BYTES;
    for (int32_t i = 0; i < paths.count && loader->bytes_read <= most_bytes; i++) {
        const char *path = arena_format(arena, "%s", paths.items[i]);
        if (played && strcmp(path_real(arena, path), played) == 0) continue;
        Json file = read_file(gatherer, path, origin);
        if (loader->bytes_read > most_bytes)
            faults_error(loader->faults, json_place(file),
                         "this takes the mod past the limit of 256 MB of JSON");
        if (!mod_file_is_foreign(file))
            definitions_gather(gatherer, file,
                               definitions_file_is_scenario(file) ? path_stem(arena, path) : NULL);
    }
    paths.count = 0;
    file_list(arena, mod->root, ".json.txt", &paths);
    for (int32_t i = 0; i < paths.count; i++)
        faults_warn(loader->faults, (Place){&(Source){.path = paths.items[i]}, 0},
                    "this file is not read; take .txt off its name");
    free(paths.items);
    return origin;
}

static void find_scenario(Content *content, const FieldReader *reader, const char *id) {
    const NameIndex *ids = &reader->ids[SCHEMA_SCENARIO];
    if (names_find(ids, id) != NONE)
        content->scenario = &content->defs.scenarios.items[names_find(ids, id)];
    else if (names_find(&reader->removed[SCHEMA_SCENARIO], id) != NONE)
        faults_error(reader->loader->faults, (Place){0},
                     "the scenario \"%s\" is needed, but a mod has removed it", id);
    else if (reader->loader->faults->errors == 0)
        faults_error(reader->loader->faults, (Place){0},
                     "\"%s\" is neither a file nor a scenario's id%s", id,
                     names_hint(ids, id, &content->arena));
}

// A map given as the scenario stands for one that names it, and no more.
static Json read_played(Content *content, Gatherer *gatherer, const char *path,
                        const Origin *origin) {
    Arena *arena = &content->arena;
    if (!path_ends_with(path, ".tmx") && !path_ends_with(path, ".tmj")) {
        Json file = read_file(gatherer, path, origin);
        if (!json_get(file, "tilewidth").node) return file;
    }
    content->plays_a_map = true;
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = (Source){path, "", origin};
    cJSON *scenario = cJSON_CreateObject();
    ARRAY_PUSH(&gatherer->reader.loader->trees, scenario);
    tiled_xml_add(scenario, "map", cJSON_CreateString(path_name(path)), 0);
    tiled_xml_add(scenario, "title", cJSON_CreateString(path_stem(arena, path)), 0);
    return (Json){scenario, source};
}

static bool load_defs(Content *content, Loader *loader, ContentRequest request) {
    Arena *arena = &content->arena;
    Gatherer gatherer = {.reader = {.loader = loader, .assets = content->assets}};
    const char *scenario = request.scenario ? arena_format(arena, "%s", request.scenario) : NULL;
    const char *played = scenario && is_a_path(scenario) ? path_real(arena, scenario) : NULL;
    const Origin *origin = content->own;
    if (!gather_stock(&gatherer, request.root)) return false;
    for (int32_t i = 0; i < request.mod_count; i++) {
        mod_check_dependencies(&request.mods[i], request.mods, i, loader->faults);
        const Origin *mod = gather_mod(&gatherer, &request.mods[i], content->own, played);
        if (played && path_within(played, mod->real_mod)) origin = mod;
    }
    // An id goes before a path, or a mod could have any file read by naming a scenario after it.
    if (played && names_find(&gatherer.reader.ids[SCHEMA_SCENARIO], scenario) == NONE)
        definitions_gather(&gatherer, read_played(content, &gatherer, scenario, origin), scenario);
    definitions_resolve(&gatherer, &content->defs);
    if (scenario) find_scenario(content, &gatherer.reader, scenario);
    ARRAY_KEEP(arena, gatherer.clashes);
    LIST_SHOW(content->clashes, gatherer.clashes);
    definitions_end(&gatherer);
    return true;
}

static int32_t find_weather(Content *content, const char *id, Faults *faults) {
    Guess guess = {.typed = id};
    int32_t weather = schema_find(&content->defs, SCHEMA_WEATHER, &guess);
    if (weather != NONE) return weather;
    faults_error(faults, content->map.weather_ids.place, "unknown weather \"%s\"%s", id,
                 guess_hint(&guess, &content->arena));
    return NONE;
}

// The scenario's hour and weather take the place of the map's.
static void settle_air(Content *content, Faults *faults) {
    static const char BETWEEN[] = ", \t\r\n";
    TileMap *map = &content->map;
    const char *ids = map->weather_ids.text ? map->weather_ids.text : "";
    map->weather.items = ARENA_NEW(&content->arena, int32_t, strlen(ids));
    for (int length; *(ids += strspn(ids, BETWEEN)); ids += length) {
        length = (int)strcspn(ids, BETWEEN);
        map->weather.items[map->weather.count++] =
            find_weather(content, arena_format(&content->arena, "%.*s", length, ids), faults);
    }
    if (content->scenario->weather.items) map->weather = content->scenario->weather;
    if (content->scenario->hour == NONE) return;
    map->hour = (float)content->scenario->hour / 60;
    map->light = 0;
}

// So that a map with no spawns can still be walked on.
static void lend_a_hero(Content *content, ScenarioDef *scenario) {
    if (is_given(scenario->leader.head.place) || scenario->spawns.count > 0) return;
    Place place = scenario->head.place;
    PointField start = tiled_markers_start(&content->map, &content->obstacles, place);
    int32_t hero = schema_find(&content->defs, SCHEMA_ROLE, &(Guess){.typed = "hero"});
    if (hero != NONE && is_given(start.place))
        scenario->leader = (SpawnDef){.head.place = place, .role = hero, .count = 1, .at = start};
}

bool content_enter(Content *content, Loader *loader, ScenarioDef *scenario, bool same_map) {
    int32_t errors_before = loader->faults->errors;
    const MapField *map = &scenario->map;
    content->scenario = scenario;
    if (map->file.path && !same_map) {
        if (!tiled_load(loader, map->file, &content->map)) return false;
        settle_air(content, loader->faults);
        content->obstacles = tile_map_obstacles(&content->map, &content->arena);
    } else if (!map->file.path) {
        content->map = (TileMap){0};
        if (!is_given(map->field.head.place) || map->field.head.is_faulty ||
            !open_field_obstacles(loader, &map->field, &content->obstacles))
            return false;
    }
    if (!scenario->is_checked) {
        tiled_markers_add(loader, &content->defs, &content->map, scenario);
        if (content->plays_a_map) lend_a_hero(content, scenario);
        scenario_check(loader, &content->defs, scenario);
    }
    if (scenario->wake_range == 0) scenario->wake_range = content->map.wake_range;
    scenario_fit_map(loader, scenario, &content->obstacles);
    return loader->faults->errors == errors_before;
}

bool content_load(Content *content, ContentRequest request, Faults *faults) {
    int32_t errors_before = faults->errors;
    *content = (Content){.mod_count = request.mod_count};
    Origin *own = ARENA_NEW(&content->arena, Origin, 1);
    own->assets = content->assets = path_join(&content->arena, request.root, "assets");
    own->real_assets = path_real(&content->arena, own->assets);
    content->own = own;
    Loader loader = {.arena = &content->arena, .faults = faults};
    if (load_defs(content, &loader, request)) {
        checks_complete(&loader, &content->defs);
        doubts_raise(&loader, &content->defs);
        for (int32_t i = 0; i < content->defs.scenarios.count; i++)
            if (!content->defs.scenarios.items[i].map.file.path)
                scenario_check(&loader, &content->defs, &content->defs.scenarios.items[i]);
        if (content->scenario) content_enter(content, &loader, content->scenario, false);
    }
    loader_end(&loader);
    return faults->errors == errors_before;
}

bool content_load_scenery(Content *content, Faults *faults) {
    if (content->map.width > 0) return true;
    int32_t errors_before = faults->errors;
    Loader loader = {.arena = &content->arena, .faults = faults};
    FileField kit = {.path = arena_format(&content->arena, "%s/maps/field.tmj", content->assets)};
    if (tiled_load(&loader, kit, &content->map)) {
        open_field_lay_tiles(&content->arena, &content->obstacles, &content->map);
        settle_air(content, faults);
    }
    loader_end(&loader);
    return faults->errors == errors_before;
}

bool content_is_stock(const Content *content, DefHead def) {
    return strcmp(def.place.source->path, content->scenario->head.id) !=
           0; // a file's id is its path
}

void content_free(Content *content) {
    arena_free(&content->arena);
    *content = (Content){0};
}
