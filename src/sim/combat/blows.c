#include "sim/combat/blows.h"

#include "sim/ai/hate.h"
#include "sim/ai/senses.h"
#include "sim/combat/danger.h"
#include "sim/combat/missiles.h"
#include "sim/combat/skills.h"

static void frame_no_later_than(World *world, RoleId self, int32_t tick) {
    world->pulses[self].next_frame = min_i(world->pulses[self].next_frame, tick);
}

void blows_use_turn(World *world, RoleId self) {
    Swing *swing = &world->swings[self];
    float interval = role_def(world, self)->attack_interval * TICKS_A_SECOND;
    if (world->tick == swing->ready) interval -= swing->ready_excess;
    int32_t ticks = max_i(round_i(interval), 1);
    swing->ready = world->tick + ticks;
    swing->ready_excess = min_f((float)ticks - interval, 0.5f);
    world->minds[self].may_choose = 0;
}

void blows_start_swing(World *world, RoleId self, int32_t skill, int32_t ticks) {
    Swing *swing = &world->swings[self];
    swing->started = world->tick;
    swing->lands = world->tick + ticks / 2;
    swing->ends = world->tick + max_i(ticks, 1);
    swing->skill = skill;
    swing->pending = true;
    Danger danger;
    if (danger_of(world, self, &danger))
        world_emit(world, EVENT_WIND_UP, self, NOBODY, NULL)->at = danger.at;
    blows_continue_swing(world, self);
}

void blows_swing_when_ready(World *world, RoleId self) {
    const Swing *swing = &world->swings[self];
    if (world->tick < swing->ready) {
        frame_no_later_than(world, self, swing->ready);
    } else if (!swing->committed && !role_has(world, self, STATUS_STUNNED)) {
        blows_use_turn(world, self);
        blows_start_swing(world, self, NONE,
                          min_i(role_def(world, self)->swing_ticks, swing->ready - world->tick));
    }
}

static void strike(World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    RoleId target = world->pulses[self].target;
    const SkillDef *skill = skill_def(world, world->swings[self].skill);
    world_emit(world, EVENT_SWING, self, target, NULL)->skill = skill;
    if (skill) {
        skills_release(world, self);
    } else if (target != NOBODY && role_is_alive(world, target) &&
               senses_reach(world, self, target, senses_attack_range(def) + def->lunge_range)) {
        if (def->missile_speed > 0)
            missiles_launch(world, (Impact){self, target, role_at(world, target), NONE, 0},
                            def->missile_speed);
        else
            ARRAY_PUSH(&world->blows, (Blow){self, target, def->damage, .skill = NONE});
    }
}

bool blows_continue_swing(World *world, RoleId self) {
    Swing *swing = &world->swings[self];
    if (swing->pending && world->tick >= swing->lands) {
        swing->pending = false;
        strike(world, self);
    }
    if (world->tick >= swing->ends) return false;
    // Nothing is decided on the frames in between, so they are passed over.
    world->pulses[self].next_frame = swing->pending ? swing->lands : swing->ends;
    return true;
}

void blows_withhold(World *world, RoleId self) {
    if (world->swings[self].pending) blows_cancel_swing(world, self);
}

void blows_cancel_swing(World *world, RoleId self) {
    Swing *swing = &world->swings[self];
    swing->pending = false;
    if (swing->committed || swing->ends <= world->tick) return;
    swing->ends = world->tick;
    frame_no_later_than(world, self, world->tick + 1);
}

void blows_fell(World *world, RoleId self, RoleId killer) {
    world->deaths++;
    world->someone_left = true;
    world->vitals[self].hp = 0;
    world->pulses[self] = (Pulse){.target = NOBODY};
    world->minds[self].errand = ERRAND_NONE;
    world->swings[self].committed = false;
    blows_cancel_swing(world, self);
    hate_on_death(world, self, killer);
    world_emit(world, EVENT_DEATH, self, killer, NULL);
}

static int32_t after_buffs(const World *world, Blow blow) {
    const EffectDef *attacker = role_buff(world, blow.from), *victim = role_buff(world, blow.to);
    if (!attacker && !victim) return blow.damage;
    double damage = blow.damage * (double)(attacker ? attacker->damage_dealt : 1) *
                    (victim ? victim->damage_taken : 1);
    return damage < MOST_DAMAGE ? (int32_t)(damage + 0.5) : MOST_DAMAGE;
}

void blows_land(World *world) {
    for (int32_t i = 0; i < world->blows.count; i++) {
        Blow *blow = &world->blows.items[i];
        Event *hit =
            world_emit(world, EVENT_HIT, blow->from, blow->to, blow->lingers ? "poison" : NULL);
        hit->amount = blow->damage = after_buffs(world, *blow);
        hit->skill = skill_def(world, blow->skill);
    }
    world->hits += world->blows.count;
    for (int32_t i = 0; i < world->blows.count; i++) {
        Blow blow = world->blows.items[i];
        int32_t *hp = &world->vitals[blow.to].hp;
        if (*hp > blow.damage)
            *hp -= blow.damage;
        else if (*hp > 0)
            blows_fell(world, blow.to, blow.from);
    }
}

int32_t blows_restore(World *world, RoleId self, int32_t amount) {
    amount = min_i(amount, role_def(world, self)->hp - world->vitals[self].hp);
    world->vitals[self].hp += amount;
    return amount;
}

void blows_heal(World *world, RoleId healer, RoleId healed, int32_t amount, int32_t skill,
                const char *why) {
    if (!role_is_alive(world, healed)) return;
    Event *heal = world_emit(world, EVENT_HEAL, healer, healed, why);
    heal->amount = amount = blows_restore(world, healed, amount);
    heal->skill = skill_def(world, skill);
    if (amount > 0 && role_is_in_play(world, healer)) hate_on_heal(world, healer, healed, amount);
}
