#include "app/report.h"

#include "sim/ai/actions.h"
#include "sim/ai/tactics.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdlib.h>

static const char *name_of(const World *world, RoleId role, Arena *arena) {
    const SpawnDef *spawn = role_spawn(world, role);
    if (spawn->name.text && spawn->count == 1) return spawn->name.text;
    return arena_format(arena, "%s#%d", role_def(world, role)->head.id, role);
}

static void add_role(cJSON *object, const char *key, const World *world, RoleId role,
                     Arena *arena) {
    cJSON_AddItemToObject(object, key,
                          role == NOBODY ? cJSON_CreateNull()
                                         : cJSON_CreateString(name_of(world, role, arena)));
}

static double rounded(double value) {
    return round(value * 10000) / 10000;
}

static void print_line(FILE *file, cJSON *object) {
    char *text = cJSON_PrintUnformatted(object);
    fputs(text, file);
    fputc('\n', file);
    cJSON_free(text);
    cJSON_Delete(object);
}

void report_events(FILE *file, const World *world) {
    Arena arena = {0};
    for (int32_t i = 0; i < world->events.count; i++) {
        Event event = world->events.items[i];
        if (event.kind >= TRACED_EVENTS) continue;
        cJSON *line = cJSON_CreateObject();
        cJSON_AddNumberToObject(line, "t", rounded((world->tick - 1.0) / TICKS_A_SECOND));
        cJSON_AddStringToObject(line, "event", EVENTS[event.kind].name);
        add_role(line, "who", world, event.who, &arena);
        if (EVENTS[event.kind].other)
            add_role(line, EVENTS[event.kind].other, world, event.other, &arena);
        if (EVENTS[event.kind].amount)
            cJSON_AddNumberToObject(line, EVENTS[event.kind].amount, event.amount);
        if (event.skill)
            cJSON_AddStringToObject(line, "skill", event.skill->head.id);
        else if (event.kind == EVENT_HIT)
            cJSON_AddNullToObject(line, "skill");
        if (event.why) cJSON_AddStringToObject(line, "why", event.why);
        print_line(file, line);
    }
    arena_free(&arena);
}

// Every faction that took the field, even if none of it is left.
static void add_alive(cJSON *summary, const World *world) {
    cJSON *alive = cJSON_AddObjectToObject(summary, "alive");
    cJSON **counts = NEW(cJSON *, world->defs->factions.count);
    for (RoleId role = 0; role < world->role_count; role++) {
        int32_t faction = world->bodies[role].faction;
        if (!counts[faction])
            counts[faction] =
                cJSON_AddNumberToObject(alive, world->defs->factions.items[faction].head.id, 0);
        cJSON_SetNumberHelper(counts[faction],
                              counts[faction]->valuedouble + role_is_alive(world, role));
    }
    free(counts);
}

static void add_named(cJSON *summary, const World *world, Arena *arena) {
    cJSON *named = cJSON_AddObjectToObject(summary, "named");
    for (int32_t i = 0; i < world->scenario->spawns.count; i++) {
        const SpawnDef *spawn = &world->scenario->spawns.items[i];
        if (!spawn->name.text || spawn->count != 1) continue;
        RoleId role = world->spawn_starts[i];
        double at[] = {rounded(role_at(world, role).x), rounded(role_at(world, role).y)};
        cJSON *entry = cJSON_AddObjectToObject(named, spawn->name.text);
        cJSON_AddNumberToObject(entry, "hp", world->vitals[role].hp);
        cJSON_AddItemToObject(entry, "at", cJSON_CreateDoubleArray(at, 2));
        add_role(entry, "target", world, world->pulses[role].target, arena);
        cJSON_AddItemToObject(entry, "tactic_ai",
                              role == world->leader
                                  ? cJSON_CreateNull()
                                  : cJSON_CreateString(TACTICS[world->vitals[role].tactic].name));
        cJSON_AddStringToObject(entry, "action_ai", ACTIONS[world->vitals[role].action].name);
        cJSON_AddNumberToObject(entry, "qi", role_qi(world, role));
    }
}

void report_summary(FILE *file, const World *world) {
    Arena arena = {0};
    cJSON *summary = cJSON_CreateObject();
    cJSON_AddNumberToObject(summary, "seconds", rounded((double)world->tick / TICKS_A_SECOND));
    cJSON_AddStringToObject(summary, "hash",
                            arena_format(&arena, "%016" PRIx64, world_hash(world)));
    cJSON_AddNumberToObject(summary, "hits", (double)world->hits);
    cJSON_AddNumberToObject(summary, "deaths", (double)world->deaths);
    if (world->scenario->goals.count > 0) {
        static const char *const OUTCOMES[] = {"open", "won", "lost"};
        cJSON_AddStringToObject(summary, "outcome", OUTCOMES[world->outcome]);
    }
    add_alive(summary, world);
    add_named(summary, world, &arena);
    print_line(file, summary);
    arena_free(&arena);
}
