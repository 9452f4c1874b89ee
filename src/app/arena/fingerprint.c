#include "app/arena/fingerprint.h"

#include "content/kinds.h"

#include <string.h>

#include <xxhash.h>

static void add_bytes(uint64_t *hash, const void *bytes, size_t size) {
    *hash = XXH3_64bits_withSeed(bytes, size, *hash);
}

static void add_value(uint64_t *hash, Kind kind, const void *value, size_t size);

static void add_record(uint64_t *hash, SchemaId id, const void *record) {
    const Schema *schema = &SCHEMAS[id];
    bool given = is_given(((const DefHead *)record)->place);
    add_bytes(hash, &given, sizeof given);
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        add_value(hash, field->kind, (const char *)record + field->offset, field->size);
}

static void add_list(uint64_t *hash, const KindRow *row, const void *value) {
    AnyList list;
    memcpy(&list, value, sizeof list);
    add_bytes(hash, &list.count, sizeof list.count);
    for (int32_t i = 0; i < list.count; i++) {
        if (row->shape == SHAPE_LIST) {
            add_value(hash, row->item, list.items + row->item_size * (size_t)i, row->item_size);
            continue;
        }
        const Weight *weight = &((const Weights *)value)->items[i];
        add_bytes(hash, &weight->choice, sizeof weight->choice);
        add_bytes(hash, &weight->weight, sizeof weight->weight);
    }
}

// Names and paths decide no fight, and are left out.
static void add_value(uint64_t *hash, Kind kind, const void *value, size_t size) {
    const KindRow *row = &KINDS[kind];
    const PointField *point = value;
    const AreaField *area = value;
    if (row->shape == SHAPE_RECORD)
        add_record(hash, row->schema, value);
    else if (row->shape == SHAPE_LIST || row->shape == SHAPE_WEIGHTS)
        add_list(hash, row, value);
    else if (kind == KIND_Point && is_given(point->place))
        add_bytes(hash, &point->at, sizeof point->at);
    else if (kind == KIND_Area && is_given(area->place))
        add_bytes(hash, (const Vec2[]){area->at, area->size}, 2 * sizeof(Vec2));
    else
        add_bytes(hash, value, size <= sizeof(int32_t) && kind != KIND_Text ? size : 0);
}

uint64_t fingerprint_of(const Contest *contest, int32_t army_count, uint64_t seed) {
    static const SchemaId SECTIONS[] = {SCHEMA_ROLE, SCHEMA_SKILL, SCHEMA_RACE, SCHEMA_PROFESSION};
    uint64_t hash = seed;
    for (int32_t i = 0; i < COUNT_OF(SECTIONS); i++)
        for (int32_t number = 0; number < schema_count(&contest->defs, SECTIONS[i]); number++)
            add_record(&hash, SECTIONS[i], schema_def(&contest->defs, SECTIONS[i], number));
    for (const Army *army = contest->armies; army < contest->armies + army_count; army++) {
        add_list(&hash, &KINDS[KIND_Spawns], &army->spawns);
        add_bytes(&hash, &army->has_leader, sizeof army->has_leader);
    }
    const Obstacles *map = &contest->obstacles;
    add_bytes(&hash, &map->width, sizeof map->width);
    add_bytes(&hash, map->blocks, (size_t)map->width * (size_t)map->height);
    return hash;
}
