#include "content/definitions.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_LINEAGE = 64 };

typedef struct Patch {
    Json object;
    int32_t next; // of the same id, or NONE
} Patch;

typedef struct Entry {
    Place place;
    int32_t first_patch, last_patch;
    enum { UNRESOLVED, RESOLVING, RESOLVED } state;
    int32_t ancestors;
    FieldSet given;
} Entry;

static int32_t section_named(const char *key) {
    for (int32_t section = 0; section < SECTION_COUNT; section++)
        if (strcasecmp(SCHEMAS[section].section, key) == 0) return section;
    return NONE;
}

static void add_patch(Gatherer *gatherer, int32_t section, const char *id, Json object,
                      Place place) {
    Faults *faults = gatherer->reader.loader->faults;
    int32_t number = names_add(&gatherer->reader.ids[section], id), patch = gatherer->patches.count;
    if (number == gatherer->entries[section].count) {
        if (number == SCHEMAS[section].most)
            faults_error(faults, place, "this is past the limit of %d %s", number,
                         SCHEMAS[section].section);
        ARRAY_PUSH(&gatherer->entries[section],
                   (Entry){.place = place, .first_patch = patch, .last_patch = patch});
    } else {
        Entry *entry = &gatherer->entries[section].items[number];
        Patch *last = &gatherer->patches.items[entry->last_patch];
        if (last->object.source == object.source)
            faults_error(faults, place, "the %s \"%s\" is given twice in this file",
                         SCHEMAS[section].noun, id);
        entry->last_patch = last->next = patch;
    }
    ARRAY_PUSH(&gatherer->patches, (Patch){object, NONE});
}

static void gather_section(Gatherer *gatherer, int32_t section, Json definitions) {
    if (!json_is_object(gatherer->reader.loader, definitions)) return;
    JSON_EACH(member, definitions) {
        bool fine = json_is_object(gatherer->reader.loader, member);
        add_patch(gatherer, section, member.node->string,
                  (Json){fine ? member.node : NULL, member.source}, json_key_place(member));
    }
}

static void report_unknown_section(Loader *loader, Json member, bool in_scenario) {
    const Schema *scenario = &SCHEMAS[SCHEMA_SCENARIO];
    Guess guess = {.typed = member.node->string};
    for (int32_t section = 0; section < SECTION_COUNT; section++)
        guess_offer(&guess, SCHEMAS[section].section);
    for (int32_t i = 0; in_scenario && i < scenario->field_count; i++)
        guess_offer(&guess, scenario->fields[i].key);
    faults_error(loader->faults, json_key_place(member), "unknown %s \"%s\"%s",
                 in_scenario ? "key" : "section", guess.typed, guess_hint(&guess, loader->arena));
}

void definitions_gather(Gatherer *gatherer, Json file, const char *scenario_id) {
    Loader *loader = gatherer->reader.loader;
    if (!file.node) return;
    cJSON *scenario = cJSON_CreateObject(); // refers to the keys that are not sections
    ARRAY_PUSH(&loader->trees, scenario);
    JSON_EACH(member, file) {
        const char *key = member.node->string;
        if (section_named(key) != NONE)
            gather_section(gatherer, section_named(key), member);
        else if (strcasecmp(key, "defaults") == 0)
            ARRAY_PUSH(&gatherer->defaults, member);
        else if (scenario_id &&
                 (schema_field(&SCHEMAS[SCHEMA_SCENARIO], key) || strcasecmp(key, "extends") == 0))
            cJSON_AddItemReferenceToObject(scenario, key, (cJSON *)member.node);
        else
            report_unknown_section(loader, member, scenario_id != NULL);
    }
    if (scenario_id)
        add_patch(gatherer, SCHEMA_SCENARIO, scenario_id, (Json){scenario, file.source},
                  json_place(file));
}

static void apply_defaults(Gatherer *gatherer) {
    FieldReader *reader = &gatherer->reader;
    FieldSet given[SECTION_COUNT] = {0};
    Place place = {0};
    for (int32_t i = 0; i < gatherer->defaults.count; i++) {
        Json defaults = gatherer->defaults.items[i];
        if (!json_is_object(reader->loader, defaults)) continue;
        if (i == 0) place = json_place(defaults);
        JSON_EACH(member, defaults) {
            int32_t section = section_named(member.node->string);
            if (section == NONE)
                report_unknown_section(reader->loader, member, false);
            else if (json_is_object(reader->loader, member))
                field_set_add(&given[section],
                              fields_read(reader, (SchemaId)section, member,
                                          fields_blank(reader, (SchemaId)section)));
        }
    }
    for (SchemaId section = 0; section < SECTION_COUNT; section++)
        fields_require(reader, section, given[section], FROM_DATA, place);
}

typedef struct {
    Gatherer *gatherer;
    SchemaId section;
    char *defs;
} Resolver;

static void *def_at(const Resolver *resolver, int32_t number) {
    return resolver->defs + SCHEMAS[resolver->section].size * (size_t)number;
}

static void resolve(const Resolver *resolver, int32_t number, int32_t depth);

// The definition that it extends, resolved; or NONE.
static int32_t resolve_parent(const Resolver *resolver, const Entry *entry, int32_t depth) {
    Gatherer *gatherer = resolver->gatherer;
    Faults *faults = gatherer->reader.loader->faults;
    Json extends = {0};
    for (int32_t at = entry->first_patch; at != NONE; at = gatherer->patches.items[at].next) {
        Json given = json_get(gatherer->patches.items[at].object, "extends");
        if (given.node) extends = given;
    }
    if (!extends.node) return NONE;
    int32_t parent = fields_find_id(&gatherer->reader, resolver->section, extends);
    if (parent == NONE) return NONE;
    const Entry *parent_entry = &gatherer->entries[resolver->section].items[parent];
    if (parent_entry->state == RESOLVING) {
        faults_error(faults, json_place(extends),
                     "\"extends\" goes round in a circle: \"%s\" leads back to this one",
                     extends.node->valuestring);
        return NONE;
    }
    if (depth < LONGEST_LINEAGE) resolve(resolver, parent, depth + 1);
    if (parent_entry->state == RESOLVED && parent_entry->ancestors < LONGEST_LINEAGE) return parent;
    faults_error(faults, json_place(extends), "\"extends\" goes deeper than the limit of %d",
                 LONGEST_LINEAGE);
    return NONE;
}

static void resolve(const Resolver *resolver, int32_t number, int32_t depth) {
    Gatherer *gatherer = resolver->gatherer;
    FieldReader *reader = &gatherer->reader;
    SchemaId section = resolver->section;
    Entry *entries = gatherer->entries[section].items, *entry = &entries[number];
    if (entry->state != UNRESOLVED) return;
    entry->state = RESOLVING;
    int32_t parent = resolve_parent(resolver, entry, depth);
    DefHead *def = def_at(resolver, number);
    memcpy(def, parent != NONE ? def_at(resolver, parent) : fields_blank(reader, section),
           SCHEMAS[section].size);
    if (parent != NONE) {
        entry->given = entries[parent].given;
        entry->ancestors = entries[parent].ancestors + 1;
    }
    *def = (DefHead){
        arena_format(reader->loader->arena, "%s", reader->ids[section].names.items[number]),
        entry->place};
    for (int32_t at = entry->first_patch; at != NONE; at = gatherer->patches.items[at].next)
        field_set_add(&entry->given,
                      fields_read(reader, section, gatherer->patches.items[at].object, def));
    fields_require(reader, section, entry->given, REQUIRED, entry->place);
    entry->state = RESOLVED;
}

void definitions_resolve(Gatherer *gatherer, Defs *defs) {
    apply_defaults(gatherer);
    for (SchemaId section = 0; section < SECTION_COUNT; section++) {
        LIST_OF(char) list = {.count = gatherer->entries[section].count};
        list.items =
            arena_new(gatherer->reader.loader->arena, (size_t)list.count, SCHEMAS[section].size);
        memcpy((char *)defs + SCHEMAS[section].list_offset, &list, sizeof list);
        for (int32_t number = 0; number < list.count; number++)
            resolve(&(Resolver){gatherer, section, list.items}, number, 0);
    }
}

void definitions_end(Gatherer *gatherer) {
    for (int32_t section = 0; section < SECTION_COUNT; section++) {
        names_free(&gatherer->reader.ids[section]);
        free(gatherer->entries[section].items);
    }
    free(gatherer->patches.items);
    free(gatherer->defaults.items);
}
