// Reads JSON objects into definitions by their field tables.
#pragma once

#include "base/names.h"
#include "content/json.h"
#include "content/schema.h"

typedef struct {
    Loader *loader;
    const char *assets;           // the game's own folder of files
    NameIndex ids[SECTION_COUNT]; // all of them, before any definition is read
    void *blanks[SCHEMA_COUNT];   // a definition with every default, made on first use
    NameIndex removed[SECTION_COUNT];
    NameIndex unread; // each word of the files that could not be parsed, which may be an id

    // An item of a list that names a removed definition is left out.
    int32_t list_depth;
    bool names_the_removed;
    NameIndex dropped_spawns;
} FieldReader;

// One place where a field was given.
typedef struct Setting {
    const Field *field;
    Place place;
    const struct Setting *earlier;
    bool is_edit; // of a list, which keeps the rest of it
} Setting;

// The latest for this field; or NULL.
const Setting *fields_setting(const Setting *settings, const Field *field);

enum { MOST_FIELDS = 128 };

// One bit for each row of a table.
typedef struct {
    uint64_t words[MOST_FIELDS / 64];
} FieldSet;

static inline void field_set_add(FieldSet *set, FieldSet more) {
    for (int32_t i = 0; i < COUNT_OF(set->words); i++)
        set->words[i] |= more.words[i];
}

void *fields_blank(FieldReader *reader, SchemaId schema);

// Changes the fields that the object gives, and returns which. "extends" is left to the caller.
FieldSet fields_read(FieldReader *reader, SchemaId schema, Json object, void *def);

// Reports each field with this default (REQUIRED or FROM_DATA) that was not given.
void fields_require(FieldReader *reader, SchemaId schema, FieldSet given, const char *fallback,
                    Place place);

// The number of the definition that the value names; NONE, with a fault, if there is none.
int32_t fields_find_id(FieldReader *reader, SchemaId section, Json value);

// Each but the first names the picture `ring_NAME` of the effects sheet.
extern const char *const RING_NAMES[RING_COUNT];

// What a value of this kind is, in a few words.
const char *fields_describe_kind(Kind kind);
