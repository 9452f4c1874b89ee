#include "sim/combat/skills.h"

#include "sim/ai/senses.h"
#include "sim/combat/blows.h"
#include "sim/nav/walk.h"

int32_t skills_slot(const World *world, RoleId self, int32_t skill) {
    const SkillsField *known = &role_def(world, self)->skills;
    for (int32_t slot = 0; slot < known->count; slot++)
        if (known->items[slot] == skill) return slot;
    return NONE;
}

bool skills_is_ready(const World *world, RoleId self, int32_t skill) {
    int32_t slot = skills_slot(world, self, skill);
    return slot != NONE && world->tick >= world->arts[self].ready[slot] &&
           role_qi(world, self) >= skill_def(world, skill)->qi;
}

// As far toward the spot as the range and the walls allow.
static Vec2 within_reach(const World *world, Vec2 from, Vec2 spot, float range) {
    Vec2 direction = vec_direction(from, spot);
    float open = 0, barred = min_f(vec_distance(from, spot), range);
    if (senses_line_is_open(world, from, vec_along(from, direction, barred))) open = barred;
    while (barred - open > 0.1f) {
        float middle = (open + barred) / 2;
        *(senses_line_is_open(world, from, vec_along(from, direction, middle)) ? &open : &barred) =
            middle;
    }
    return vec_along(from, direction, open);
}

void skills_begin(World *world, RoleId self, int32_t skill, RoleId recipient, Vec2 spot) {
    const SkillDef *def = skill_def(world, skill);
    Vec2 at = role_at(world, self);
    walk_stop(world, self, GAIT_FIGHTING);
    if (recipient != self) world->bodies[self].facing = angle_of(vec_sub(spot, at));
    Swing *swing = &world->swings[self];
    swing->recipient = def->aim == AIM_SPOT ? NOBODY : recipient;
    swing->spot = within_reach(world, at, spot, def->range);
    // For the player a skill is on top of plain blows; for anyone else it takes the place of one.
    if (self != world->leader) blows_use_turn(world, self);
    blows_start_swing(world, self, skill, def->cast_ticks);
}

void skills_release(World *world, RoleId self) {
    const Swing *swing = &world->swings[self];
    const SkillDef *def = skill_def(world, swing->skill);
    RoleId recipient = swing->recipient;
    if (recipient != NOBODY &&
        (!role_is_in_play(world, recipient) ||
         !senses_reach(world, self, recipient, def->range + role_def(world, self)->lunge_range)))
        return;
    world->arts[self].qi_spent += def->qi;
    world->arts[self].ready[skills_slot(world, self, swing->skill)] =
        swing->started + def->cooldown_ticks;
    world_emit(world, EVENT_CAST, self, recipient, NULL)->skill = def;
    ARRAY_PUSH(&world->impacts,
               (Impact){self, recipient,
                        recipient == NOBODY ? swing->spot : role_at(world, recipient), swing->skill,
                        0});
}
