#include "content/kinds.h"

#include "base/files.h"
#include "content/colors.h"
#include "content/origin.h"
#include "sim/ai/actions.h"
#include "sim/ai/movements.h"
#include "sim/ai/tactics.h"
#include "sim/combat/skill_effects.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void read_whole(const Reading *reading, void *out) {
    json_whole(reading->loader, reading->value, reading->field->least, reading->field->most, out);
}

static void read_number(const Reading *reading, void *out) {
    json_number(reading->loader, reading->value, reading->field->least, reading->field->most, out);
}

static void read_seconds(const Reading *reading, void *out) {
    float checked;
    if (json_number(reading->loader, reading->value, reading->field->least, reading->field->most,
                    &checked))
        *(int32_t *)out = (int32_t)(reading->value.node->valuedouble * TICKS_A_SECOND + 0.5);
}

static void read_hour(const Reading *reading, void *out) {
    float hour;
    if (json_number(reading->loader, reading->value, reading->field->least, reading->field->most,
                    &hour))
        *(int32_t *)out = round_i(hour * 60);
}

static void read_flag(const Reading *reading, void *out) {
    json_flag(reading->loader, reading->value, out);
}

static void read_text(const Reading *reading, void *out) {
    json_text(reading->loader, reading->value, out);
}

static void read_color(const Reading *reading, void *out) {
    uint32_t color;
    if (color_read(reading->loader, reading->value, &color))
        *(int32_t *)out = (int32_t)(color & 0xFFFFFF);
}

// The likely word, from the names of the files in the same folder.
static const char *file_hint(Arena *arena, const Origin *origin, const char *path) {
    Guess guess = {.typed = path_name(path)};
    PathList others = {0};
    if (!origin || origin_may_read(arena, origin, path))
        folder_list(arena, path_beside(arena, path, "."), &others);
    for (int32_t i = 0; i < others.count; i++)
        guess_offer(&guess, path_name(others.items[i]));
    free(others.items);
    return guess_hint(&guess, arena);
}

static void read_file(const Reading *reading, void *out) {
    Loader *loader = reading->loader;
    const Origin *origin = reading->value.source->origin;
    const char *written;
    if (!json_text(loader, reading->value, &written)) return;
    const char *stock = path_join(loader->arena, reading->reader->assets, written);
    FileField file = {
        json_place(reading->value),
        origin_find(loader->arena, json_place(reading->value), written, loader->faults)};
    if (!file.path) return;
    bool is_stock = !origin && file_exists(stock);
    if (is_stock) file.path = stock;
    if (is_stock || file_exists(file.path)) {
        *(FileField *)out = file;
        return;
    }
    const char *figure = arena_format(loader->arena, "figures/%s", path_name(written));
    const char *hint = file_exists(path_join(loader->arena, reading->reader->assets, figure))
                           ? guess_hint(&(Guess){.best = figure}, loader->arena)
                           : file_hint(loader->arena, origin, file.path);
    faults_error(loader->faults, file.place,
                 "there is no file \"%s\" beside this one or in the game's assets%s", written,
                 hint[0] ? hint : file_hint(loader->arena, origin, stock));
}

static void read_name(const Reading *reading, void *out) {
    NameField *name = out;
    if (json_text(reading->loader, reading->value, &name->text))
        name->place = json_place(reading->value);
}

static bool read_numbers(const Reading *reading, int32_t count, float *numbers) {
    if (!cJSON_IsArray(reading->value.node) || cJSON_GetArraySize(reading->value.node) != count)
        return json_expected(reading->loader, reading->value, reading->kind->description);
    bool fine = true;
    JSON_EACH(item, reading->value) {
        fine &= json_number(reading->loader, item, reading->field->least, reading->field->most,
                            numbers++);
    }
    return fine;
}

static void read_point(const Reading *reading, void *out) {
    float numbers[2] = {0};
    if (read_numbers(reading, 2, numbers))
        *(PointField *)out = (PointField){json_place(reading->value), {numbers[0], numbers[1]}};
}

static void read_area(const Reading *reading, void *out) {
    float numbers[4] = {0};
    if (!read_numbers(reading, 4, numbers)) return;
    AreaField *area = out;
    *area =
        (AreaField){json_place(reading->value), {numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (area->size.x < 0 || area->size.y < 0)
        faults_error(reading->loader->faults, area->place,
                     "this is [x, y, width, height], so the last two can't be negative");
}

static void read_choice(const Reading *reading, void *out) {
    EnumTable table = reading->kind->choices;
    Arena *arena = reading->loader->arena;
    if (cJSON_IsNumber(reading->value.node)) {
        json_whole(reading->loader, reading->value, 0, table.count - 1, out);
        return;
    }
    const char *typed = cJSON_GetStringValue(reading->value.node), *all = "";
    Guess guess = {.typed = typed ? typed : ""};
    for (int32_t i = 0; i < table.count; i++) {
        const char *name = enum_text(table, i, 0);
        if (strcasecmp(name, guess.typed) == 0) {
            *(int32_t *)out = i;
            return;
        }
    }
    for (int32_t i = 0; i < table.count; i++) {
        const char *name = enum_text(table, i, 0);
        guess_offer(&guess, name);
        all = arena_format(arena, "%s%s%s", all, i ? ", " : "one of ", name);
    }
    if (guess.best)
        faults_error(reading->loader->faults, json_place(reading->value), "unknown %s \"%s\"%s",
                     reading->kind->description, typed, guess_hint(&guess, arena));
    else
        json_expected(reading->loader, reading->value, all);
}

static void read_id(const Reading *reading, void *out) {
    FieldReader *reader = reading->reader;
    bool named_the_removed = reader->names_the_removed;
    *(int32_t *)out = fields_find_id(reader, reading->kind->schema, reading->value);
    // A goal or a trigger outlives the role that speaks its words.
    if (reading->field->kind == KIND_Speaker) reader->names_the_removed = named_the_removed;
}

static void read_record_of(FieldReader *reader, SchemaId schema, Json value, void *out) {
    memcpy(out, fields_blank(reader, schema), SCHEMAS[schema].size);
    int32_t errors_before = reader->loader->faults->errors;
    ((DefHead *)out)->is_faulty = true;
    if (!json_is_object(reader->loader, value)) return;
    ((DefHead *)out)->place = json_place(value);
    fields_require(reader, schema, fields_read(reader, schema, value, out), REQUIRED,
                   json_place(value));
    ((DefHead *)out)->is_faulty = reader->loader->faults->errors > errors_before;
}

static void read_record(const Reading *reading, void *out) {
    read_record_of(reading->reader, reading->kind->schema, reading->value, out);
}

static void read_map(const Reading *reading, void *out) {
    MapField *map = out;
    *map = (MapField){0};
    if (cJSON_IsString(reading->value.node))
        read_file(reading, &map->file);
    else if (cJSON_IsObject(reading->value.node))
        read_record_of(reading->reader, SCHEMA_OPEN_FIELD, reading->value, &map->field);
    else
        json_expected(reading->loader, reading->value, reading->kind->description);
}

static void read_deed(const Reading *reading, void *out) {
    const char *name = reading->value.node->valuestring;
    *(int32_t *)out = strcasecmp(name, "attack") == 0 ? DEED_ATTACK
                      : strcasecmp(name, "flee") == 0
                          ? DEED_FLEE
                          : fields_find_id(reading->reader, SCHEMA_SKILL, reading->value);
}

static const char *const ALIGNMENTS[] = {"good", "neutral", "evil"};
static const char *const AIMS[] = {"foe", "ally", "self", "spot"};
const char *const RING_NAMES[RING_COUNT] = {"none",  "circle", "cloud", "flame",
                                            "lotus", "square", "thorns"};
static const char *const GESTURES[] = {"cast", "attack"};

#define WEIGHTS(Item) kinds_read_weights, .shape = SHAPE_WEIGHTS, .item = KIND_##Item
#define EXPLAINED(rows, count, offset) \
    read_choice, true, SHAPE_CHOICE, .choices = {rows, sizeof(rows)[0], count, offset}
#define CHOICE(rows, count) EXPLAINED(rows, count, 0)
#define ID(section) read_id, true, SHAPE_ID, .schema = (section)
#define RECORD(table) read_record, .shape = SHAPE_RECORD, .schema = (table)
#define LIST(Item) \
    kinds_read_list, .shape = SHAPE_LIST, .item = KIND_##Item, .item_size = sizeof(Item##Field)

const KindRow KINDS[KIND_COUNT] = {
    [KIND_Whole] = {"whole number", .read = read_whole},
    [KIND_Number] = {"number", .read = read_number},
    [KIND_Seconds] = {"seconds", .read = read_seconds},
    [KIND_Hour] = {"hour", read_hour, .empty_is_none = true},
    [KIND_Flag] = {"true or false", .read = read_flag},
    [KIND_Text] = {"text", .read = read_text},
    [KIND_Color] = {"colour", read_color, .empty_is_none = true},
    [KIND_File] = {"path", .read = read_file},
    [KIND_Files] = {"list of paths", LIST(File)},
    [KIND_Name] = {"name", .read = read_name},
    [KIND_Names] = {"list of names", LIST(Name)},
    [KIND_Point] = {"[x, y]", .read = read_point},
    [KIND_Area] = {"[x, y, width, height]", .read = read_area},
    [KIND_Areas] = {"list of [x, y, width, height]", LIST(Area)},
    [KIND_Tactic] = {"tactic", EXPLAINED(TACTICS, TACTIC_COUNT, offsetof(Tactic, picks))},
    [KIND_Action] = {"action", EXPLAINED(ACTIONS, ACTION_COUNT, offsetof(Action, behaves))},
    [KIND_Role] = {"role", ID(SCHEMA_ROLE)},
    [KIND_Speaker] = {"role", ID(SCHEMA_ROLE)},
    [KIND_Faction] = {"faction", ID(SCHEMA_FACTION)},
    [KIND_Factions] = {"list of factions", LIST(Faction)},
    [KIND_Profession] = {"profession", ID(SCHEMA_PROFESSION)},
    [KIND_Race] = {"race", ID(SCHEMA_RACE)},
    [KIND_Map] = {"an open field or a path", .read = read_map},
    [KIND_Spawn] = {"spawn", RECORD(SCHEMA_SPAWN)},
    [KIND_Spawns] = {"list of spawns", LIST(Spawn)},
    [KIND_Order] = {"order", RECORD(SCHEMA_ORDER)},
    [KIND_Orders] = {"list of orders", LIST(Order)},
    [KIND_Goal] = {"goal", RECORD(SCHEMA_GOAL)},
    [KIND_Goals] = {"list of goals", LIST(Goal)},
    [KIND_Door] = {"door", RECORD(SCHEMA_DOOR)},
    [KIND_Doors] = {"list of doors", LIST(Door)},
    [KIND_Trigger] = {"trigger", RECORD(SCHEMA_TRIGGER)},
    [KIND_Triggers] = {"list of triggers", LIST(Trigger)},
    [KIND_Points] = {"list of [x, y]", LIST(Point)},
    [KIND_Movement] = {"movement", EXPLAINED(MOVEMENTS, MOVEMENT_COUNT, offsetof(Movement, does))},
    [KIND_Alignment] = {"alignment", CHOICE(ALIGNMENTS, COUNT_OF(ALIGNMENTS))},
    [KIND_Status] = {"status", CHOICE(STATUS_NAMES, STATUS_COUNT)},
    [KIND_Aim] = {"aim", CHOICE(AIMS, COUNT_OF(AIMS))},
    [KIND_Gesture] = {"animation", CHOICE(GESTURES, COUNT_OF(GESTURES))},
    [KIND_Ring] = {"ring", CHOICE(RING_NAMES, RING_COUNT)},
    [KIND_EffectKind] = {"kind of effect",
                         EXPLAINED(EFFECTS, EFFECT_COUNT, offsetof(Effect, does))},
    [KIND_EventKind] = {"event", CHOICE(EVENTS, TRACED_EVENTS)},
    [KIND_Skill] = {"skill", ID(SCHEMA_SKILL)},
    [KIND_Skills] = {"list of skills", LIST(Skill)},
    [KIND_Deed] = {"deed", .read = read_deed},
    [KIND_TacticWeights] = {"{tactic: weight}", WEIGHTS(Tactic)},
    [KIND_ActionWeights] = {"{action: weight}", WEIGHTS(Action)},
    [KIND_DeedWeights] = {"{deed: weight}", WEIGHTS(Deed)},
    [KIND_MovementWeights] = {"{movement: weight}", WEIGHTS(Movement)},
    [KIND_Temperament] = {"temperament", RECORD(SCHEMA_TEMPERAMENT)},
    [KIND_Range] = {"range", RECORD(SCHEMA_RANGE)},
    [KIND_Rule] = {"rule", RECORD(SCHEMA_RULE)},
    [KIND_Rules] = {"list of rules", LIST(Rule)},
    [KIND_Effect] = {"effect", RECORD(SCHEMA_EFFECT)},
    [KIND_Effects] = {"list of effects", LIST(Effect)},
    [KIND_Weather] = {"weather", ID(SCHEMA_WEATHER)},
    [KIND_Weathers] = {"list of weathers", LIST(Weather)},
};
