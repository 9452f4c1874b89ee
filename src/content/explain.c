#include "content/explain.h"

#include "content/kinds.h"

#include <stdlib.h>
#include <string.h>

static cJSON *value_of(const Defs *defs, Kind kind, const void *value);

// As it was most likely written: 0.45, and not 0.449999988.
static cJSON *number_of(double number) {
    char text[32];
    snprintf(text, sizeof text, "%.7g", number);
    return cJSON_CreateNumber(strtod(text, NULL));
}

static cJSON *text_of(const char *text) {
    return text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

static cJSON *numbers_of(Place place, const float *numbers, int32_t count) {
    cJSON *list = is_given(place) ? cJSON_CreateArray() : cJSON_CreateNull();
    for (int32_t i = 0; i < count && is_given(place); i++)
        cJSON_AddItemToArray(list, number_of(numbers[i]));
    return list;
}

// Only the fields that it gives.
static cJSON *record_of(const Defs *defs, SchemaId schema, const DefHead *record) {
    if (!is_given(record->place)) return cJSON_CreateNull();
    cJSON *object = cJSON_CreateObject();
    for (const Field *field = SCHEMAS[schema].fields;
         field < SCHEMAS[schema].fields + SCHEMAS[schema].field_count; field++)
        if (fields_setting(record->settings, field))
            cJSON_AddItemToObject(
                object, field->key,
                value_of(defs, field->kind, (const char *)record + field->offset));
    return object;
}

static cJSON *weights_of(const Defs *defs, Kind item, const Weights *weights) {
    cJSON *object = cJSON_CreateObject();
    for (int32_t i = 0; i < weights->count; i++) {
        cJSON *key = value_of(defs, item, &weights->items[i].choice);
        cJSON_AddItemToObject(object, key->valuestring, number_of(weights->items[i].weight));
        cJSON_Delete(key);
    }
    return object;
}

static cJSON *own_value_of(const Defs *defs, Kind kind, const void *value) {
    const int32_t *whole = value;
    const AreaField *area = value;
    const MapField *map = value;
    char color[16];
    switch (kind) {
    case KIND_Whole:
        return cJSON_CreateNumber(*whole);
    case KIND_Number:
        return number_of(*(const float *)value);
    case KIND_Seconds:
        return cJSON_CreateNumber(round(*whole * 100.0 / TICKS_A_SECOND) / 100);
    case KIND_Hour:
        return number_of(*whole / 60.0);
    case KIND_Flag:
        return cJSON_CreateBool(*(const bool *)value);
    case KIND_Color:
        snprintf(color, sizeof color, "#%06x", (unsigned)*whole);
        return text_of(color);
    case KIND_File:
        return text_of(((const FileField *)value)->path);
    case KIND_Name:
        return text_of(((const NameField *)value)->text);
    case KIND_Point:
        return numbers_of(area->place, (const float[]){area->at.x, area->at.y}, 2);
    case KIND_Area:
        return numbers_of(area->place,
                          (const float[]){area->at.x, area->at.y, area->size.x, area->size.y}, 4);
    case KIND_Map:
        return map->file.path ? text_of(map->file.path)
                              : record_of(defs, SCHEMA_OPEN_FIELD, &map->field.head);
    case KIND_Deed:
        return *whole >= 0 ? value_of(defs, KIND_Skill, value)
                           : text_of(*whole == DEED_FLEE ? "flee" : "attack");
    default:
        return text_of(*(const char *const *)value);
    }
}

static cJSON *value_of(const Defs *defs, Kind kind, const void *value) {
    const KindRow *row = &KINDS[kind];
    if (row->empty_is_none && *(const int32_t *)value == NONE) return cJSON_CreateNull();
    if (row->shape == SHAPE_CHOICE)
        return text_of(enum_text(row->choices, *(const int32_t *)value, 0));
    if (row->shape == SHAPE_ID)
        return text_of(schema_def(defs, row->schema, *(const int32_t *)value)->id);
    if (row->shape == SHAPE_RECORD) return record_of(defs, row->schema, value);
    if (row->shape == SHAPE_WEIGHTS) return weights_of(defs, row->item, value);
    if (row->shape == SHAPE_OWN) return own_value_of(defs, kind, value);
    AnyList list;
    memcpy(&list, value, sizeof list);
    cJSON *array = cJSON_CreateArray();
    for (int32_t i = 0; i < list.count; i++)
        cJSON_AddItemToArray(array,
                             value_of(defs, row->item, list.items + row->item_size * (size_t)i));
    return array;
}

// An edit to a list follows whatever made the list that it edits.
static void print_places(FILE *out, const Setting *setting, const Field *field) {
    if (!setting) {
        fputs("default", out);
        return;
    }
    if (setting->is_edit) {
        print_places(out, fields_setting(setting->earlier, field), field);
        fputs(", then ", out);
    }
    fprintf(out, "%s:%d", setting->place.source->path, place_spot(setting->place).line);
}

void explain_definition(FILE *out, const Defs *defs, SchemaId section, const DefHead *def) {
    const Schema *schema = &SCHEMAS[section];
    fprintf(out, "%-20s %-24s %s:%d\n", schema->noun, def->id, def->place.source->path,
            place_spot(def->place).line);
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        cJSON *value = value_of(defs, field->kind, (const char *)def + field->offset);
        char *text = cJSON_PrintUnformatted(value);
        fprintf(out, "%-20s %-24s ", field->key, text ? text : "");
        print_places(out, fields_setting(def->settings, field), field);
        fputc('\n', out);
        cJSON_free(text);
        cJSON_Delete(value);
    }
}
