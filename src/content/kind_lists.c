// Lists, edits to them, and weights.
#include "content/kinds.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// False if it names what a mod has removed, and so is to be left out.
static bool read_item(const Reading *list, Json value, void *out) {
    FieldReader *reader = list->reader;
    Reading item = *list;
    item.kind = &KINDS[list->kind->item];
    item.value = value;
    bool outer = reader->names_the_removed;
    reader->names_the_removed = false;
    reader->list_depth++;
    item.kind->read(&item, out);
    reader->list_depth--;
    bool stays = !reader->names_the_removed;
    reader->names_the_removed = outer;
    return stays;
}

// One value may stand for a list of one.
static int32_t count_of(Json items) {
    return cJSON_IsArray(items.node) ? cJSON_GetArraySize(items.node) : items.node != NULL;
}

static Json first_of(Json items) {
    return cJSON_IsArray(items.node) ? json_first(items) : items;
}

static bool holds_ids(const Reading *reading) {
    return KINDS[reading->kind->item].shape == SHAPE_ID;
}

static bool holds_id(AnyList list, int32_t id) {
    for (int32_t i = 0; i < list.count; i++)
        if (((const int32_t *)(const void *)list.items)[i] == id) return true;
    return false;
}

// The list has room for them. An id that is already in `known` is not added again.
static void append(const Reading *reading, Json items, AnyList *list, AnyList known) {
    Json item = first_of(items);
    for (int32_t left = count_of(items); left > 0 && item.node;
         left--, item.node = item.node->next) {
        void *out = list->items + reading->kind->item_size * (size_t)list->count;
        bool stays = read_item(reading, item, out);
        if (!stays && reading->kind->item == KIND_Spawn && ((SpawnDef *)out)->name.text)
            names_add(&reading->reader->dropped_spawns, ((SpawnDef *)out)->name.text);
        list->count += stays && !(holds_ids(reading) &&
                                  (*(int32_t *)out == NONE || holds_id(known, *(int32_t *)out)));
    }
}

// What `remove` calls it, if anything.
static const char *name_of(const Reading *reading, const void *item) {
    const KindRow *kind = &KINDS[reading->kind->item];
    if (kind->shape == SHAPE_ID)
        return reading->reader->ids[kind->schema].names.items[*(const int32_t *)item];
    if (reading->kind->item == KIND_Name) return ((const NameField *)item)->text;
    const Field *name =
        kind->shape == SHAPE_RECORD ? schema_field(&SCHEMAS[kind->schema], "name") : NULL;
    return name ? ((const NameField *)(const void *)((const char *)item + name->offset))->text
                : NULL;
}

static void mark_removed(const Reading *reading, AnyList list, Json value, bool *removed) {
    Loader *loader = reading->loader;
    int32_t number;
    if (cJSON_IsNumber(value.node) && list.count > 0) {
        if (json_whole(loader, value, 1, list.count, &number)) removed[number - 1] = true;
        return;
    }
    const char *typed = cJSON_GetStringValue(value.node);
    if (!typed) {
        json_expected(loader, value, "a name, or a place in the list counted from 1");
        return;
    }
    Guess guess = {.typed = typed};
    bool found = false;
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = name_of(reading, list.items + reading->kind->item_size * (size_t)i);
        if (name && strcasecmp(name, typed) == 0) removed[i] = found = true;
    }
    if (found) return;
    // An id that exists may have been taken out by an earlier mod.
    if (holds_ids(reading) && read_item(reading, value, &number) && number == NONE) return;
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = name_of(reading, list.items + reading->kind->item_size * (size_t)i);
        if (name) guess_offer(&guess, name);
    }
    faults_warn(loader->faults, json_place(value), "\"%s\" is not in this list%s", typed,
                guess_hint(&guess, loader->arena));
}

static AnyList without(const Reading *reading, AnyList old, Json removals) {
    size_t size = reading->kind->item_size;
    AnyList kept = {arena_new(reading->loader->arena, (size_t)old.count, size), 0};
    bool *removed = NEW(bool, old.count);
    Json item = first_of(removals);
    for (int32_t left = count_of(removals); left > 0 && item.node;
         left--, item.node = item.node->next)
        mark_removed(reading, old, item, removed);
    for (int32_t i = 0; i < old.count; i++)
        if (!removed[i])
            memcpy(kept.items + size * (size_t)kept.count++, old.items + size * (size_t)i, size);
    free(removed);
    return kept;
}

static bool check_edit(const Reading *reading) {
    static const char *const KEYS[] = {"add", "add_first", "remove"};
    bool fine = true;
    JSON_EACH(member, reading->value) {
        Guess guess = {.typed = member.node->string};
        for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
            guess_offer(&guess, KEYS[i]);
        if (guess.best && guess.best_edits == 0 &&
            json_get(reading->value, guess.best).node == member.node)
            continue;
        fine = false;
        if (guess.best && guess.best_edits == 0)
            faults_error(reading->loader->faults, json_key_place(member), "\"%s\" is given twice",
                         guess.typed);
        else if (guess.best)
            faults_error(reading->loader->faults, json_key_place(member), "unknown key \"%s\"%s",
                         guess.typed, guess_hint(&guess, reading->loader->arena));
        else
            return json_expected(
                reading->loader, reading->value,
                "a list in [ ], or a change to one by \"add\", \"add_first\" or \"remove\"");
    }
    return fine;
}

void kinds_read_list(const Reading *reading, void *out) {
    Json value = reading->value, first = value, last = {0};
    AnyList kept = {0}, list;
    if (cJSON_IsObject(value.node)) {
        if (!check_edit(reading)) return;
        memcpy(&list, out, sizeof list);
        kept = without(reading, list, json_get(value, "remove"));
        first = json_get(value, "add_first");
        last = json_get(value, "add");
    } else if (!cJSON_IsString(value.node) && !json_is_list(reading->loader, value)) {
        return;
    }
    size_t size = reading->kind->item_size;
    int32_t room = count_of(first) + kept.count + count_of(last);
    list = (AnyList){arena_new(reading->loader->arena, (size_t)room, size), 0};
    append(reading, first, &list, kept);
    if (kept.count > 0)
        memcpy(list.items + size * (size_t)list.count, kept.items, size * (size_t)kept.count);
    list.count += kept.count;
    append(reading, last, &list, kept);
    memcpy(out, &list, sizeof list);
}

// Each key is read as a value of the item's kind would be.
void kinds_read_weights(const Reading *reading, void *out) {
    Loader *loader = reading->loader;
    if (!json_is_object(loader, reading->value)) return;
    Weights *weights = out;
    int32_t given = cJSON_GetArraySize(reading->value.node), errors_before = loader->faults->errors;
    *weights = (Weights){ARENA_NEW(loader->arena, Weight, given), 0};
    float total = 0;
    JSON_EACH(member, reading->value) {
        Weight weight = {.choice = NONE, .place = json_key_place(member)};
        cJSON key = {.type = cJSON_String,
                     .valuestring = member.node->string,
                     .valueint = weight.place.offset};
        json_number(loader, member, reading->field->least, reading->field->most, &weight.weight);
        if (!read_item(reading, (Json){&key, member.source}, &weight.choice)) continue;
        for (int32_t i = 0; i < weights->count && weight.choice != NONE; i++)
            if (weights->items[i].choice == weight.choice)
                faults_error(loader->faults, weight.place, "\"%s\" is given twice",
                             key.valuestring);
        if (weight.choice != NONE) weights->items[weights->count++] = weight;
        total += weight.weight;
    }
    if (total > 0 || loader->faults->errors > errors_before) return;
    if (weights->count < given)
        reading->reader->names_the_removed = true; // its rule goes too
    else if (given > 0 || strcmp(reading->field->fallback, REQUIRED) == 0)
        faults_error(loader->faults, json_place(reading->value),
                     "at least one weight must be above 0");
}
