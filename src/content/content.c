#include "content/content.h"

#include "base/files.h"
#include "content/checks.h"
#include "content/definitions.h"
#include "content/open_field.h"
#include "content/scenario.h"
#include "content/tiled.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_a_path(const char *scenario) {
    return strpbrk(scenario, "/\\.") || file_exists(scenario);
}

static bool load_defs(Content *content, Loader *loader, const char *root, const char *scenario) {
    Gatherer gatherer = {.reader = {.loader = loader, .assets = content->assets}};
    PathList paths = {0};
    const char *folder = arena_format(&content->arena, "%s/data", root);
    file_list(&content->arena, folder, ".json", &paths);
    if (paths.count == 0) faults_error(loader->faults, (Place){0}, "no data in \"%s\"", folder);
    bool parsed = paths.count > 0;
    for (int32_t i = 0; i <= paths.count; i++) {
        const char *scenario_id = i == paths.count ? scenario : NULL;
        if (scenario_id && !is_a_path(scenario)) break;
        Json file = json_load(loader, scenario_id ? scenario : paths.items[i], (Place){0});
        parsed &= file.node != NULL;
        definitions_gather(&gatherer, file, scenario_id);
    }
    free(paths.items);

    // Without one file, every id that it held would be reported as unknown too.
    if (parsed) {
        definitions_resolve(&gatherer, &content->defs);
        const NameIndex *ids = &gatherer.reader.ids[SCHEMA_SCENARIO];
        if (names_find(ids, scenario) != NONE)
            content->scenario = &content->defs.scenarios.items[names_find(ids, scenario)];
        else
            faults_error(loader->faults, (Place){0},
                         "\"%s\" is neither a file nor a scenario's id%s", scenario,
                         names_hint(ids, scenario, &content->arena));
    }
    definitions_end(&gatherer);
    return content->scenario && loader->faults->errors == 0;
}

static int32_t find_weather(Content *content, const char *id, Faults *faults) {
    Guess guess = {.typed = id};
    for (int32_t i = 0; i < content->defs.weathers.count; i++) {
        if (strcasecmp(content->defs.weathers.items[i].head.id, id) == 0) return i;
        guess_offer(&guess, content->defs.weathers.items[i].head.id);
    }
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

static void load_map(Content *content, Loader *loader) {
    ScenarioDef *scenario = content->scenario;
    if (scenario->map.file.path) {
        if (!tiled_load(loader, scenario->map.file, &content->map)) return;
        settle_air(content, loader->faults);
        content->obstacles = tile_map_obstacles(&content->map, &content->arena);
        if (scenario->wake_range == 0) scenario->wake_range = content->map.wake_range;
    } else if (!open_field_obstacles(loader, &scenario->map.field, &content->obstacles)) {
        return;
    }
    scenario_fit_map(loader, scenario, content->obstacles.width, content->obstacles.height);
}

bool content_load(Content *content, const char *root, const char *scenario, Faults *faults) {
    *content = (Content){0};
    content->assets = arena_format(&content->arena, "%s/assets", root);
    Loader loader = {.arena = &content->arena, .faults = faults};
    if (load_defs(content, &loader, root, arena_format(&content->arena, "%s", scenario))) {
        checks_complete(&loader, &content->defs);
        for (int32_t i = 0; i < content->defs.scenarios.count; i++)
            scenario_check(&loader, &content->defs, &content->defs.scenarios.items[i]);
        load_map(content, &loader);
    }
    loader_end(&loader);
    return faults->errors == 0;
}

bool content_load_scenery(Content *content, Faults *faults) {
    if (content->map.width > 0) return true;
    Loader loader = {.arena = &content->arena, .faults = faults};
    FileField kit = {.path = arena_format(&content->arena, "%s/maps/field.tmj", content->assets)};
    if (tiled_load(&loader, kit, &content->map)) {
        open_field_lay_tiles(&content->arena, &content->obstacles, &content->map);
        settle_air(content, faults);
    }
    loader_end(&loader);
    return faults->errors == 0;
}

bool content_is_stock(const Content *content, DefHead def) {
    return strcmp(def.place.source->path, content->scenario->head.id) !=
           0; // a file's id is its path
}

void content_free(Content *content) {
    arena_free(&content->arena);
    *content = (Content){0};
}
