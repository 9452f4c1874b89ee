#include "sim/combat/blows.h"

#include "sim/ai/senses.h"
#include "sim/combat/missiles.h"

static void frame_no_later_than(World *world, RoleId self, int32_t tick) {
    world->pulses[self].next_frame = min_i(world->pulses[self].next_frame, tick);
}

void blows_swing_when_ready(World *world, RoleId self) {
    Swing *swing = &world->swings[self];
    const RoleDef *def = role_def(world, self);
    if (world->tick < swing->ready) {
        frame_no_later_than(world, self, swing->ready);
        return;
    }
    float interval = def->attack_interval * TICKS_A_SECOND;
    if (world->tick == swing->ready) interval -= swing->ready_excess;
    int32_t interval_ticks = max_i(round_i(interval), 1);
    int32_t length = clamp_i(def->swing_ticks, 1, interval_ticks);
    *swing = (Swing){
        .started = world->tick,
        .lands = world->tick + length / 2,
        .ends = world->tick + length,
        .ready = world->tick + interval_ticks,
        .ready_excess = min_f((float)interval_ticks - interval, 0.5f),
        .pending = true,
    };
    blows_continue_swing(world, self);
}

static void strike(World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    RoleId target = world->pulses[self].target;
    world_emit(world, (Event){EVENT_SWING, self, target, 0, NULL});
    if (target == NOBODY || !role_is_alive(world, target) ||
        !senses_reach(world, self, target, senses_attack_range(def) + def->lunge_range))
        return;
    if (def->missile_speed > 0)
        missiles_launch(world, self, target);
    else
        ARRAY_PUSH(&world->blows, (Blow){self, target, def->damage});
}

bool blows_continue_swing(World *world, RoleId self) {
    Swing *swing = &world->swings[self];
    if (swing->pending && world->tick >= swing->lands) {
        swing->pending = false;
        strike(world, self);
    }
    if (world->tick >= swing->ends) return false;
    frame_no_later_than(world, self, swing->pending ? swing->lands : swing->ends);
    return true;
}

void blows_withhold(World *world, RoleId self) {
    if (world->swings[self].pending) blows_cancel_swing(world, self);
}

void blows_cancel_swing(World *world, RoleId self) {
    Swing *swing = &world->swings[self];
    swing->pending = false;
    swing->ends = min_i(swing->ends, world->tick);
}

static void die(World *world, RoleId self, RoleId killer) {
    world->deaths++;
    world->pulses[self].target = NOBODY;
    world->pulses[self].moving = false;
    world->minds[self].errand = ERRAND_NONE;
    blows_cancel_swing(world, self);
    world_emit(world, (Event){EVENT_DEATH, self, killer, 0, NULL});
}

void blows_land(World *world) {
    for (int32_t i = 0; i < world->blows.count; i++) {
        Blow blow = world->blows.items[i];
        world_emit(world, (Event){EVENT_HIT, blow.from, blow.to, blow.damage, NULL});
    }
    world->hits += world->blows.count;
    for (int32_t i = 0; i < world->blows.count; i++) {
        Blow blow = world->blows.items[i];
        int32_t *hp = &world->vitals[blow.to].hp;
        if (*hp == 0) continue;
        *hp = max_i(*hp - blow.damage, 0);
        if (*hp == 0) die(world, blow.to, blow.from);
    }
}
