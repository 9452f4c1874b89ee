#include "sim/story/triggers.h"

static void release(World *world, int32_t spawn) {
    for (RoleId role = world->spawn_starts[spawn]; role < world->spawn_starts[spawn + 1]; role++)
        if (world->minds[role].held) world->minds[role].held = world->pulses[role].asleep = false;
}

static bool is_due(const World *world, const TriggerDef *trigger) {
    Vec2 off = vec_sub(role_at(world, world->leader), trigger->area.at);
    if (off.x < 0 || off.y < 0 || off.x > trigger->area.size.x || off.y > trigger->area.size.y)
        return false;
    for (int32_t i = 0; i < trigger->after.count; i++)
        if (!world_spawn_has_fallen(world, trigger->after.items[i].spawn)) return false;
    return true;
}

static void act(World *world, const TriggerDef *trigger) {
    world_emit(world, EVENT_TRIGGER, world->leader, NOBODY, trigger->name.text);
    for (int32_t i = 0; i < trigger->opens.count; i++)
        world->doors[trigger->opens.items[i].spawn].wants_open = true;
    for (int32_t i = 0; i < trigger->shuts.count; i++)
        world->doors[trigger->shuts.items[i].spawn].wants_open = false;
    for (int32_t i = 0; i < trigger->releases.count; i++)
        release(world, trigger->releases.items[i].spawn);
}

void triggers_check(World *world) {
    const TriggersField *triggers = &world->scenario->triggers;
    for (int32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_HIT && world->pulses[event->other].asleep &&
            world->minds[event->other].held)
            release(world, world->minds[event->other].spawn);
    }
    if (world->leader == NOBODY || !role_is_alive(world, world->leader)) return;
    for (int32_t i = 0; i < triggers->count; i++) {
        if (world->triggers[i].has_acted || !is_due(world, &triggers->items[i])) continue;
        world->triggers[i] = (TriggerState){true, world->tick};
        act(world, &triggers->items[i]);
    }
}
