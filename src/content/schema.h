// The field tables of sim/fields/, as data that readers and documenters can walk.
#pragma once

#include "base/names.h"
#include "sim/defs.h"

#include <stddef.h>

// Defaults that are not values. The first must be given under "defaults" in the stock data.
#define FROM_DATA "(from data)"
#define REQUIRED "(required)"

typedef enum {
    KIND_Whole,
    KIND_Number,
    KIND_Seconds,
    KIND_Hour,
    KIND_Flag,
    KIND_Text,
    KIND_Color,
    KIND_File,
    KIND_Files,
    KIND_Name,
    KIND_Names,
    KIND_Point,
    KIND_Area,
    KIND_Areas,
    KIND_Tactic,
    KIND_Action,
    KIND_Role,
    KIND_Speaker,
    KIND_Faction,
    KIND_Factions,
    KIND_Profession,
    KIND_Race,
    KIND_Map,
    KIND_Spawn,
    KIND_Spawns,
    KIND_Order,
    KIND_Orders,
    KIND_Goal,
    KIND_Goals,
    KIND_Door,
    KIND_Doors,
    KIND_Trigger,
    KIND_Triggers,
    KIND_Points,
    KIND_Movement,
    KIND_Alignment,
    KIND_Status,
    KIND_Aim,
    KIND_Gesture,
    KIND_Ring,
    KIND_EffectKind,
    KIND_EventKind,
    KIND_Skill,
    KIND_Skills,
    KIND_Deed,
    KIND_TacticWeights,
    KIND_ActionWeights,
    KIND_DeedWeights,
    KIND_MovementWeights,
    KIND_Temperament,
    KIND_Range,
    KIND_Rule,
    KIND_Rules,
    KIND_Effect,
    KIND_Effects,
    KIND_Weather,
    KIND_Weathers,
    KIND_COUNT
} Kind;

typedef struct {
    const char *key;
    size_t offset, size;
    Kind kind;
    double least, most;
    const char *fallback, *meaning;
} Field;

// Those that are sections of a file come first.
typedef enum {
    SCHEMA_ROLE,
    SCHEMA_FACTION,
    SCHEMA_PROFESSION,
    SCHEMA_RACE,
    SCHEMA_SKILL,
    SCHEMA_SCENARIO,
    SCHEMA_FLIGHT,
    SCHEMA_DUEL,
    SCHEMA_WEATHER,
    SCHEMA_SOUND,
    SECTION_COUNT,
    SCHEMA_SPAWN = SECTION_COUNT,
    SCHEMA_ORDER,
    SCHEMA_GOAL,
    SCHEMA_DOOR,
    SCHEMA_TRIGGER,
    SCHEMA_OPEN_FIELD,
    SCHEMA_EFFECT,
    SCHEMA_RULE,
    SCHEMA_RANGE,
    SCHEMA_TEMPERAMENT,
    SCHEMA_COUNT
} SchemaId;

typedef struct {
    const char *noun;
    const Field *fields;
    size_t size;
    int32_t field_count;
    int32_t most;        // definitions, if it is a section
    const char *section; // its key in a file, and
    size_t list_offset;  // its list in Defs
} Schema;

extern const Schema SCHEMAS[SCHEMA_COUNT];

// The definitions of a section.
int32_t schema_count(const Defs *defs, SchemaId section);
const DefHead *schema_def(const Defs *defs, SchemaId section, int32_t number);

// The number of the one whose id is the guess's word; or NONE, with each id offered to the guess.
int32_t schema_find(const Defs *defs, SchemaId section, Guess *guess);

// The field with this key, in any letter case, or NULL.
const Field *schema_field(const Schema *schema, const char *key);
