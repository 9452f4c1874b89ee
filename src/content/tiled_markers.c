#include "content/tiled_markers.h"

#include "content/fields.h"
#include "content/scenario.h"
#include "content/tiled_xml.h"
#include "sim/ai/movements.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    FieldReader fields;
    Loader *loader;
    NameIndex keys; // each marker's id after a #, and each patrol's name
    ARRAY(const Marker *) keyed;
} Adder;

// Empty if it has none.
static const char *name_of(const Marker *marker) {
    return cJSON_IsString(marker->name.node) ? marker->name.node->valuestring : "";
}

// Doors and triggers always have one.
static NameField given_name(const Adder *adder, const Marker *marker) {
    Arena *arena = adder->loader->arena;
    if (name_of(marker)[0])
        return (NameField){json_place(marker->name), arena_format(arena, "%s", name_of(marker)), 0};
    if (marker->kind == MARKER_SPAWN) return (NameField){0};
    return (NameField){json_place(marker->owners[0]),
                       arena_format(arena, "%s %d", MARKER_NAMES[marker->kind], marker->id), 0};
}

static AreaField area_of(const Marker *marker) {
    Vec2 least = marker->points.items[0], most = least;
    for (int32_t i = 1; i < marker->points.count; i++) {
        Vec2 point = marker->points.items[i];
        least = (Vec2){min_f(least.x, point.x), min_f(least.y, point.y)};
        most = (Vec2){max_f(most.x, point.x), max_f(most.y, point.y)};
    }
    return (AreaField){json_place(marker->owners[0]), least, vec_sub(most, least)};
}

static Vec2 middle_of(const Marker *marker) {
    AreaField area = area_of(marker);
    return vec_along(area.at, area.size, 0.5f);
}

static void add_key(Adder *adder, const char *key, const Marker *marker) {
    if (names_add(&adder->keys, key) == adder->keyed.count) ARRAY_PUSH(&adder->keyed, marker);
}

// The one that a property of Tiled's type "object" points at. NULL, with a fault, if there is none.
static const Marker *find_by_id(const Adder *adder, Json id) {
    int32_t number =
        names_find(&adder->keys, arena_format(adder->loader->arena, "#%.0f", id.node->valuedouble));
    if (number != NONE && adder->keyed.items) return adder->keyed.items[number];
    faults_error(adder->loader->faults, json_place(id),
                 "this points at no spawn, patrol, door, trigger or shape of this map");
    return NULL;
}

static cJSON *pair_of(Vec2 point, int32_t offset) {
    cJSON *list = cJSON_CreateArray();
    tiled_xml_add(list, NULL, cJSON_CreateNumber(point.x), offset);
    tiled_xml_add(list, NULL, cJSON_CreateNumber(point.y), offset);
    return list;
}

static cJSON *words_of(Arena *arena, const char *text, int32_t offset) {
    cJSON *list = cJSON_CreateArray();
    for (int length; *(text += strspn(text, ", \r\n")); text += length) {
        length = (int)strcspn(text, ",\r\n");
        while (text[length - 1] == ' ')
            length--;
        tiled_xml_add(list, NULL, cJSON_CreateString(arena_format(arena, "%.*s", length, text)),
                      offset);
    }
    return list;
}

// Tiled has no lists, so names and points are text with commas, or else point at an object. NULL,
// with a fault, if that fails.
static cJSON *convert(const Adder *adder, const Field *field, Json value) {
    int32_t offset = json_place(value).offset;
    const char *text = cJSON_GetStringValue(value.node);
    bool points_at =
        cJSON_IsNumber(value.node) && (field->kind == KIND_Names || field->kind == KIND_Point);
    const Marker *other = points_at ? find_by_id(adder, value) : NULL;
    if (points_at && !other) return NULL;
    if (other && field->kind == KIND_Point) return pair_of(middle_of(other), offset);
    if (other && given_name(adder, other).text)
        return cJSON_CreateString(given_name(adder, other).text);
    if (other) {
        faults_error(adder->loader->faults, json_place(value),
                     "the spawn that this points at needs a name");
        return NULL;
    }
    if (text && field->kind == KIND_Names) return words_of(adder->loader->arena, text, offset);
    if (text && field->kind == KIND_Point) {
        char *comma, *end;
        Vec2 point = {strtof(text + (text[0] == '['), &comma), 0};
        point.y = strtof(comma + (*comma == ','), &end);
        if (*comma == ',' && end > comma + 1 && !end[strspn(end, "] ")])
            return pair_of(point, offset);
    }
    if (text) return cJSON_CreateString(text);
    return cJSON_IsNumber(value.node) ? cJSON_CreateNumber(value.node->valuedouble)
                                      : cJSON_Duplicate(value.node, true);
}

// Doors and triggers are words that other games use too, so only a likely slip is reported in them.
static void report_unknown(const Adder *adder, SchemaId schema, Json name) {
    const Schema *table = &SCHEMAS[schema];
    Guess guess = {.typed = name.node->valuestring};
    for (int32_t i = 0; i < table->field_count; i++)
        guess_offer(&guess, table->fields[i].key);
    if (schema == SCHEMA_SPAWN) guess_offer(&guess, "patrol");
    if (strncasecmp(guess.typed, "light_", strlen("light_")) != 0 &&
        (guess.best || schema == SCHEMA_SPAWN))
        faults_error(adder->loader->faults, json_place(name), "unknown key \"%s\" in this %s%s",
                     guess.typed, table->noun, guess_hint(&guess, adder->loader->arena));
}

// A polygon is walked round and round, and a polyline there and back.
static void follow_patrol(const Adder *adder, Json named, SpawnDef *spawn) {
    const char *name = cJSON_GetStringValue(named.node);
    int32_t number = name ? names_find(&adder->keys, name) : NONE;
    const Marker *patrol = number != NONE && adder->keyed.items ? adder->keyed.items[number] : NULL;
    if (cJSON_IsNumber(named.node))
        patrol = find_by_id(adder, named);
    else if (!name)
        json_expected(adder->loader, named, "the name of a patrol");
    else if (!patrol)
        faults_error(adder->loader->faults, json_place(named), "no patrol is named \"%s\"%s", name,
                     loader_hint(adder->loader, &adder->keys, name));
    if (!patrol) return;
    int32_t last = patrol->points.count - 1,
            count = patrol->is_open ? max_i(2 * last, 1) : last + 1;
    spawn->waypoints = (PointsField){ARENA_NEW(adder->loader->arena, PointField, count), count};
    for (int32_t i = 0; i < count; i++)
        spawn->waypoints.items[i] = (PointField){
            json_place(patrol->owners[0]), patrol->points.items[i <= last ? i : 2 * last - i]};
    spawn->movement = MOVEMENT_patrol;
}

static bool is_left_empty(Json property) {
    const char *type = cJSON_GetStringValue(json_get(property, "type").node);
    const cJSON *value = json_get(property, "value").node;
    return !value || (cJSON_IsString(value) && !value->valuestring[0]) ||
           (type && strcmp(type, "object") == 0 && value->valuedouble == 0);
}

// A tile has properties for other ends too, so none of its is unknown, and none is a name.
static FieldSet read_owner(Adder *adder, SchemaId schema, Json owner, bool is_tile, void *def) {
    cJSON *object = cJSON_CreateObject();
    JSON_EACH(property, json_get(owner, "properties")) {
        Json name = json_get(property, "name"), value = json_get(property, "value");
        const char *key = cJSON_GetStringValue(name.node);
        if (!key || is_left_empty(property) || (is_tile && strcasecmp(key, "name") == 0)) continue;
        const Field *field = schema_field(&SCHEMAS[schema], key);
        cJSON *converted = field ? convert(adder, field, value) : NULL;
        if (converted)
            tiled_xml_add(object, key, converted, json_place(value).offset);
        else if (schema == SCHEMA_SPAWN && strcasecmp(key, "patrol") == 0)
            follow_patrol(adder, value, def);
        else if (!field && !is_tile)
            report_unknown(adder, schema, name);
    }
    FieldSet given = fields_read(&adder->fields, schema, (Json){object, owner.source}, def);
    cJSON_Delete(object);
    return given;
}

static void read_properties(Adder *adder, SchemaId schema, const Marker *marker, DefHead *def) {
    int32_t errors_before = adder->loader->faults->errors;
    FieldSet given = {0};
    def->place = json_place(marker->owners[0]);
    for (int32_t i = COUNT_OF(marker->owners) - 1; i >= 0; i--)
        field_set_add(&given, read_owner(adder, schema, marker->owners[i], i == 2, def));
    if (schema == SCHEMA_SPAWN) fields_require(&adder->fields, schema, given, REQUIRED, def->place);
    def->is_faulty = adder->loader->faults->errors > errors_before;
}

static void place_spawn(const Marker *marker, SpawnDef *spawn) {
    if (marker->points.count == 1)
        spawn->at = (PointField){json_place(marker->owners[0]), marker->points.items[0]};
    else
        spawn->area = area_of(marker);
}

// A scenario's own leader stays, and takes only its spot from the map, if it gives none.
static void add_spawn(Adder *adder, const Marker *marker, ScenarioDef *scenario, bool has_leader) {
    bool leads = strcasecmp(name_of(marker), "leader") == 0;
    SpawnDef *leader = &scenario->leader;
    if (leads && has_leader) {
        if (!is_given(leader->at.place) && !is_given(leader->area.place))
            place_spawn(marker, leader);
        return;
    }
    leads &= !is_given(leader->head.place); // a second one's name is reported as taken
    SpawnDef *spawn = leads ? leader : &scenario->spawns.items[scenario->spawns.count++];
    *spawn = *(SpawnDef *)fields_blank(&adder->fields, SCHEMA_SPAWN);
    if (!leads) spawn->name = given_name(adder, marker);
    place_spawn(marker, spawn);
    read_properties(adder, SCHEMA_SPAWN, marker, &spawn->head);
}

static void add_door(Adder *adder, const Marker *marker, DoorDef *door) {
    *door = *(DoorDef *)fields_blank(&adder->fields, SCHEMA_DOOR);
    door->name = given_name(adder, marker);
    door->area = area_of(marker);
    door->bars = marker->picture.tile && marker->picture.tile->blocks == BLOCKS_FEET;
    read_properties(adder, SCHEMA_DOOR, marker, &door->head);
}

static void add_trigger(Adder *adder, const Marker *marker, TriggerDef *trigger) {
    *trigger = *(TriggerDef *)fields_blank(&adder->fields, SCHEMA_TRIGGER);
    trigger->name = given_name(adder, marker);
    trigger->area = area_of(marker);
    read_properties(adder, SCHEMA_TRIGGER, marker, &trigger->head);
}

void tiled_markers_add(Loader *loader, const Defs *defs, const TileMap *map,
                       ScenarioDef *scenario) {
    int32_t counts[MARKER_TRIGGER + 1] = {0}, doors = 0;
    for (int32_t i = 0; i < map->markers.count; i++)
        counts[map->markers.items[i].kind]++;
    if (counts[MARKER_PLACE] == map->markers.count) return;

    Adder adder = {{.loader = loader}, .loader = loader};
    for (SchemaId section = 0; section < SECTION_COUNT; section++)
        for (int32_t i = 0; i < schema_count(defs, section); i++)
            names_add(&adder.fields.ids[section], schema_def(defs, section, i)->id);
    const Marker *first = map->markers.items, *end = first + map->markers.count;
    for (const Marker *marker = first; marker < end; marker++) {
        add_key(&adder, arena_format(loader->arena, "#%d", marker->id), marker);
        if (marker->kind == MARKER_PATROL) add_key(&adder, name_of(marker), marker);
    }
    SCENARIO_COPY_LIST(loader->arena, scenario->spawns, 0, counts[MARKER_SPAWN]);
    SCENARIO_COPY_LIST(loader->arena, scenario->triggers, 0, counts[MARKER_TRIGGER]);
    SCENARIO_COPY_LIST(loader->arena, scenario->doors, counts[MARKER_DOOR], 0);
    scenario->doors.count += counts[MARKER_DOOR];
    bool has_leader = is_given(scenario->leader.head.place);
    for (const Marker *marker = first; marker < end; marker++) {
        if (marker->kind == MARKER_SPAWN) add_spawn(&adder, marker, scenario, has_leader);
        if (marker->kind == MARKER_DOOR) add_door(&adder, marker, &scenario->doors.items[doors++]);
        if (marker->kind == MARKER_TRIGGER)
            add_trigger(&adder, marker, &scenario->triggers.items[scenario->triggers.count++]);
    }
    for (SchemaId section = 0; section < SECTION_COUNT; section++)
        names_free(&adder.fields.ids[section]);
    names_free(&adder.keys);
    free(adder.keyed.items);
}

PointField tiled_markers_start(const TileMap *map, const Obstacles *obstacles, Place place) {
    Vec2 wanted = {(float)map->width / 2, (float)map->height / 2};
    for (int32_t i = 0; i < map->markers.count; i++)
        if (strcasecmp(name_of(&map->markers.items[i]), "start") == 0)
            wanted = middle_of(&map->markers.items[i]);
    PointField start = {0};
    float least = FLT_MAX;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            Vec2 at = {(float)x + 0.5f, (float)y + 0.5f};
            if (obstacles->blocks[y * map->width + x] || vec_distance_squared(at, wanted) >= least)
                continue;
            least = vec_distance_squared(at, wanted);
            start = (PointField){place, at};
        }
    }
    return start;
}
