#include "content/definitions.h"

#include "base/files.h"
#include "content/mod.h"
#include "content/origin.h"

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
    const Source *removed_by;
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
        if (entry->removed_by) *entry = (Entry){place, patch, .last_patch = patch};
    }
    ARRAY_PUSH(&gatherer->patches, (Patch){object, NONE});
}

static const char *mod_of(const Source *source) {
    return source->origin ? source->origin->mod : NULL;
}

static void note_clash(Gatherer *gatherer, const Source *earlier, const Source *later,
                       SchemaId section, const char *id, const char *key) {
    if (mod_of(earlier) && mod_of(later) && earlier->origin != later->origin)
        ARRAY_PUSH(&gatherer->clashes,
                   (Clash){mod_of(earlier), mod_of(later),
                           arena_format(gatherer->reader.loader->arena, "%s %s: %s",
                                        SCHEMAS[section].noun, id, key)});
}

static void remove_entry(Gatherer *gatherer, SchemaId section, Json member) {
    Loader *loader = gatherer->reader.loader;
    const NameIndex *ids = &gatherer->reader.ids[section];
    const char *id = member.node->string;
    if (names_find(ids, id) == NONE) {
        faults_error(loader->faults, json_key_place(member), "there is no %s \"%s\" to remove%s",
                     SCHEMAS[section].noun, id, loader_hint(loader, ids, id));
        return;
    }
    Entry *entry = &gatherer->entries[section].items[names_find(ids, id)];
    note_clash(gatherer, gatherer->patches.items[entry->last_patch].object.source, member.source,
               section, id, "removed");
    entry->removed_by = member.source;
}

// Their entries go after the rest, where only `extends` finds them.
static void set_aside_the_removed(Gatherer *gatherer, SchemaId section) {
    NameIndex all = gatherer->reader.ids[section], kept = {0};
    Entry *entries = gatherer->entries[section].items, *removed = NEW(Entry, all.names.count);
    for (int32_t i = 0; i < all.names.count; i++) {
        if (entries[i].removed_by)
            removed[names_add(&gatherer->reader.removed[section], all.names.items[i])] = entries[i];
        else
            entries[names_add(&kept, all.names.items[i])] = entries[i];
    }
    for (int32_t i = kept.names.count; i < all.names.count; i++)
        entries[i] = removed[i - kept.names.count];
    free(removed);
    names_free(&all);
    gatherer->reader.ids[section] = kept;
}

static void gather_section(Gatherer *gatherer, int32_t section, Json definitions) {
    if (!json_is_object(gatherer->reader.loader, definitions)) return;
    JSON_EACH(member, definitions) {
        if (cJSON_IsNull(member.node)) {
            remove_entry(gatherer, (SchemaId)section, member);
            continue;
        }
        bool fine = json_is_object(gatherer->reader.loader, member);
        add_patch(gatherer, section, member.node->string,
                  (Json){fine ? member.node : NULL, member.source}, json_key_place(member));
    }
}

static bool is_manifest(Json file) {
    return mod_of(file.source) && strcasecmp(path_name(file.source->path), MOD_MANIFEST) == 0;
}

// Keys that are read elsewhere, or by an editor.
static bool is_passed_over(Json member) {
    for (int32_t i = 0; i < COUNT_OF(MANIFEST_KEYS) && is_manifest(member); i++)
        if (strcasecmp(member.node->string, MANIFEST_KEYS[i]) == 0) return true;
    return strcmp(member.node->string, "$schema") == 0;
}

static bool is_scenario_key(const char *key) {
    return schema_field(&SCHEMAS[SCHEMA_SCENARIO], key) || strcasecmp(key, "extends") == 0;
}

bool definitions_file_is_scenario(Json file) {
    JSON_EACH(member, file) {
        if (is_scenario_key(member.node->string)) return !is_manifest(file);
    }
    return false;
}

void definitions_excuse(Gatherer *gatherer, const char *text) {
    static const char BETWEEN[] = "\"' \t\r\n:,{}[]";
    for (int length; *(text += strspn(text, BETWEEN)); text += length) {
        length = (int)strcspn(text, BETWEEN);
        const char *word = arena_format(gatherer->reader.loader->arena, "%.*s", length, text);
        names_add(&gatherer->reader.unread, word);
    }
}

static void report_unknown_section(Loader *loader, Json member, bool in_scenario) {
    const Schema *scenario = &SCHEMAS[SCHEMA_SCENARIO];
    Guess guess = {.typed = member.node->string};
    for (int32_t section = 0; section < SECTION_COUNT; section++)
        guess_offer(&guess, SCHEMAS[section].section);
    for (int32_t i = 0; in_scenario && i < scenario->field_count; i++)
        guess_offer(&guess, scenario->fields[i].key);
    for (int32_t i = 0; i < COUNT_OF(MANIFEST_KEYS) && is_manifest(member); i++)
        guess_offer(&guess, MANIFEST_KEYS[i]);
    faults_error(loader->faults, json_key_place(member), "unknown %s \"%s\"%s",
                 in_scenario || is_manifest(member) ? "key" : "section", guess.typed,
                 !guess.best && is_manifest(member)
                     ? "; a manifest takes name, version, author, about and dependencies"
                     : guess_hint(&guess, loader->arena));
}

void definitions_gather(Gatherer *gatherer, Json file, const char *scenario_id) {
    Loader *loader = gatherer->reader.loader;
    if (!file.node) return;
    cJSON *scenario = cJSON_CreateObject(); // refers to the keys that are not sections
    ARRAY_PUSH(&loader->trees, scenario);
    JSON_EACH(member, file) {
        const char *key = member.node->string;
        if (is_passed_over(member)) continue;
        if (section_named(key) != NONE && json_get(file, key).node != member.node)
            faults_error(loader->faults, json_key_place(member), "\"%s\" is given twice", key);
        if (section_named(key) != NONE)
            gather_section(gatherer, section_named(key), member);
        else if (strcasecmp(key, "defaults") == 0)
            ARRAY_PUSH(&gatherer->defaults, member);
        else if (scenario_id && is_scenario_key(key))
            cJSON_AddItemReferenceToObject(scenario, key, (cJSON *)member.node);
        else
            report_unknown_section(loader, member, scenario_id != NULL);
    }
    if (scenario_id)
        add_patch(gatherer, SCHEMA_SCENARIO, scenario_id, (Json){scenario, file.source},
                  json_place(file));
}

// Among the settings that come before `inherited`.
static void find_clashes(Gatherer *gatherer, SchemaId section, const char *id,
                         const Setting *settings, const Setting *inherited) {
    const Setting *last[MOST_FIELDS] = {0};
    for (const Setting *setting = settings; setting != inherited; setting = setting->earlier) {
        const Setting **later = &last[setting->field - SCHEMAS[section].fields];
        const Source *source = setting->place.source;
        if (*later && mod_of(source) && source != (*later)->place.source &&
            source->origin == (*later)->place.source->origin)
            faults_warn(gatherer->reader.loader->faults, setting->place,
                        "this has no effect: \"%s\" is read later, and gives \"%s\" too",
                        path_name((*later)->place.source->path), setting->field->key);
        if (*later)
            note_clash(gatherer, setting->place.source, (*later)->place.source, section, id,
                       setting->field->key);
        if (!*later && !setting->is_edit) *later = setting;
    }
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
            if (section == NONE) report_unknown_section(reader->loader, member, false);
            if (section == NONE || !json_is_object(reader->loader, member)) continue;
            DefHead *blank = fields_blank(reader, (SchemaId)section);
            int32_t errors_before = reader->loader->faults->errors;
            field_set_add(&given[section], fields_read(reader, (SchemaId)section, member, blank));
            blank->is_faulty |= reader->loader->faults->errors > errors_before;
        }
    }
    for (SchemaId section = 0; section < SECTION_COUNT; section++) {
        fields_require(reader, section, given[section], FROM_DATA, place);
        find_clashes(gatherer, section, "defaults",
                     ((DefHead *)fields_blank(reader, section))->settings, NULL);
    }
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
    FieldReader *reader = &gatherer->reader;
    const char *id = cJSON_GetStringValue(extends.node);
    int32_t removed = id ? names_find(&reader->removed[resolver->section], id) : NONE;
    int32_t parent = removed != NONE ? reader->ids[resolver->section].names.count + removed
                                     : fields_find_id(reader, resolver->section, extends);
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
    int32_t errors_before = reader->loader->faults->errors;
    int32_t parent = resolve_parent(resolver, entry, depth);
    DefHead *def = def_at(resolver, number);
    memcpy(def, parent != NONE ? def_at(resolver, parent) : fields_blank(reader, section),
           SCHEMAS[section].size);
    if (parent != NONE) {
        entry->given = entries[parent].given;
        entry->ancestors = entries[parent].ancestors + 1;
    }
    const Setting *inherited = def->settings;
    int32_t kept = reader->ids[section].names.count;
    def->id = arena_format(reader->loader->arena, "%s",
                           number < kept ? reader->ids[section].names.items[number]
                                         : reader->removed[section].names.items[number - kept]);
    def->place = entry->place;
    def->is_faulty |= reader->loader->faults->errors > errors_before;
    bool lacks_parent = def->is_faulty;
    errors_before = reader->loader->faults->errors;
    for (int32_t at = entry->first_patch; at != NONE; at = gatherer->patches.items[at].next)
        field_set_add(&entry->given,
                      fields_read(reader, section, gatherer->patches.items[at].object, def));
    if (!lacks_parent) fields_require(reader, section, entry->given, REQUIRED, entry->place);
    def->is_faulty |= reader->loader->faults->errors > errors_before;
    find_clashes(gatherer, section, def->id, def->settings, inherited);
    entry->state = RESOLVED;
}

void definitions_resolve(Gatherer *gatherer, Defs *defs) {
    for (SchemaId section = 0; section < SECTION_COUNT; section++)
        set_aside_the_removed(gatherer, section);
    apply_defaults(gatherer);
    for (SchemaId section = 0; section < SECTION_COUNT; section++) {
        LIST_OF(char) list = {.count = gatherer->reader.ids[section].names.count};
        list.items = arena_new(gatherer->reader.loader->arena,
                               (size_t)gatherer->entries[section].count, SCHEMAS[section].size);
        memcpy((char *)defs + SCHEMAS[section].list_offset, &list, sizeof list);
        for (int32_t number = 0; number < list.count; number++)
            resolve(&(Resolver){gatherer, section, list.items}, number, 0);
    }
    const NameIndex *dropped = &gatherer->reader.dropped_spawns;
    const char **names =
        ARENA_NEW(gatherer->reader.loader->arena, const char *, dropped->names.count);
    for (int32_t i = 0; i < dropped->names.count; i++)
        names[i] = dropped->names.items[i];
    qsort((void *)names, (size_t)dropped->names.count, sizeof *names, names_compare);
    defs->dropped_spawns.items = names;
    defs->dropped_spawns.count = dropped->names.count;
}

void definitions_end(Gatherer *gatherer) {
    for (int32_t section = 0; section < SECTION_COUNT; section++) {
        names_free(&gatherer->reader.ids[section]);
        names_free(&gatherer->reader.removed[section]);
        free(gatherer->entries[section].items);
    }
    names_free(&gatherer->reader.unread);
    names_free(&gatherer->reader.dropped_spawns);
    free(gatherer->patches.items);
    free(gatherer->defaults.items);
}
