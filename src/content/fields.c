#include "content/fields.h"

#include "base/files.h"
#include "content/colors.h"
#include "sim/ai/actions.h"
#include "sim/ai/movements.h"
#include "sim/ai/tactics.h"
#include "sim/combat/skill_effects.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

typedef struct {
    FieldReader *reader;
    Loader *loader;
    const Field *field;
    const struct KindRow *kind;
    Json value;
} Reading;

// An enum's names stand first in each row of its table.
typedef struct {
    const void *rows;
    size_t row_size;
    int32_t count;
} EnumTable;

typedef struct KindRow {
    const char *description;
    void (*read)(const Reading *reading, void *out);
    bool empty_is_none;
    SchemaId schema; // of the definition that it names or holds
    Kind item;       // of a list, whose items are
    size_t item_size;
    EnumTable choices;
} KindRow;

static const KindRow KINDS[KIND_COUNT];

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

static void read_file(const Reading *reading, void *out) {
    Arena *arena = reading->loader->arena;
    FileField *file = out;
    const char *written;
    if (!json_text(reading->loader, reading->value, &written)) return;
    *file = (FileField){json_place(reading->value),
                        path_beside(arena, reading->value.source->path, written)};
    if (file_exists(file->path)) return;
    file->path = arena_format(arena, "%s/%s", reading->reader->assets, written);
    if (!file_exists(file->path))
        faults_error(reading->loader->faults, file->place,
                     "there is no file \"%s\" beside this one or in the game's assets", written);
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

static const char *choice_name(EnumTable table, int32_t index) {
    return *(const char *const *)((const char *)table.rows + table.row_size * (size_t)index);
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
        const char *name = choice_name(table, i);
        if (strcasecmp(name, guess.typed) == 0) {
            *(int32_t *)out = i;
            return;
        }
    }
    for (int32_t i = 0; i < table.count; i++) {
        const char *name = choice_name(table, i);
        guess_offer(&guess, name);
        all = arena_format(arena, "%s%s%s", all, i ? ", " : "one of ", name);
    }
    if (guess.best)
        faults_error(reading->loader->faults, json_place(reading->value), "unknown %s \"%s\"%s",
                     reading->kind->description, typed, guess_hint(&guess, arena));
    else
        json_expected(reading->loader, reading->value, all);
}

int32_t fields_find_id(FieldReader *reader, SchemaId section, Json value) {
    Arena *arena = reader->loader->arena;
    const char *id = cJSON_GetStringValue(value.node), *noun = SCHEMAS[section].noun;
    int32_t found = id ? names_find(&reader->ids[section], id) : NONE;
    if (!id)
        json_expected(reader->loader, value, arena_format(arena, "the id of a %s", noun));
    else if (found == NONE)
        faults_error(reader->loader->faults, json_place(value), "unknown %s \"%s\"%s", noun, id,
                     names_hint(&reader->ids[section], id, arena));
    return found;
}

static void read_id(const Reading *reading, void *out) {
    *(int32_t *)out = fields_find_id(reading->reader, reading->kind->schema, reading->value);
}

static void read_record_of(FieldReader *reader, SchemaId schema, Json value, void *out) {
    memcpy(out, fields_blank(reader, schema), SCHEMAS[schema].size);
    if (!json_is_object(reader->loader, value)) return;
    ((DefHead *)out)->place = json_place(value);
    fields_require(reader, schema, fields_read(reader, schema, value, out), REQUIRED,
                   json_place(value));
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

// One name may stand for a list of one.
static void read_list(const Reading *reading, void *out) {
    bool lone = cJSON_IsString(reading->value.node);
    if (!lone && !json_is_list(reading->loader, reading->value)) return;
    LIST_OF(char) list = {.count = lone ? 1 : cJSON_GetArraySize(reading->value.node)};
    size_t size = reading->kind->item_size;
    list.items = arena_new(reading->loader->arena, (size_t)list.count, size);
    Reading item = *reading;
    item.kind = &KINDS[reading->kind->item];
    if (!lone) item.value = json_first(reading->value);
    for (int32_t i = 0; i < list.count; i++, item.value.node = item.value.node->next)
        item.kind->read(&item, list.items + size * (size_t)i);
    memcpy(out, &list, sizeof list);
}

static void read_deed(const Reading *reading, void *out) {
    const char *name = reading->value.node->valuestring;
    *(int32_t *)out = strcasecmp(name, "attack") == 0 ? DEED_ATTACK
                      : strcasecmp(name, "flee") == 0
                          ? DEED_FLEE
                          : fields_find_id(reading->reader, SCHEMA_SKILL, reading->value);
}

// Each key is read as a value of the item's kind would be.
static void read_weights(const Reading *reading, void *out) {
    if (!json_is_object(reading->loader, reading->value)) return;
    Weights *weights = out;
    *weights = (Weights){
        ARENA_NEW(reading->loader->arena, Weight, cJSON_GetArraySize(reading->value.node)), 0};
    float total = 0;
    JSON_EACH(member, reading->value) {
        Weight *weight = &weights->items[weights->count++];
        weight->place = json_key_place(member);
        cJSON key = {.type = cJSON_String,
                     .valuestring = member.node->string,
                     .valueint = weight->place.offset};
        Reading item = *reading;
        item.kind = &KINDS[reading->kind->item];
        item.value.node = &key;
        item.kind->read(&item, &weight->choice);
        if (!json_number(reading->loader, member, reading->field->least, reading->field->most,
                         &weight->weight))
            total = 1;
        total += weight->weight;
    }
    if (total == 0 && (weights->count > 0 || strcmp(reading->field->fallback, REQUIRED) == 0))
        faults_error(reading->loader->faults, json_place(reading->value),
                     "at least one weight must be above 0");
}

static const char *const ALIGNMENTS[] = {"good", "neutral", "evil"};
static const char *const AIMS[] = {"foe", "ally", "self", "spot"};
const char *const RING_NAMES[RING_COUNT] = {"none",  "circle", "cloud", "flame",
                                            "lotus", "square", "thorns"};
static const char *const GESTURES[] = {"cast", "attack"};

#define WEIGHTS(Item) read_weights, .item = KIND_##Item
#define CHOICE(rows, count) read_choice, true, .choices = {rows, sizeof(rows)[0], count}
#define ID(section) read_id, true, .schema = (section)
#define LIST(Item) read_list, .item = KIND_##Item, .item_size = sizeof(Item##Field)

static const KindRow KINDS[KIND_COUNT] = {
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
    [KIND_Tactic] = {"tactic", CHOICE(TACTICS, TACTIC_COUNT)},
    [KIND_Action] = {"action", CHOICE(ACTIONS, ACTION_COUNT)},
    [KIND_Role] = {"role", ID(SCHEMA_ROLE)},
    [KIND_Faction] = {"faction", ID(SCHEMA_FACTION)},
    [KIND_Factions] = {"list of factions", LIST(Faction)},
    [KIND_Profession] = {"profession", ID(SCHEMA_PROFESSION)},
    [KIND_Race] = {"race", ID(SCHEMA_RACE)},
    [KIND_Map] = {"an open field or a path", .read = read_map},
    [KIND_Spawn] = {"spawn", read_record, .schema = SCHEMA_SPAWN},
    [KIND_Spawns] = {"list of spawns", LIST(Spawn)},
    [KIND_Order] = {"order", read_record, .schema = SCHEMA_ORDER},
    [KIND_Orders] = {"list of orders", LIST(Order)},
    [KIND_Goal] = {"goal", read_record, .schema = SCHEMA_GOAL},
    [KIND_Goals] = {"list of goals", LIST(Goal)},
    [KIND_Points] = {"list of [x, y]", LIST(Point)},
    [KIND_Movement] = {"movement", CHOICE(MOVEMENTS, MOVEMENT_COUNT)},
    [KIND_Alignment] = {"alignment", CHOICE(ALIGNMENTS, COUNT_OF(ALIGNMENTS))},
    [KIND_Status] = {"status", CHOICE(STATUS_NAMES, STATUS_COUNT)},
    [KIND_Aim] = {"aim", CHOICE(AIMS, COUNT_OF(AIMS))},
    [KIND_Gesture] = {"animation", CHOICE(GESTURES, COUNT_OF(GESTURES))},
    [KIND_Ring] = {"ring", CHOICE(RING_NAMES, RING_COUNT)},
    [KIND_EffectKind] = {"kind of effect", CHOICE(EFFECTS, EFFECT_COUNT)},
    [KIND_EventKind] = {"event", CHOICE(EVENTS, TRACED_EVENTS)},
    [KIND_Skill] = {"skill", ID(SCHEMA_SKILL)},
    [KIND_Skills] = {"list of skills", LIST(Skill)},
    [KIND_Deed] = {"deed", .read = read_deed},
    [KIND_TacticWeights] = {"{tactic: weight}", WEIGHTS(Tactic)},
    [KIND_ActionWeights] = {"{action: weight}", WEIGHTS(Action)},
    [KIND_DeedWeights] = {"{deed: weight}", WEIGHTS(Deed)},
    [KIND_MovementWeights] = {"{movement: weight}", WEIGHTS(Movement)},
    [KIND_Temperament] = {"temperament", read_record, .schema = SCHEMA_TEMPERAMENT},
    [KIND_Range] = {"range", read_record, .schema = SCHEMA_RANGE},
    [KIND_Rule] = {"rule", read_record, .schema = SCHEMA_RULE},
    [KIND_Rules] = {"list of rules", LIST(Rule)},
    [KIND_Effect] = {"effect", read_record, .schema = SCHEMA_EFFECT},
    [KIND_Effects] = {"list of effects", LIST(Effect)},
    [KIND_Weather] = {"weather", ID(SCHEMA_WEATHER)},
    [KIND_Weathers] = {"list of weathers", LIST(Weather)},
};

const char *fields_describe_kind(Kind kind) {
    return KINDS[kind].description;
}

static void read_field(FieldReader *reader, const Field *field, Json value, void *def) {
    const KindRow *kind = &KINDS[field->kind];
    void *out = (char *)def + field->offset;
    if (cJSON_IsNull(value.node) && strcmp(field->fallback, "null") == 0)
        memset(out, kind->empty_is_none ? 0xFF : 0, field->size); // all ones is NONE
    else
        kind->read(&(Reading){reader, reader->loader, field, kind, value}, out);
}

void *fields_blank(FieldReader *reader, SchemaId schema) {
    if (reader->blanks[schema]) return reader->blanks[schema];
    const Schema *table = &SCHEMAS[schema];
    assert(table->field_count <= MOST_FIELDS);
    void *blank = arena_new(reader->loader->arena, 1, table->size);
    for (const Field *field = table->fields; field < table->fields + table->field_count; field++) {
        if (strcmp(field->fallback, REQUIRED) == 0 || strcmp(field->fallback, FROM_DATA) == 0)
            continue;
        const char *origin =
            arena_format(reader->loader->arena, "default of a %s's %s", table->noun, field->key);
        read_field(
            reader, field,
            json_parse(reader->loader, origin, field->fallback, (int32_t)strlen(field->fallback)),
            blank);
    }
    return reader->blanks[schema] = blank;
}

static void report_unknown_key(FieldReader *reader, const Schema *table, Json member) {
    Guess guess = {.typed = member.node->string};
    for (int32_t i = 0; i < table->field_count; i++)
        guess_offer(&guess, table->fields[i].key);
    if (table->section) guess_offer(&guess, "extends");
    faults_error(reader->loader->faults, json_key_place(member), "unknown key \"%s\" in this %s%s",
                 guess.typed, table->noun, guess_hint(&guess, reader->loader->arena));
}

FieldSet fields_read(FieldReader *reader, SchemaId schema, Json object, void *def) {
    const Schema *table = &SCHEMAS[schema];
    FieldSet given = {0};
    bool extends = false;
    JSON_EACH(member, object) {
        const char *key = member.node->string;
        const Field *field = schema_field(table, key);
        bool repeated = false;
        if (field) {
            ptrdiff_t row = field - table->fields;
            repeated = given.words[row / 64] >> row % 64 & 1;
            given.words[row / 64] |= (uint64_t)1 << row % 64;
            read_field(reader, field, member, def);
        } else if (((DefHead *)def)->id && strcasecmp(key, "extends") == 0) {
            repeated = extends;
            extends = true;
        } else {
            report_unknown_key(reader, table, member);
        }
        if (repeated)
            faults_error(reader->loader->faults, json_key_place(member), "\"%s\" is given twice",
                         key);
    }
    return given;
}

void fields_require(FieldReader *reader, SchemaId schema, FieldSet given, const char *fallback,
                    Place place) {
    const Schema *table = &SCHEMAS[schema];
    for (int32_t i = 0; i < table->field_count; i++) {
        if (given.words[i / 64] >> i % 64 & 1 || strcmp(table->fields[i].fallback, fallback) != 0)
            continue;
        faults_error(reader->loader->faults, place,
                     strcmp(fallback, REQUIRED) == 0 ? "this %s needs \"%s\""
                                                     : "the \"defaults\" of a %s must give \"%s\"",
                     table->noun, table->fields[i].key);
    }
}
