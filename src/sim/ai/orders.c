#include "sim/ai/orders.h"

#include "sim/ai/mind.h"
#include "sim/combat/blows.h"
#include "sim/nav/walk.h"

static void start_errand(World *world, Errand errand, Vec2 point) {
    RoleId leader = world->leader;
    mind_set_target(world, leader, NOBODY, "ordered");
    // A held button repeats its order, and must not restart the walk each time.
    if (world->minds[leader].errand != errand) walk_stop(world, leader, GAIT_STANDING);
    world->minds[leader].errand = (uint8_t)errand;
    world->minds[leader].errand_point = point;
    if (errand != ERRAND_NONE) blows_cancel_swing(world, leader);
}

static void attack(World *world, RoleId target) {
    RoleId leader = world->leader;
    if (target == NOBODY) {
        start_errand(world, ERRAND_NONE, (Vec2){0});
        blows_swing_when_ready(world, leader);
    } else if (role_is_alive(world, target) &&
               world->bodies[target].faction != world->bodies[leader].faction) {
        mind_set_target(world, leader, target, "ordered");
        world->minds[leader].ordered = true;
    }
}

void orders_give(World *world, Order order) {
    if (world->leader == NOBODY || !role_is_alive(world, world->leader)) return;
    bool stops = order.point.x == 0 && order.point.y == 0;
    switch (order.kind) {
    case ORDER_MOVE:
        start_errand(world, ERRAND_MOVE, order.point);
        break;
    case ORDER_STEER:
        start_errand(world, stops ? ERRAND_NONE : ERRAND_STEER,
                     vec_direction((Vec2){0}, order.point));
        break;
    case ORDER_ATTACK:
        attack(world, order.target);
        break;
    }
    world->pulses[world->leader].next_frame = world->tick; // a new animation starts at once
}

void orders_follow_script(World *world) {
    const OrdersField *script = &world->scenario->script;
    while (world->next_order < script->count &&
           script->items[world->next_order].tick <= world->tick) {
        const OrderDef *def = &script->items[world->next_order++];
        if (is_given(def->move.place))
            orders_give(world, (Order){ORDER_MOVE, def->move.at, NOBODY});
        else if (is_given(def->steer.place))
            orders_give(world, (Order){ORDER_STEER, def->steer.at, NOBODY});
        else
            orders_give(world,
                        (Order){ORDER_ATTACK, {0, 0}, world->spawn_starts[def->attack.spawn]});
    }
}
