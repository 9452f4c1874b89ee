// The kinds of value that a field can hold: how each is read, and what shape it has.
#pragma once

#include "content/fields.h"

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
    size_t meaning_offset; // of a sentence in each row, or 0
} EnumTable;

typedef enum { SHAPE_OWN, SHAPE_CHOICE, SHAPE_ID, SHAPE_RECORD, SHAPE_LIST, SHAPE_WEIGHTS } Shape;

typedef struct KindRow {
    const char *description;
    void (*read)(const Reading *reading, void *out);
    bool empty_is_none;
    Shape shape;
    SchemaId schema; // of the definition that it names or holds
    Kind item;       // of a list or of weights
    size_t item_size;
    EnumTable choices;
} KindRow;

extern const KindRow KINDS[KIND_COUNT];

// Every list field has this layout.
typedef LIST_OF(char) AnyList;

static inline const char *enum_text(EnumTable table, int32_t index, size_t offset) {
    return *(const char *const *)((const char *)table.rows + table.row_size * (size_t)index +
                                  offset);
}

// A whole list, or an object that edits the list in `out`.
void kinds_read_list(const Reading *reading, void *out);
void kinds_read_weights(const Reading *reading, void *out);
