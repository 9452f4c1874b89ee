#include "content/schema.h"

#include <string.h>
#include <strings.h>

#define FIELD(key, member, Kind, least, most, fallback, meaning) \
    {key, offsetof(DEF, member), sizeof(Kind##Field), KIND_##Kind, least, most, fallback, meaning},

#define DEF RoleDef
static const Field ROLE_FIELDS[] = {
#include "sim/fields/role.def"
};
#undef DEF

#define DEF FactionDef
static const Field FACTION_FIELDS[] = {
#include "sim/fields/faction.def"
};
#undef DEF

#define DEF ProfessionDef
static const Field PROFESSION_FIELDS[] = {
#include "sim/fields/profession.def"
};
#undef DEF

#define DEF RaceDef
static const Field RACE_FIELDS[] = {
#include "sim/fields/race.def"
};
#undef DEF

#define DEF ScenarioDef
static const Field SCENARIO_FIELDS[] = {
#include "sim/fields/scenario.def"
};
#undef DEF

#define DEF SpawnDef
static const Field SPAWN_FIELDS[] = {
#include "sim/fields/spawn.def"
};
#undef DEF

#define DEF OrderDef
static const Field ORDER_FIELDS[] = {
#include "sim/fields/order.def"
};
#undef DEF

#define DEF GoalDef
static const Field GOAL_FIELDS[] = {
#include "sim/fields/goal.def"
};
#undef DEF

#define DEF DoorDef
static const Field DOOR_FIELDS[] = {
#include "sim/fields/door.def"
};
#undef DEF

#define DEF TriggerDef
static const Field TRIGGER_FIELDS[] = {
#include "sim/fields/trigger.def"
};
#undef DEF

#define DEF OpenFieldDef
static const Field OPEN_FIELD_FIELDS[] = {
#include "sim/fields/field.def"
};
#undef DEF

#define DEF SkillDef
static const Field SKILL_FIELDS[] = {
#include "sim/fields/skill.def"
};
#undef DEF

#define DEF FlightDef
static const Field FLIGHT_FIELDS[] = {
#include "sim/fields/flight.def"
};
#undef DEF

#define DEF DuelDef
static const Field DUEL_FIELDS[] = {
#include "sim/fields/duel.def"
};
#undef DEF

#define DEF SoundDef
static const Field SOUND_FIELDS[] = {
#include "sim/fields/sound.def"
};
#undef DEF

#define DEF WeatherDef
static const Field WEATHER_FIELDS[] = {
#include "sim/fields/weather.def"
};
#undef DEF

#define DEF EffectDef
static const Field EFFECT_FIELDS[] = {
#include "sim/fields/effect.def"
};
#undef DEF

#define DEF RuleDef
static const Field RULE_FIELDS[] = {
#include "sim/fields/rule.def"
};
#undef DEF

#define DEF RangeField
static const Field RANGE_FIELDS[] = {
#include "sim/fields/range.def"
};
#undef DEF

#define DEF TemperamentField
static const Field TEMPERAMENT_FIELDS[] = {
#include "sim/fields/temperament.def"
};
#undef DEF

#define TABLE(fields, Def) fields, sizeof(Def), COUNT_OF(fields)
#define SECTION(list, most) most, #list, offsetof(Defs, list)

const Schema SCHEMAS[SCHEMA_COUNT] = {
    [SCHEMA_ROLE] = {"role", TABLE(ROLE_FIELDS, RoleDef), SECTION(roles, 50000)},
    [SCHEMA_FACTION] = {"faction", TABLE(FACTION_FIELDS, FactionDef), SECTION(factions, 4096)},
    [SCHEMA_PROFESSION] = {"profession", TABLE(PROFESSION_FIELDS, ProfessionDef),
                           SECTION(professions, 50000)},
    [SCHEMA_RACE] = {"race", TABLE(RACE_FIELDS, RaceDef), SECTION(races, 50000)},
    [SCHEMA_SCENARIO] = {"scenario", TABLE(SCENARIO_FIELDS, ScenarioDef),
                         SECTION(scenarios, 50000)},
    [SCHEMA_SKILL] = {"skill", TABLE(SKILL_FIELDS, SkillDef), SECTION(skills, 50000)},
    [SCHEMA_FLIGHT] = {"flight", TABLE(FLIGHT_FIELDS, FlightDef), SECTION(flights, 50000)},
    [SCHEMA_DUEL] = {"duel", TABLE(DUEL_FIELDS, DuelDef), SECTION(duels, 50000)},
    [SCHEMA_WEATHER] = {"weather", TABLE(WEATHER_FIELDS, WeatherDef), SECTION(weathers, 50000)},
    [SCHEMA_SOUND] = {"sound", TABLE(SOUND_FIELDS, SoundDef), SECTION(sounds, 50000)},
    [SCHEMA_EFFECT] = {"effect", TABLE(EFFECT_FIELDS, EffectDef), .section = NULL},
    [SCHEMA_RULE] = {"rule", TABLE(RULE_FIELDS, RuleDef), .section = NULL},
    [SCHEMA_RANGE] = {"range", TABLE(RANGE_FIELDS, RangeField), .section = NULL},
    [SCHEMA_TEMPERAMENT] = {"temperament", TABLE(TEMPERAMENT_FIELDS, TemperamentField),
                            .section = NULL},
    [SCHEMA_SPAWN] = {"spawn", TABLE(SPAWN_FIELDS, SpawnDef), .section = NULL},
    [SCHEMA_ORDER] = {"order", TABLE(ORDER_FIELDS, OrderDef), .section = NULL},
    [SCHEMA_GOAL] = {"goal", TABLE(GOAL_FIELDS, GoalDef), .section = NULL},
    [SCHEMA_DOOR] = {"door", TABLE(DOOR_FIELDS, DoorDef), .section = NULL},
    [SCHEMA_TRIGGER] = {"trigger", TABLE(TRIGGER_FIELDS, TriggerDef), .section = NULL},
    [SCHEMA_OPEN_FIELD] = {"open field", TABLE(OPEN_FIELD_FIELDS, OpenFieldDef), .section = NULL},
};

typedef LIST_OF(const char) DefList;

static DefList list_of(const Defs *defs, SchemaId section) {
    DefList list;
    memcpy(&list, (const char *)defs + SCHEMAS[section].list_offset, sizeof list);
    return list;
}

int32_t schema_count(const Defs *defs, SchemaId section) {
    return list_of(defs, section).count;
}

const DefHead *schema_def(const Defs *defs, SchemaId section, int32_t number) {
    return (const void *)(list_of(defs, section).items + SCHEMAS[section].size * (size_t)number);
}

int32_t schema_find(const Defs *defs, SchemaId section, Guess *guess) {
    for (int32_t i = 0; i < schema_count(defs, section); i++)
        if (strcasecmp(schema_def(defs, section, i)->id, guess->typed) == 0) return i;
    for (int32_t i = 0; i < schema_count(defs, section); i++)
        guess_offer(guess, schema_def(defs, section, i)->id);
    return NONE;
}

const Field *schema_field(const Schema *schema, const char *key) {
    for (int32_t i = 0; i < schema->field_count; i++)
        if (strcasecmp(schema->fields[i].key, key) == 0) return &schema->fields[i];
    return NULL;
}
