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

// Makes a list of an array's items, which it shares.
#define LIST_SHOW(list, array) ((list).items = (array).items, (list).count = (array).count)

typedef int32_t WholeField;
typedef float NumberField;
typedef bool FlagField;
typedef int32_t SecondsField; // held in ticks
typedef int32_t HourField;    // held in minutes, or NONE
typedef const char *TextField;
typedef int32_t ColorField; // 0xRRGGBB, or NONE
typedef int32_t TacticField, ActionField, MovementField, EffectKindField, EventKindField;
typedef int32_t AlignmentField, StatusField, AimField, GestureField, RingField;
typedef int32_t RoleField, SpeakerField, FactionField, ProfessionField, RaceField, SkillField,
    WeatherField; // an index into Defs
typedef LIST_OF(int32_t) FactionsField, SkillsField, WeathersField;

enum { ALIGNMENT_GOOD, ALIGNMENT_NEUTRAL, ALIGNMENT_EVIL };
enum { AIM_FOE, AIM_ALLY, AIM_SELF, AIM_SPOT };
enum { GESTURE_CAST, GESTURE_ATTACK };
enum { RING_NONE, RING_COUNT = 7 };

typedef enum {
    STATUS_STUNNED,
    STATUS_POISONED,
    STATUS_BUFFED,
    STATUS_ENRAGED,
    STATUS_TAUNTED,
    STATUS_FEIGNING,
    STATUS_MEDITATING,
    STATUS_COUNT
} Status;

enum { MOST_SKILLS = 9 }; // that one role knows

// A deed is a skill's index, or one of these.
enum { DEED_ATTACK = -2, DEED_FLEE = -3 };

typedef struct {
    int32_t choice;
    float weight;
    Place place;
} Weight;
typedef LIST_OF(Weight) Weights, TacticWeightsField, ActionWeightsField, DeedWeightsField,
    MovementWeightsField;

typedef struct {
    Place place;
    const char *path;
} FileField;
typedef LIST_OF(FileField) FilesField;

typedef struct {
    Place place;
    const char *text;
    int32_t spawn; // the spawn or door of that name, once the scenario has been checked
} NameField;
typedef LIST_OF(NameField) NamesField;

typedef struct {
    Place place;
    Vec2 at;
} PointField;
typedef LIST_OF(PointField) PointsField;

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
    const struct Setting *settings; // where its fields were given, the latest first
    bool is_faulty;                 // so further checks would only add confusion
} DefHead;

#define FIELD(key, member, Kind, least, most, fallback, meaning) Kind##Field member;

typedef struct {
    DefHead head;
#include "sim/fields/range.def"
} RangeField;

typedef struct {
    DefHead head;
#include "sim/fields/rule.def"
} RuleDef, RuleField;
typedef LIST_OF(RuleDef) RulesField;

typedef struct {
    DefHead head;
#include "sim/fields/effect.def"
} EffectDef, EffectField;
typedef LIST_OF(EffectDef) EffectsField;

typedef struct {
    DefHead head;
#include "sim/fields/skill.def"
} SkillDef;

typedef struct {
    DefHead head;
#include "sim/fields/temperament.def"
} TemperamentField;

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
#include "sim/fields/door.def"
} DoorDef, DoorField;
typedef LIST_OF(DoorDef) DoorsField;

typedef struct {
    DefHead head;
#include "sim/fields/trigger.def"
} TriggerDef, TriggerField;
typedef LIST_OF(TriggerDef) TriggersField;

typedef struct {
    DefHead head;
#include "sim/fields/flight.def"
} FlightDef;

typedef struct {
    DefHead head;
#include "sim/fields/duel.def"
} DuelDef;

typedef struct {
    DefHead head;
#include "sim/fields/weather.def"
} WeatherDef;

typedef struct {
    DefHead head;
#include "sim/fields/sound.def"
} SoundDef;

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
    bool is_checked; // on a Tiled map, not until that has added its objects
} ScenarioDef;

#undef FIELD

typedef struct {
    LIST_OF(RoleDef) roles;
    LIST_OF(FactionDef) factions;
    LIST_OF(ProfessionDef) professions;
    LIST_OF(RaceDef) races;
    LIST_OF(SkillDef) skills;
    LIST_OF(ScenarioDef) scenarios;
    LIST_OF(FlightDef) flights;
    LIST_OF(DuelDef) duels;
    LIST_OF(WeatherDef) weathers;
    LIST_OF(SoundDef) sounds;
    LIST_OF(const char *) dropped_spawns; // the names of those whose role a mod removed; sorted
} Defs;

static inline bool role_knows(const RoleDef *role, int32_t skill) {
    for (int32_t i = 0; i < role->skills.count; i++)
        if (role->skills.items[i] == skill) return true;
    return false;
}
