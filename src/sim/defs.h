// What the data defines, as plain structs. Each struct's members are the rows of its file in
// fields/, which content/ also walks to read, check and document the JSON:
//     FIELD(key, member, kind, least, most, default as JSON, meaning)
// A default of "null" leaves the member empty: zero, NULL, NONE, or with no place.
#pragma once

#include "base/faults.h"
#include "base/maths.h"

enum { TICKS_A_SECOND = 30, NONE = -1 };

#define LIST_OF(Type)                                                                    \
    struct {                                                                             \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type can't be bracketed */ \
        int32_t count;                                                                   \
    }

typedef int32_t WholeField;
typedef float NumberField;
typedef int32_t SecondsField; // held in ticks
typedef const char *TextField;
typedef int32_t ColorField; // 0xRRGGBB, or NONE
typedef int32_t TacticField, ActionField;
typedef int32_t RoleField, FactionField, ProfessionField, RaceField; // an index into Defs
typedef LIST_OF(int32_t) FactionsField;

typedef struct {
    Place place;
    const char *path;
} FileField;

typedef struct {
    Place place;
    const char *text;
    int32_t spawn; // the spawn of that name, once the scenario has been checked
} NameField;
typedef LIST_OF(NameField) NamesField;

typedef struct {
    Place place;
    Vec2 at;
} PointField;

typedef struct {
    Place place;
    Vec2 at, size;
} AreaField;
typedef LIST_OF(AreaField) AreasField;

static inline bool is_given(Place place) {
    return place.source != NULL;
}

// Every definition begins with this.
typedef struct {
    const char *id; // NULL for an entry of a list
    Place place;
} DefHead;

#define FIELD(key, member, Kind, least, most, fallback, meaning) Kind##Field member;

typedef struct {
    DefHead head;
#include "sim/fields/role.def"
} RoleDef;

typedef struct {
    DefHead head;
#include "sim/fields/faction.def"
} FactionDef;

typedef struct {
    DefHead head;
#include "sim/fields/profession.def"
} ProfessionDef;

typedef struct {
    DefHead head;
#include "sim/fields/race.def"
} RaceDef;

typedef struct {
    DefHead head;
#include "sim/fields/spawn.def"
} SpawnDef, SpawnField;
typedef LIST_OF(SpawnDef) SpawnsField;

typedef struct {
    DefHead head;
#include "sim/fields/order.def"
} OrderDef, OrderField;
typedef LIST_OF(OrderDef) OrdersField;

typedef struct {
    DefHead head;
#include "sim/fields/goal.def"
} GoalDef, GoalField;
typedef LIST_OF(GoalDef) GoalsField;

typedef struct {
    DefHead head;
#include "sim/fields/field.def"
} OpenFieldDef;

typedef struct {
    FileField file; // if not given, the map is the open field
    OpenFieldDef field;
} MapField;

// Once checked, `spawns` begins with the leader, if there is one, and `script` is in time order.
typedef struct {
    DefHead head;
#include "sim/fields/scenario.def"
} ScenarioDef;

#undef FIELD

typedef struct {
    LIST_OF(RoleDef) roles;
    LIST_OF(FactionDef) factions;
    LIST_OF(ProfessionDef) professions;
    LIST_OF(RaceDef) races;
    LIST_OF(ScenarioDef) scenarios;
} Defs;
