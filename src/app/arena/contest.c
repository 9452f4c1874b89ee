#include "app/arena/contest.h"

#include "app/arena/label.h"
#include "base/names.h"
#include "content/kinds.h"
#include "sim/ai/actions.h"
#include "sim/ai/tactics.h"

#include <string.h>
#include <strings.h>

static void begin(Contest *contest, Results *results, Content *content, int32_t most_armies) {
    Arena *arena = &content->arena;
    *contest = (Contest){content->defs, content->obstacles, ARENA_NEW(arena, Army, most_armies),
                         .is_open_field = !content->scenario};
    FactionDef *sides = ARENA_NEW(arena, FactionDef, 2);
    sides[1].hostile = (FactionsField){ARENA_NEW(arena, int32_t, 1), 1}; // to faction 0
    contest->defs.factions.items = sides;
    contest->defs.factions.count = 2;
    *results = (Results){.subject = ""};
    results->armies.items = ARENA_NEW(arena, Entrant, most_armies);
    results->pairings.items = ARENA_NEW(arena, Pairing, most_armies * most_armies / 2);
}

static Army *enter(Contest *contest, Results *results, Arena *arena, const char *name,
                   int32_t most_spawns) {
    Army *army = &contest->armies[results->armies.count];
    results->armies.items[results->armies.count++].name = label_of(arena, name);
    army->spawns.items = ARENA_NEW(arena, SpawnDef, most_spawns);
    army->tempers = ARENA_NEW(arena, Temper, most_spawns);
    return army;
}

static void enlist(Army *army, SpawnDef spawn, Temper temper) {
    army->tempers[army->spawns.count] = temper;
    army->spawns.items[army->spawns.count++] = spawn;
}

static void pair_all(Results *results) {
    for (int32_t army = 0; army < results->armies.count; army++)
        for (int32_t foe = army + 1; foe < results->armies.count; foe++)
            results->pairings.items[results->pairings.count++] = (Pairing){army, foe, {{0}, 0}};
}

static int32_t find_role(Content *content, const char *id, Faults *faults) {
    Guess guess = {.typed = id};
    int32_t role = schema_find(&content->defs, SCHEMA_ROLE, &guess);
    if (role != NONE) return role;
    faults_error(faults, (Place){0}, "unknown role \"%s\"%s", id,
                 guess.best ? guess_hint(&guess, &content->arena)
                            : "; an army is ROLE[:COUNT][:TACTIC][:ACTION]");
    return NONE;
}

// As one in a file that gives no more than these: a choice left at 0 would be a choice made.
static SpawnDef plain_spawn(int32_t role, int32_t count) {
    const Schema *schema = &SCHEMAS[SCHEMA_SPAWN];
    SpawnDef spawn = {.count = count};
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (KINDS[field->kind].empty_is_none)
            memcpy((char *)&spawn + field->offset, &(int32_t){NONE}, sizeof(int32_t));
    spawn.role = role;
    return spawn;
}

// Its name is spelt as in the data, so that one army has one name however it was typed.
static bool enter_typed(Contest *contest, Results *results, Content *content, const char *word,
                        Faults *faults) {
    Arena *arena = &content->arena;
    Troops troops;
    request_read_army(arena, word, &troops); // the command line has been checked
    Army *army = enter(contest, results, arena, "", troops.count);
    const char *name = "";
    for (const Troop *troop = troops.items; troop < troops.items + troops.count; troop++) {
        int32_t role = find_role(content, troop->role, faults);
        if (role == NONE) continue;
        enlist(army, plain_spawn(role, troop->count), (Temper){troop->tactic, troop->action});
        name = arena_format(arena, "%s%s%s:%d", name, name[0] ? "+" : "",
                            content->defs.roles.items[role].head.id, troop->count);
        if (troop->tactic != NONE)
            name = arena_format(arena, "%s:%s", name, TACTICS[troop->tactic].name);
        if (troop->action != NONE)
            name = arena_format(arena, "%s:%s", name, ACTIONS[troop->action].name);
    }
    results->armies.items[results->armies.count - 1].name = label_of(arena, name);
    return army->spawns.count == troops.count;
}

bool contest_of_armies(Contest *contest, Results *results, Content *content, PathList words,
                       Faults *faults) {
    begin(contest, results, content, words.count);
    bool fine = true;
    for (int32_t i = 0; i < words.count; i++)
        fine &= enter_typed(contest, results, content, words.items[i], faults);
    pair_all(results);
    return fine;
}

bool contest_of_grid(Contest *contest, Results *results, Content *content, const char *word,
                     Faults *faults) {
    begin(contest, results, content, TACTIC_COUNT * ACTION_COUNT);
    if (!enter_typed(contest, results, content, word, faults)) return false;
    Army model = contest->armies[0];
    contest->armies[0] = (Army){0};
    results->subject = results->armies.items[0].name;
    results->is_grid = true;
    results->armies.count = 0;
    for (int32_t tactic = 0; tactic < TACTIC_COUNT; tactic++) {
        for (int32_t action = 0; action < ACTION_COUNT; action++) {
            const char *name =
                arena_format(&content->arena, "%s %s", TACTICS[tactic].name, ACTIONS[action].name);
            Army *army = enter(contest, results, &content->arena, name, model.spawns.count);
            for (int32_t i = 0; i < model.spawns.count; i++)
                enlist(army, model.spawns.items[i], (Temper){tactic, action});
        }
    }
    pair_all(results);
    return true;
}

static bool lists_as_hostile(const FactionDef *faction, int32_t other) {
    for (int32_t i = 0; i < faction->hostile.count; i++)
        if (faction->hostile.items[i] == other) return true;
    return false;
}

static bool are_hostile(const Defs *defs, int32_t a, int32_t b) {
    return a != b && (lists_as_hostile(&defs->factions.items[a], b) ||
                      lists_as_hostile(&defs->factions.items[b], a));
}

// The factions that have a foe on the field, in the order that they first spawn.
static int32_t list_sides(Content *content, int32_t *sides) {
    const SpawnsField *spawns = &content->scenario->spawns;
    bool *is_listed = ARENA_NEW(&content->arena, bool, content->defs.factions.count);
    int32_t *present = ARENA_NEW(&content->arena, int32_t, content->defs.factions.count);
    int32_t present_count = 0, count = 0;
    for (const SpawnDef *spawn = spawns->items; spawn < spawns->items + spawns->count; spawn++) {
        if (spawn->count == 0 || is_listed[spawn->faction]) continue;
        is_listed[spawn->faction] = true;
        present[present_count++] = spawn->faction;
    }
    for (int32_t i = 0; i < present_count; i++) {
        bool has_foe = false;
        for (int32_t j = 0; j < present_count; j++)
            has_foe |= are_hostile(&content->defs, present[i], present[j]);
        if (has_foe) sides[count++] = present[i];
    }
    return count;
}

static void enter_faction(Contest *contest, Results *results, Content *content, int32_t faction) {
    const ScenarioDef *scenario = content->scenario;
    const SpawnsField *spawns = &scenario->spawns;
    int32_t count = 0;
    for (int32_t i = 0; i < spawns->count; i++)
        count += spawns->items[i].faction == faction;
    Army *army = enter(contest, results, &content->arena,
                       content->defs.factions.items[faction].head.id, count);
    army->has_leader = is_given(scenario->leader.head.place) && scenario->leader.faction == faction;
    for (int32_t i = 0; i < spawns->count; i++)
        if (spawns->items[i].faction == faction && spawns->items[i].count > 0)
            enlist(army, spawns->items[i], (Temper){NONE, NONE});
}

bool contest_of_scenario(Contest *contest, Results *results, Content *content, Faults *faults) {
    int32_t *sides = ARENA_NEW(&content->arena, int32_t, content->defs.factions.count);
    int32_t count = list_sides(content, sides);
    if (count == 0)
        return faults_error(faults, content->scenario->head.place,
                            "the arena needs spawns of two factions that are \"hostile\"");
    if (count > MOST_ARMIES)
        return faults_error(faults, content->scenario->head.place,
                            "this is past the arena's limit of %d sides", MOST_ARMIES);
    begin(contest, results, content, count);
    results->subject =
        label_of(&content->arena, path_stem(&content->arena, content->scenario->head.id));
    for (int32_t army = 0; army < count; army++) {
        enter_faction(contest, results, content, sides[army]);
        for (int32_t foe = army + 1; foe < count; foe++)
            if (are_hostile(&content->defs, sides[army], sides[foe]))
                results->pairings.items[results->pairings.count++] = (Pairing){army, foe, {{0}, 0}};
    }
    return true;
}
