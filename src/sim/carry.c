#include "sim/carry.h"

#include "base/names.h"
#include "sim/spawn.h"
#include "sim/story/doors.h"

#include <stdlib.h>
#include <string.h>

// Each array gives the new number for an old one, or NONE.
typedef struct {
    World *world;
    const World *old;
    int32_t *defs, *factions, *skills;
    RoleId *roles;
    bool *is_placed; // by new role: it stands where it stood
} Carry;

static int32_t *match_ids(const void *old, int32_t old_count, const void *items, int32_t count,
                          size_t size) {
    NameIndex ids = {0};
    int32_t *numbers = NEW(int32_t, old_count);
    for (int32_t i = 0; i < count; i++)
        names_add(&ids,
                  ((const DefHead *)(const void *)((const char *)items + size * (size_t)i))->id);
    for (int32_t i = 0; i < old_count; i++)
        numbers[i] = names_find(
            &ids, ((const DefHead *)(const void *)((const char *)old + size * (size_t)i))->id);
    names_free(&ids);
    return numbers;
}

#define MATCH_IDS(old, defs, list)                                                          \
    match_ids((old)->list.items, (old)->list.count, (defs)->list.items, (defs)->list.count, \
              sizeof *(defs)->list.items)

// A skill that is half done goes on only if its steps are still the same.
static void forget_reshaped_skills(const Carry *carry) {
    for (int32_t i = 0; i < carry->old->defs->skills.count; i++) {
        const SkillDef *was = skill_def(carry->old, i),
                       *is = skill_def(carry->world, carry->skills[i]);
        bool same = is && is->aim == was->aim && is->effects.count == was->effects.count;
        for (int32_t step = 0; same && step < is->effects.count; step++)
            same = is->effects.items[step].kind == was->effects.items[step].kind;
        if (!same) carry->skills[i] = NONE;
    }
}

static RoleId new_role(const Carry *carry, RoleId old) {
    return old == NOBODY ? NOBODY : carry->roles[old];
}

static int32_t new_skill(const Carry *carry, int32_t old) {
    return old < 0 ? old : carry->skills[old];
}

// Spawns with no name are told apart by their order among their like.
static void list_keys(const World *world, Arena *arena, NameIndex *keys) {
    const SpawnsField *spawns = &world->scenario->spawns;
    NameIndex kinds = {0};
    int32_t *seen = NEW(int32_t, spawns->count);
    for (const SpawnDef *spawn = spawns->items; spawn < spawns->items + spawns->count; spawn++) {
        const char *kind =
            is_given(spawn->name.place)
                ? spawn->name.text
                : arena_format(arena, "%s\n%s", world->defs->roles.items[spawn->role].head.id,
                               world->defs->factions.items[spawn->faction].head.id);
        names_add(keys, arena_format(arena, "%d %s", seen[names_add(&kinds, kind)]++, kind));
    }
    names_free(&kinds);
    free(seen);
}

static void match_spawns(const Carry *carry) {
    Arena arena = {0};
    NameIndex old_keys = {0}, keys = {0};
    list_keys(carry->old, &arena, &old_keys);
    list_keys(carry->world, &arena, &keys);
    for (int32_t i = 0; i < old_keys.names.count; i++) {
        int32_t match = names_find(&keys, old_keys.names.items[i]);
        if (match == NONE) continue;
        const RoleId *from = &carry->old->spawn_starts[i], *to = &carry->world->spawn_starts[match];
        for (int32_t number = 0; number < min_i(from[1] - from[0], to[1] - to[0]); number++)
            carry->roles[from[0] + number] = to[0] + number;
    }
    names_free(&old_keys);
    names_free(&keys);
    arena_free(&arena);
}

static void summon_again(const Carry *carry) {
    const World *old = carry->old;
    for (RoleId role = old->spawn_starts[old->scenario->spawns.count]; role < old->role_count;
         role++) {
        int32_t def = carry->defs[old->vitals[role].def],
                faction = carry->factions[old->bodies[role].faction];
        if (role_is_alive(old, role) && def != NONE && faction != NONE)
            carry->roles[role] = spawn_one(carry->world, def, faction, role_at(old, role));
    }
}

static bool same_point(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static void carry_mind(const Carry *carry, RoleId was, RoleId role) {
    const RoleDef *old_def = role_def(carry->old, was), *def = role_def(carry->world, role);
    const SpawnDef *old_spawn = role_spawn(carry->old, was),
                   *spawn = role_spawn(carry->world, role);
    Mind fresh = carry->world->minds[role], *mind = &carry->world->minds[role];
    *mind = carry->old->minds[was];
    mind->spawn = fresh.spawn;
    mind->attacker = new_role(carry, mind->attacker);
    mind->shunned = new_role(carry, mind->shunned);
    mind->errand_role = new_role(carry, mind->errand_role);
    mind->has_spot = false;
    if (!carry->is_placed[role]) mind->home = fresh.home;
    mind->held = fresh.held && (mind->held || !old_spawn->held);
    carry->world->pulses[role].asleep = mind->held;
    if (def->movement != old_def->movement || spawn->movement != old_spawn->movement)
        mind->movement = mind->mode = fresh.movement;
    if (!same_point(spawn->march.at, old_spawn->march.at)) mind->marching = fresh.marching;
    if (mind->errand == ERRAND_CAST || (mind->errand == ERRAND_FLEE && mind->errand_role == NOBODY))
        mind->errand = ERRAND_NONE;
    if (role == carry->world->leader || spawn->waypoints.count != old_spawn->waypoints.count)
        mind->errand_number = 0;
}

static void carry_swing(const Carry *carry, RoleId was, RoleId role) {
    World *world = carry->world;
    Swing swing = carry->old->swings[was];
    int32_t skill = new_skill(carry, swing.skill);
    bool lost = swing.skill != NONE &&
                (skill == NONE || !role_knows(role_def(world, role), skill) ||
                 (swing.recipient != NOBODY && new_role(carry, swing.recipient) == NOBODY));
    if (lost || swing.committed) {
        swing = (Swing){.ready = swing.ready, .skill = NONE};
    } else if (swing.skill != NONE) {
        swing.skill = skill;
        swing.recipient = new_role(carry, swing.recipient);
    }
    world->swings[role] = swing;
}

static void carry_arts(const Carry *carry, RoleId was, RoleId role) {
    World *world = carry->world;
    Arts *arts = &world->arts[role];
    *arts = carry->old->arts[was];
    arts->qi_spent = min_i(arts->qi_spent, role_def(world, role)->qi);
    uint32_t lost = 0;
    if (role_has(world, role, STATUS_BUFFED) &&
        (arts->buff_skill = new_skill(carry, arts->buff_skill)) == NONE)
        lost |= 1u << STATUS_BUFFED;
    if (role_has(world, role, STATUS_POISONED)) {
        arts->poison_skill = new_skill(carry, arts->poison_skill);
        arts->poisoner = new_role(carry, arts->poisoner);
        if (arts->poison_skill == NONE || arts->poisoner == NOBODY) lost |= 1u << STATUS_POISONED;
    }
    if (world->pulses[role].target == NOBODY) lost |= 1u << STATUS_TAUNTED;
    world->pulses[role].statuses &= (uint8_t)~lost;
}

static bool is_foe(const Carry *carry, RoleId was, RoleId old_foe) {
    RoleId role = carry->roles[was], foe = new_role(carry, old_foe);
    const World *old = carry->old;
    return foe != NOBODY && !roles_are_allies(carry->world, role, foe) &&
           (roles_are_hostile(carry->world, role, foe) || !roles_are_hostile(old, was, old_foe));
}

static void carry_hate(const Carry *carry, RoleId was, RoleId role) {
    const HateTable *old = &carry->old->hate_tables[was];
    HateTable *table = &carry->world->hate_tables[role];
    if (old->count == 0) return;
    *table = (HateTable){NEW(Grudge, old->count), 0, old->count, {UINT64_MAX, UINT64_MAX}};
    for (int32_t i = 0; i < old->count; i++) {
        Grudge grudge = old->items[i];
        if (!is_foe(carry, was, grudge.foe)) continue;
        grudge.foe = carry->roles[grudge.foe];
        grudge.provocation = new_skill(carry, grudge.provocation);
        table->items[table->count++] = grudge;
    }
}

static void carry_vitals(const Carry *carry, RoleId was, RoleId role) {
    const RoleDef *old_def = role_def(carry->old, was), *def = role_def(carry->world, role);
    Vitals old = carry->old->vitals[was], *vitals = &carry->world->vitals[role];
    if (role_spawn(carry->old, was)->hp == role_spawn(carry->world, role)->hp || old.hp == 0)
        vitals->hp = (int32_t)(((int64_t)old.hp * def->hp + old_def->hp - 1) / old_def->hp);
    if (def->alignment != old_def->alignment) return;
    if (def->tactic_ai == old_def->tactic_ai) vitals->tactic = old.tactic;
    if (def->action_ai == old_def->action_ai) vitals->action = old.action;
}

static void carry_role(const Carry *carry, RoleId was, RoleId role) {
    World *world = carry->world;
    const World *old = carry->old;
    const SpawnDef *old_spawn = role_spawn(old, was), *spawn = role_spawn(world, role);
    carry->is_placed[role] = same_point(spawn->at.at, old_spawn->at.at) &&
                             same_point(spawn->area.at, old_spawn->area.at) &&
                             same_point(spawn->area.size, old_spawn->area.size);
    if (carry->is_placed[role]) world->bodies[role].at = role_at(old, was);
    world->bodies[role].facing = old->bodies[was].facing;
    carry_vitals(carry, was, role);
    Pulse pulse = old->pulses[was];
    bool same_tactic = world->vitals[role].tactic == old->vitals[was].tactic;
    pulse.target =
        same_tactic && is_foe(carry, was, pulse.target) ? carry->roles[pulse.target] : NOBODY;
    pulse.moving = pulse.asleep = false;
    pulse.next_frame = min_i(pulse.next_frame, old->tick);
    world->pulses[role] = pulse;
    carry_mind(carry, was, role);
    carry_swing(carry, was, role);
    carry_arts(carry, was, role);
    carry_hate(carry, was, role);
}

static void carry_missiles(const Carry *carry) {
    for (int32_t i = 0; i < carry->old->missiles.count; i++) {
        Missile missile = carry->old->missiles.items[i];
        Impact was = missile.load, *load = &missile.load;
        load->from = new_role(carry, was.from);
        load->to = new_role(carry, was.to);
        load->skill = new_skill(carry, was.skill);
        bool same_map =
            carry->world->width == carry->old->width && carry->world->height == carry->old->height;
        if (missile.speed > 0 && same_map && load->from != NOBODY &&
            (load->to == NOBODY) == (was.to == NOBODY) &&
            (load->skill == NONE) == (was.skill == NONE))
            ARRAY_PUSH(&carry->world->missiles, missile);
    }
}

static bool same_name(NameField a, NameField b) {
    return a.text && b.text ? strcmp(a.text, b.text) == 0 : a.text == b.text;
}

// Before anyone is placed. A trigger with no name is known by its place in the list.
static void carry_doors_and_triggers(World *world, const World *old) {
    const ScenarioDef *is = world->scenario, *was = old->scenario;
    for (int32_t i = 0; i < is->doors.count; i++)
        for (int32_t j = 0; j < was->doors.count; j++)
            if (same_name(is->doors.items[i].name, was->doors.items[j].name) &&
                is->doors.items[i].open == was->doors.items[j].open)
                world->doors[i] = old->doors[j];
    for (int32_t i = 0; i < is->triggers.count; i++)
        for (int32_t j = 0; j < was->triggers.count; j++)
            if (same_name(is->triggers.items[i].name, was->triggers.items[j].name) &&
                (is->triggers.items[i].name.text || i == j))
                world->triggers[i] = old->triggers[j];
    doors_settle(world);
}

static void carry_story(World *world, const World *old) {
    world->tick = old->tick;
    world->hits = old->hits;
    world->deaths = old->deaths;
    world->outcome = old->outcome;
    world->ended_at = old->ended_at;
    int32_t goals = world->scenario->goals.count;
    world->goals_met = min_i(old->goals_met, max_i(goals - (old->outcome != OUTCOME_WON), 0));
    world->goal_progress = old->goal_progress;
    if (world_shows_solution(old)) world->script = world->scenario->solution;
    while (world->next_order < world->script.count &&
           world->script.items[world->next_order].tick < world->tick)
        world->next_order++;
}

void world_carry_over(World *world, const World *old) {
    Carry carry = {world,
                   old,
                   MATCH_IDS(old->defs, world->defs, roles),
                   MATCH_IDS(old->defs, world->defs, factions),
                   MATCH_IDS(old->defs, world->defs, skills),
                   .roles = NEW(RoleId, old->role_count)};
    for (RoleId role = 0; role < old->role_count; role++)
        carry.roles[role] = NOBODY;
    carry_doors_and_triggers(world, old);
    forget_reshaped_skills(&carry);
    match_spawns(&carry);
    summon_again(&carry);
    carry.is_placed = NEW(bool, world->role_count);
    for (RoleId role = 0; role < old->role_count; role++)
        if (carry.roles[role] != NOBODY) carry_role(&carry, role, carry.roles[role]);
    spawn_make_room(world, carry.is_placed);
    carry_missiles(&carry);
    world_find_crowd(world); // at tick 0 it looks at every role afresh
    carry_story(world, old);
    void *owned[] = {carry.defs, carry.factions, carry.skills, carry.roles, carry.is_placed};
    for (int32_t i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
}
