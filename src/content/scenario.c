#include "content/scenario.h"

#include "base/names.h"
#include "sim/spawn.h"
#include "sim/story/doors.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Loader *loader;
    const Defs *defs;
    ScenarioDef *scenario;
    NameIndex names;
    ARRAY(int32_t) named_spawns; // by number in `names`
} Checker;

void *scenario_copy_list(Arena *arena, const void *items, int32_t count, size_t size,
                         int32_t before, int32_t after) {
    char *copy = arena_new(arena, (size_t)before + (size_t)count + (size_t)after, size);
    if (count > 0) memcpy(copy + size * (size_t)before, items, size * (size_t)count);
    return copy;
}

static void add_leader(const Checker *checker) {
    ScenarioDef *scenario = checker->scenario;
    SpawnDef leader = scenario->leader;
    int32_t leaders = is_given(leader.head.place);
    SCENARIO_COPY_LIST(checker->loader->arena, scenario->spawns, leaders, 0);
    if (!leaders) return;
    if (leader.count != 1 || is_given(leader.name.place) || is_given(leader.march.place))
        faults_error(checker->loader->faults, leader.head.place,
                     "the leader takes no \"count\", \"name\" or \"march\": there is one, called "
                     "\"leader\", who goes where the player or the script says");
    leader.name = (NameField){leader.head.place, "leader", 0};
    scenario->spawns.items[0] = leader;
    scenario->spawns.count++;
}

static void check_spawn(const Checker *checker, const SpawnDef *spawn) {
    Faults *faults = checker->loader->faults;
    const RoleDef *role = &checker->defs->roles.items[spawn->role];
    if (is_given(spawn->at.place) == is_given(spawn->area.place))
        faults_error(faults, spawn->head.place, "a spawn needs either \"at\" or \"area\"");
    if (spawn->hp > role->hp && !role->head.is_faulty)
        faults_error(faults, spawn->head.place, "\"hp\" is %d, but a full \"%s\" has %d", spawn->hp,
                     role->head.id, role->hp);
}

static void check_spawns(Checker *checker) {
    Faults *faults = checker->loader->faults;
    int32_t total = 0;
    for (int32_t i = 0; i < checker->scenario->spawns.count; i++) {
        const SpawnDef *spawn = &checker->scenario->spawns.items[i];
        if (!spawn->head.is_faulty) check_spawn(checker, spawn);
        if (total <= WORLD_MOST_ROLES && (total += spawn->count) > WORLD_MOST_ROLES)
            faults_error(faults, spawn->head.place, "this is past the limit of %d roles",
                         WORLD_MOST_ROLES);
        if (!is_given(spawn->name.place)) continue;
        if (names_add(&checker->names, spawn->name.text) == checker->named_spawns.count)
            ARRAY_PUSH(&checker->named_spawns, i);
        else
            faults_error(faults, spawn->name.place, "the name \"%s\" is already taken",
                         spawn->name.text);
    }
}

static bool was_dropped(const Checker *checker, const NameField *name) {
    return is_given(name->place) && names_find(&checker->names, name->text) == NONE &&
           bsearch((const void *)&name->text, (const void *)checker->defs->dropped_spawns.items,
                   (size_t)checker->defs->dropped_spawns.count, sizeof name->text, names_compare);
}

static bool find_spawn(const Checker *checker, NameField *name) {
    if (!is_given(name->place)) return false;
    if (was_dropped(checker, name))
        return faults_error(checker->loader->faults, name->place,
                            "this needs \"%s\", whose role or faction a mod has removed",
                            name->text);
    int32_t number = names_find(&checker->names, name->text);
    if (number == NONE || !checker->named_spawns.items)
        return faults_error(checker->loader->faults, name->place, "no spawn is named \"%s\"%s",
                            name->text, loader_hint(checker->loader, &checker->names, name->text));
    name->spawn = checker->named_spawns.items[number];
    return checker->scenario->spawns.items[name->spawn].count > 0 ||
           faults_error(checker->loader->faults, name->place, "\"%s\" has a count of 0",
                        name->text);
}

static bool needs_leader(const Checker *checker, Place place, const char *what) {
    return is_given(checker->scenario->leader.head.place) ||
           faults_error(checker->loader->faults, place, "%s needs a \"leader\"", what);
}

static int compare_orders(const void *left, const void *right) {
    const OrderDef *a = left, *b = right;
    return a->tick != b->tick ? a->tick - b->tick : a->head.place.offset - b->head.place.offset;
}

// A spawn that went with a removed role drops out of the list.
static void find_spawns(const Checker *checker, NamesField *names) {
    SCENARIO_COPY_LIST(checker->loader->arena, *names, 0, 0);
    int32_t kept = 0;
    for (int32_t i = 0; i < names->count; i++) {
        if (was_dropped(checker, &names->items[i])) continue;
        names->items[kept] = names->items[i];
        find_spawn(checker, &names->items[kept++]);
    }
    names->count = kept;
}

static void check_cast(const Checker *checker, const OrderDef *order) {
    Faults *faults = checker->loader->faults;
    if (order->cast == NONE) {
        if (is_given(order->target.place) || is_given(order->at.place))
            faults_error(faults, order->head.place, "\"target\" and \"at\" go only with \"cast\"");
        return;
    }
    if (checker->scenario->leader.head.is_faulty) return;
    const SkillDef *skill = &checker->defs->skills.items[order->cast];
    const RoleDef *leader = &checker->defs->roles.items[checker->scenario->leader.role];
    if (!role_knows(leader, order->cast) && !leader->head.is_faulty)
        faults_error(faults, order->head.place, "\"%s\" is not among the \"skills\" of \"%s\"",
                     skill->head.id, leader->head.id);
    if (!is_given(order->target.place) &&
        (skill->aim == AIM_FOE || (skill->aim == AIM_SPOT && !is_given(order->at.place))))
        faults_error(faults, order->head.place, "\"%s\" needs %s", skill->head.id,
                     skill->aim == AIM_FOE ? "a \"target\"" : "\"at\" or a \"target\"");
}

static void check_orders(const Checker *checker, OrdersField *script) {
    const ScenarioDef *scenario = checker->scenario;
    Faults *faults = checker->loader->faults;
    if (script->count == 0 || !needs_leader(checker, script->items[0].head.place, "a script"))
        return;
    SCENARIO_COPY_LIST(checker->loader->arena, *script, 0, 0);
    for (OrderDef *order = script->items; order < script->items + script->count; order++) {
        if (order->head.is_faulty) continue;
        int32_t verbs = is_given(order->move.place) + is_given(order->attack.place) +
                        is_given(order->steer.place) + (order->cast != NONE);
        if (verbs != 1)
            faults_error(
                faults, order->head.place,
                "an order needs exactly one of \"move\", \"attack\", \"cast\" and \"steer\"");
        check_cast(checker, order);
        int32_t aim = order->cast != NONE ? checker->defs->skills.items[order->cast].aim : AIM_FOE;
        if (aim == AIM_SELF) order->target.place = (Place){0};
        NameField *named = order->cast != NONE ? &order->target : &order->attack;
        if (find_spawn(checker, named) && aim == AIM_FOE &&
            scenario->spawns.items[named->spawn].faction == scenario->leader.faction)
            faults_warn(faults, named->place,
                        "\"%s\" is of the leader's own faction, so this order will do nothing",
                        named->text);
    }
    qsort(script->items, (size_t)script->count, sizeof(OrderDef), compare_orders);
}

static void check_goals(const Checker *checker) {
    GoalsField *goals = &checker->scenario->goals;
    find_spawns(checker, &checker->scenario->protect);
    if (goals->count == 0 || !needs_leader(checker, goals->items[0].head.place, "a goal")) return;
    SCENARIO_COPY_LIST(checker->loader->arena, *goals, 0, 0);
    for (GoalDef *goal = goals->items; goal < goals->items + goals->count; goal++) {
        if (goal->head.is_faulty) continue;
        if (goal->defeat.count == 0 && !is_given(goal->reach.place) && goal->event == NONE &&
            !is_given(goal->targets.place) && goal->hold_ticks == 0)
            faults_error(checker->loader->faults, goal->head.place,
                         "a goal needs \"defeat\", \"reach\", \"event\", \"targets\" or \"hold\"");
        if (goal->event != NONE
                ? goal->hold_ticks > 0
                : is_given(goal->whom.place) || goal->skill != NONE || goal->times > 1)
            faults_error(checker->loader->faults, goal->head.place,
                         "\"whom\", \"skill\" and \"times\" go only with \"event\", and \"hold\" "
                         "only without it");
        find_spawns(checker, &goal->defeat);
        find_spawn(checker, &goal->targets);
        find_spawn(checker, &goal->who);
        find_spawn(checker, &goal->whom);
    }
}

static void find_doors(const Checker *checker, const NameIndex *doors, NamesField *names) {
    SCENARIO_COPY_LIST(checker->loader->arena, *names, 0, 0);
    for (NameField *name = names->items; name < names->items + names->count; name++)
        if (is_given(name->place) && (name->spawn = names_find(doors, name->text)) == NONE)
            faults_error(checker->loader->faults, name->place, "no door is named \"%s\"%s",
                         name->text, loader_hint(checker->loader, doors, name->text));
}

static void check_triggers(const Checker *checker) {
    ScenarioDef *scenario = checker->scenario;
    Faults *faults = checker->loader->faults;
    NameIndex doors = {0};
    SCENARIO_COPY_LIST(checker->loader->arena, scenario->doors, 0, 0);
    SCENARIO_COPY_LIST(checker->loader->arena, scenario->triggers, 0, 0);
    for (int32_t i = 0; i < scenario->doors.count; i++) {
        NameField name = scenario->doors.items[i].name;
        int32_t known = doors.names.count;
        if (name.text && names_add(&doors, name.text) < known)
            faults_error(faults, name.place, "the name \"%s\" is already taken", name.text);
    }
    for (int32_t i = 0; i < scenario->triggers.count; i++) {
        TriggerDef *trigger = &scenario->triggers.items[i];
        find_doors(checker, &doors, &trigger->opens);
        find_doors(checker, &doors, &trigger->shuts);
        find_spawns(checker, &trigger->after);
        int32_t errors_before = faults->errors;
        find_spawns(checker, &trigger->releases);
        for (int32_t j = 0; j < trigger->releases.count && faults->errors == errors_before; j++) {
            NameField name = trigger->releases.items[j];
            if (is_given(name.place) && !scenario->spawns.items[name.spawn].held)
                faults_warn(faults, name.place, "\"%s\" is not \"held\", so it is free already",
                            name.text);
        }
    }
    names_free(&doors);
}

void scenario_check(Loader *loader, const Defs *defs, ScenarioDef *scenario) {
    Checker checker = {.loader = loader, .defs = defs, .scenario = scenario};
    int32_t errors_before = loader->faults->errors;
    add_leader(&checker);
    check_spawns(&checker);
    check_orders(&checker, &scenario->script);
    check_orders(&checker, &scenario->solution);
    check_goals(&checker);
    check_triggers(&checker);
    scenario->is_checked = true;
    scenario->head.is_faulty |= loader->faults->errors > errors_before;
    names_free(&checker.names);
    free(checker.named_spawns.items);
}

bool scenario_fit_area(Loader *loader, AreaField *area, int32_t width, int32_t height) {
    Vec2 end = vec_add(area->at, area->size);
    if (area->at.x >= (float)width || area->at.y >= (float)height || end.x < 0 || end.y < 0)
        return faults_error(loader->faults, area->place, "this is off the map, which is %d x %d",
                            width, height);
    area->at = (Vec2){max_f(area->at.x, 0), max_f(area->at.y, 0)};
    area->size = vec_sub((Vec2){min_f(end.x, (float)width), min_f(end.y, (float)height)}, area->at);
    return true;
}

// To the tiles whose centres it covers; or if it is too thin for that, those under its middle.
static void snap_to_tiles(float *at, float *size) {
    float first = floorf(*at + 0.5f), end = floorf(*at + *size + 0.5f);
    *at = end > first ? first : floorf(*at + *size / 2);
    *size = max_f(end - first, 1);
}

static void fit_door(Loader *loader, DoorDef *door, const Obstacles *obstacles) {
    snap_to_tiles(&door->area.at.x, &door->area.size.x);
    snap_to_tiles(&door->area.at.y, &door->area.size.y);
    if (!scenario_fit_area(loader, &door->area, obstacles->width, obstacles->height)) return;
    Rect cells = door_cells(door);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        if (memchr(obstacles->blocks + y * obstacles->width + cells.x, BLOCKS_NOTHING,
                   (size_t)cells.width))
            return;
    faults_error(loader->faults, door->area.place,
                 "this door is in a wall or water, or over a drop; leave a gap for it");
}

void scenario_fit_map(Loader *loader, ScenarioDef *scenario, const Obstacles *obstacles) {
    for (int32_t i = 0; i < scenario->doors.count; i++)
        if (is_given(scenario->doors.items[i].area.place))
            fit_door(loader, &scenario->doors.items[i], obstacles);
    for (int32_t i = 0; i < scenario->triggers.count; i++) {
        AreaField *area = &scenario->triggers.items[i].area;
        if (area->size.x < 1) snap_to_tiles(&area->at.x, &area->size.x);
        if (area->size.y < 1) snap_to_tiles(&area->at.y, &area->size.y);
        if (is_given(area->place))
            scenario_fit_area(loader, area, obstacles->width, obstacles->height);
    }
    for (int32_t i = 0; i < scenario->spawns.count; i++) {
        SpawnDef *spawn = &scenario->spawns.items[i];
        if (is_given(spawn->area.place))
            scenario_fit_area(loader, &spawn->area, obstacles->width, obstacles->height);
        if (is_given(spawn->at.place)) spawn_check_spot(obstacles, spawn->at, loader->faults);
    }
}
