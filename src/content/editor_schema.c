#include "content/editor_schema.h"

#include "content/kinds.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Defs *defs;
} Writer;

// From JSON written with ' for ".
static cJSON *parsed(Writer writer, const char *text) {
    char *json = arena_format(writer.arena, "%s", text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return cJSON_Parse(json);
}

#define PARSED(writer, ...) parsed(writer, arena_format((writer).arena, __VA_ARGS__))

static cJSON *with(cJSON *object, const char *key, cJSON *value) {
    cJSON_AddItemToObject(object, key, value);
    return object;
}

static cJSON *either(cJSON *first, cJSON *second) {
    cJSON *choices = cJSON_CreateArray();
    cJSON_AddItemToArray(choices, first);
    cJSON_AddItemToArray(choices, second);
    return with(cJSON_CreateObject(), "anyOf", choices);
}

// Editors that go by draft 7 ignore whatever stands beside a reference, so it is wrapped.
static cJSON *reference(Writer writer, const char *what, SchemaId schema) {
    return PARSED(writer, "{'allOf': [{'$ref': '#/$defs/%s_%d'}]}", what, schema);
}

static cJSON *choice_schema(Writer writer, EnumTable table) {
    cJSON *names = cJSON_CreateArray(), *meanings = cJSON_CreateArray();
    for (int32_t i = 0; i < table.count; i++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(enum_text(table, i, 0)));
        cJSON_AddItemToArray(meanings,
                             cJSON_CreateString(enum_text(table, i, table.meaning_offset)));
    }
    return either(
        with(with(cJSON_CreateObject(), "enum", names), "markdownEnumDescriptions", meanings),
        PARSED(writer, "{'type': 'integer', 'minimum': 0, 'maximum': %d}", table.count - 1));
}

static cJSON *number_schema(Writer writer, const Field *field, const char *type) {
    return PARSED(writer, "{'type': '%s', 'minimum': %.12g, 'maximum': %.12g}", type, field->least,
                  field->most);
}

static cJSON *object_of(Writer writer, cJSON *keys) {
    return with(parsed(writer, "{'type': 'object', 'additionalProperties': false}"), "properties",
                keys);
}

static cJSON *kind_schema(Writer writer, const Field *field, Kind kind);

static cJSON *list_schema(Writer writer, const Field *field, Kind item) {
    cJSON *list =
        with(parsed(writer, "{'type': 'array'}"), "items", kind_schema(writer, field, item));
    cJSON *added = either(cJSON_Duplicate(list, true), kind_schema(writer, field, item));
    cJSON *edits = parsed(
        writer, "{'remove': {'description': 'Names, or places in the list counted from 1.'}}");
    with(with(edits, "add_first", cJSON_Duplicate(added, true)), "add", added);
    cJSON *schema = either(list, object_of(writer, edits));
    if (KINDS[item].shape == SHAPE_ID || item == KIND_Name || item == KIND_File)
        cJSON_AddItemToArray(cJSON_GetObjectItem(schema, "anyOf"),
                             kind_schema(writer, field, item));
    return schema;
}

static cJSON *weights_schema(Writer writer, const Field *field, const KindRow *item) {
    cJSON *schema = with(parsed(writer, "{'type': 'object'}"), "additionalProperties",
                         number_schema(writer, field, "number"));
    cJSON *keys = item->shape == SHAPE_CHOICE ? cJSON_CreateObject()
                                              : parsed(writer, "{'attack': {}, 'flee': {}}");
    for (int32_t i = 0; i < item->choices.count; i++)
        with(keys, enum_text(item->choices, i, 0), number_schema(writer, field, "number"));
    return with(schema, "properties", keys);
}

static cJSON *kind_schema(Writer writer, const Field *field, Kind kind) {
    const KindRow *row = &KINDS[kind];
    if (row->shape == SHAPE_CHOICE) return choice_schema(writer, row->choices);
    if (row->shape == SHAPE_ID) return reference(writer, "id", row->schema);
    if (row->shape == SHAPE_RECORD) return reference(writer, "fields", row->schema);
    if (row->shape == SHAPE_LIST) return list_schema(writer, field, row->item);
    if (row->shape == SHAPE_WEIGHTS) return weights_schema(writer, field, &KINDS[row->item]);
    if (kind <= KIND_Hour)
        return number_schema(writer, field, kind == KIND_Whole ? "integer" : "number");
    if (kind == KIND_Map)
        return either(parsed(writer, "{'type': 'string'}"),
                      reference(writer, "fields", SCHEMA_OPEN_FIELD));
    int32_t count = kind == KIND_Point ? 2 : 4;
    if (kind == KIND_Point || kind == KIND_Area)
        return with(
            PARSED(writer, "{'type': 'array', 'minItems': %d, 'maxItems': %d}", count, count),
            "items", number_schema(writer, field, "number"));
    return PARSED(writer, "{'type': '%s'}", kind == KIND_Flag ? "boolean" : "string");
}

static cJSON *described(cJSON *schema, const char *meaning) {
    cJSON_AddStringToObject(schema, "description", meaning);
    cJSON_AddStringToObject(schema, "markdownDescription", meaning);
    return schema;
}

static cJSON *keys_of(Writer writer, SchemaId id) {
    const Schema *schema = &SCHEMAS[id];
    cJSON *keys = cJSON_CreateObject();
    if (schema->section)
        with(keys, "extends",
             described(reference(writer, "id", id), "Starts as a copy of this one."));
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        cJSON *value = kind_schema(writer, field, field->kind),
              *fallback = cJSON_Parse(field->fallback);
        if (cJSON_IsNull(fallback)) value = either(value, parsed(writer, "{'type': 'null'}"));
        if (fallback && !cJSON_IsNull(fallback))
            with(value, "default", fallback);
        else
            cJSON_Delete(fallback);
        with(keys, field->key, described(value, field->meaning));
    }
    return keys;
}

static cJSON *id_schema(Writer writer, SchemaId section) {
    cJSON *ids = cJSON_CreateArray();
    for (int32_t i = 0; i < schema_count(writer.defs, section); i++)
        cJSON_AddItemToArray(ids, cJSON_CreateString(schema_def(writer.defs, section, i)->id));
    return with(parsed(writer, "{'type': 'string'}"), "examples", ids);
}

const char *editor_schema_text(Arena *arena, const Defs *defs) {
    Writer writer = {arena, defs};
    cJSON *parts = cJSON_CreateObject(), *defaults = cJSON_CreateObject();
    cJSON *top = keys_of(writer, SCHEMA_SCENARIO); // a file may be a scenario itself
    for (SchemaId id = 0; id < SCHEMA_COUNT; id++) {
        const Schema *schema = &SCHEMAS[id];
        with(parts, arena_format(arena, "fields_%d", id), object_of(writer, keys_of(writer, id)));
        if (!schema->section) continue;
        with(parts, arena_format(arena, "id_%d", id), id_schema(writer, id));
        with(defaults, schema->section, reference(writer, "fields", id));
        cJSON *section =
            with(parsed(writer, "{'type': 'object'}"), "additionalProperties",
                 either(reference(writer, "fields", id), parsed(writer, "{'type': 'null'}")));
        with(top, schema->section,
             described(section, arena_format(arena,
                                             "Each %s, by its id. An id that exists changes only "
                                             "the fields given, and null removes it.",
                                             schema->noun)));
    }
    with(top, "defaults",
         described(object_of(writer, defaults), "What every definition starts from."));
    with(top, "$schema", parsed(writer, "{'type': 'string'}"));
    cJSON *root = with(object_of(writer, top), "$defs", parts);
    cJSON_AddStringToObject(root, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddTrueToObject(root, "allowComments");
    cJSON_AddTrueToObject(root, "allowTrailingCommas");
    const char *text = json_print(arena, root);
    cJSON_Delete(root);
    return text;
}
