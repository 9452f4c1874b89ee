#include "app/settings.h"

#include "base/files.h"
#include "content/json.h"

#include <string.h>

enum { VERSION = 1 };

SettingRow settings_row(Settings *settings, int32_t number) {
    SettingRow rows[SETTING_ROWS] = {
        {"music_volume", "Music", "How loud the music is.", .share = &settings->music_volume},
        {"effects_volume", "Sounds", "How loud blows, voices and the world around you are.",
         .share = &settings->effects_volume},
        {"shake", "Screen shake", "The view jolts at a heavy blow.", .flag = &settings->shake},
        {"flashes", "Flashes", "Fighters flash when they are struck.", .flag = &settings->flashes},
    };
    return rows[number];
}

// All that is wrong with the file goes to the loader's faults.
static Json read_file(Loader *loader, const char *path, Settings *settings, int32_t *version) {
    if (!file_exists(path)) return (Json){0};
    Json root = json_load(loader, path, (Place){0});
    json_whole(loader, json_get(root, "version"), 1, INT32_MAX, version);
    for (int32_t i = 0; i < SETTING_ROWS; i++) {
        SettingRow row = settings_row(settings, i);
        if (row.share) json_number(loader, json_get(root, row.key), 0, 1, row.share);
        if (row.flag) json_flag(loader, json_get(root, row.key), row.flag);
    }
    return root;
}

static void end_reading(Loader *loader) {
    loader_end(loader);
    faults_free(loader->faults);
    arena_free(loader->arena);
}

Settings settings_load(const char *path, Faults *faults) {
    Loader loader = {.arena = &(Arena){0}, .faults = &(Faults){.errors = 0}};
    Settings settings = DEFAULT_SETTINGS;
    read_file(&loader, path, &settings, &(int32_t){0});
    const char *damage = faults_text(loader.faults);
    if (loader.faults->errors > 0)
        faults_warn(faults, (Place){0}, "the settings are damaged, so defaults stand in (%.*s)",
                    (int)strcspn(damage, "\n"), damage);
    end_reading(&loader);
    return settings;
}

static void put(cJSON *object, const char *key, cJSON *value) {
    if (!cJSON_ReplaceItemInObject(object, key, value)) cJSON_AddItemToObject(object, key, value);
}

static cJSON *tree_of(Settings settings, Json old, int32_t version) {
    cJSON *root = old.node ? cJSON_Duplicate(old.node, true) : cJSON_CreateObject();
    put(root, "version", cJSON_CreateNumber(version));
    for (int32_t i = 0; i < SETTING_ROWS; i++) {
        SettingRow row = settings_row(&settings, i);
        put(root, row.key,
            row.share ? cJSON_CreateNumber(round_i(*row.share * 100) / 100.0)
                      : cJSON_CreateBool(*row.flag));
    }
    return root;
}

bool settings_save(Settings settings, const char *path, Faults *faults) {
    Loader loader = {.arena = &(Arena){0}, .faults = &(Faults){.errors = 0}};
    int32_t version = VERSION; // a newer one stays, with its keys
    Json old = read_file(&loader, path, &(Settings){0}, &version);
    cJSON *root = tree_of(settings, old, max_i(version, VERSION));
    const char *failure = json_save(loader.arena, root, path, loader.faults->errors > 0);
    cJSON_Delete(root);
    if (failure) faults_warn(faults, (Place){0}, "can't write \"%s\": %s", path, failure);
    end_reading(&loader);
    return !failure;
}
