#include "content/fields.h"

#include "content/kinds.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

enum { MOST_KEYS_LISTED = 14 };

int32_t fields_find_id(FieldReader *reader, SchemaId section, Json value) {
    Arena *arena = reader->loader->arena;
    Faults *faults = reader->loader->faults;
    const char *id = cJSON_GetStringValue(value.node), *noun = SCHEMAS[section].noun;
    int32_t found = id ? names_find(&reader->ids[section], id) : NONE;
    if (found != NONE) return found;
    if (!id)
        json_expected(reader->loader, value, arena_format(arena, "the id of a %s", noun));
    else if (names_find(&reader->removed[section], id) != NONE && reader->list_depth > 0)
        reader->names_the_removed = true;
    else if (names_find(&reader->removed[section], id) != NONE)
        faults_error(faults, json_place(value), "this needs the %s \"%s\", which has been removed",
                     noun, id);
    else if (names_find(&reader->unread, id) != NONE)
        faults->errors++; // its file's own fault says enough
    else
        faults_error(faults, json_place(value), "unknown %s \"%s\"%s", noun, id,
                     loader_hint(reader->loader, &reader->ids[section], id));
    return NONE;
}

const Setting *fields_setting(const Setting *settings, const Field *field) {
    while (settings && settings->field != field)
        settings = settings->earlier;
    return settings;
}

static void note_setting(Arena *arena, DefHead *def, const Field *field, Json value) {
    Setting *setting = ARENA_NEW(arena, Setting, 1);
    *setting = (Setting){field, json_place(value), def->settings,
                         KINDS[field->kind].shape == SHAPE_LIST && cJSON_IsObject(value.node)};
    def->settings = setting;
}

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
    DefHead *blank = arena_new(reader->loader->arena, 1, table->size);
    int32_t errors_before = reader->loader->faults->errors;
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
    blank->is_faulty = reader->loader->faults->errors > errors_before;
    return reader->blanks[schema] = blank;
}

static void report_unknown_key(FieldReader *reader, const Schema *table, Json member) {
    Guess guess = {.typed = member.node->string};
    for (int32_t i = 0; i < table->field_count && !faults_are_full(reader->loader->faults); i++)
        guess_offer(&guess, table->fields[i].key);
    if (table->section) guess_offer(&guess, "extends");
    const char *hint = guess_hint(&guess, reader->loader->arena);
    if (table->field_count <= MOST_KEYS_LISTED && (!guess.best || guess.best_edits > 3))
        for (int32_t i = 0; i < table->field_count; i++)
            hint = arena_format(reader->loader->arena, "%s%s %s", i ? hint : "",
                                i ? "," : ", which takes", table->fields[i].key);
    faults_error(reader->loader->faults, json_key_place(member), "unknown key \"%s\" in this %s%s",
                 guess.typed, table->noun, hint);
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
            note_setting(reader->loader->arena, def, field, member);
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
