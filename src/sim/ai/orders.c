#include "sim/ai/orders.h"

#include "sim/ai/mind.h"
#include "sim/ai/senses.h"
#include "sim/combat/blows.h"
#include "sim/combat/skills.h"
#include "sim/combat/statuses.h"
#include "sim/nav/walk.h"

static void start_errand(World *world, Errand errand, Vec2 point) {
    RoleId leader = world->leader;
    // A held button repeats its order, and must not restart the walk each time.
    if (world->minds[leader].errand != errand) walk_stop(world, leader, GAIT_STANDING);
    world->minds[leader].errand = (uint8_t)errand;
    world->minds[leader].errand_point = point;
    if (errand != ERRAND_NONE) blows_cancel_swing(world, leader);
}

static bool may_be_attacked(const World *world, RoleId target) {
    return target != NOBODY && role_is_in_play(world, target) &&
           !roles_are_allies(world, target, world->leader);
}

static void take_target(World *world, RoleId target) {
    mind_set_target(world, world->leader, target, "ordered");
    world->minds[world->leader].ordered = target != NOBODY;
}

static bool attack(World *world, RoleId target) {
    if (target != NOBODY && !may_be_attacked(world, target)) return false;
    take_target(world, target);
    start_errand(world, ERRAND_NONE, (Vec2){0});
    if (world->swings[world->leader].skill != NONE) blows_withhold(world, world->leader);
    if (target == NOBODY) blows_swing_when_ready(world, world->leader);
    return true;
}

static bool cast(World *world, Order order) {
    RoleId leader = world->leader, recipient = order.target;
    const Swing *swing = &world->swings[leader];
    int32_t aim = skill_def(world, order.skill)->aim;
    bool on_ally = recipient != NOBODY && role_is_alive(world, recipient) &&
                   roles_are_allies(world, leader, recipient);
    if (aim == AIM_SPOT && recipient != NOBODY) order.point = role_at(world, recipient);
    if (aim == AIM_SPOT) recipient = NOBODY;
    if (aim == AIM_SELF || (aim == AIM_ALLY && !on_ally)) recipient = leader;
    bool under_way = swing->pending && swing->skill == order.skill && swing->recipient == recipient;
    if (skills_slot(world, leader, order.skill) == NONE || under_way ||
        (aim == AIM_FOE && !may_be_attacked(world, recipient)))
        return false;
    take_target(world, aim == AIM_FOE ? recipient : NOBODY);
    start_errand(world, ERRAND_CAST, order.point);
    world->minds[leader].errand_number = order.skill;
    world->minds[leader].errand_role = recipient;
    return true;
}

void orders_carry_on_casting(World *world) {
    RoleId leader = world->leader;
    Mind *mind = &world->minds[leader];
    RoleId recipient = mind->errand_role;
    int32_t skill = mind->errand_number;
    if (skill == NONE || (recipient != NOBODY && !role_is_in_play(world, recipient))) {
        take_target(world, NOBODY);
        start_errand(world, ERRAND_NONE, (Vec2){0});
    } else if (recipient != NOBODY &&
               !senses_reach(world, leader, recipient,
                             max_f(skill_def(world, skill)->range, SMALLEST_BODY + 0.1f))) {
        walk_toward(world, leader, role_at(world, recipient), recipient);
    } else if (skills_is_ready(world, leader, skill)) {
        mind->errand_number = NONE;
        skills_begin(world, leader, skill, recipient,
                     recipient == NOBODY ? mind->errand_point : role_at(world, recipient));
    } else {
        walk_stop(world, leader, GAIT_FIGHTING);
    }
}

static bool obey(World *world, Order order) {
    if (order.kind == ORDER_ATTACK) return attack(world, order.target);
    if (order.kind == ORDER_CAST) return cast(world, order);
    take_target(world, NOBODY);
    if (order.kind == ORDER_MOVE)
        start_errand(world, ERRAND_MOVE, order.point);
    else
        start_errand(world, vec_within(order.point, (Vec2){0}, 0) ? ERRAND_NONE : ERRAND_STEER,
                     vec_direction((Vec2){0}, order.point));
    return true;
}

void orders_give(World *world, Order order) {
    RoleId leader = world->leader;
    if (leader == NOBODY || !role_is_alive(world, leader) || !obey(world, order)) return;
    if (order.kind == ORDER_STEER && world->minds[leader].errand == ERRAND_NONE) return; // no act
    statuses_end(world, leader, STATUS_FEIGNING);
    statuses_end(world, leader, STATUS_MEDITATING);
    world->pulses[leader].next_frame = world->tick; // a new animation starts at once
}

void orders_follow_script(World *world) {
    const OrdersField *script = &world->script;
    while (world->next_order < script->count &&
           script->items[world->next_order].tick <= world->tick) {
        const OrderDef *def = &script->items[world->next_order++];
        const NameField *named = def->cast != NONE ? &def->target : &def->attack;
        Order order = {.kind = def->cast != NONE ? ORDER_CAST : ORDER_ATTACK,
                       .point = def->at.at,
                       .target = NOBODY,
                       .skill = def->cast};
        if (is_given(def->move.place)) order = (Order){.kind = ORDER_MOVE, .point = def->move.at};
        if (is_given(def->steer.place))
            order = (Order){.kind = ORDER_STEER, .point = def->steer.at};
        if (is_given(named->place)) { // the first of that spawn that still stands
            order.target = world->spawn_starts[named->spawn];
            while (order.target + 1 < world->spawn_starts[named->spawn + 1] &&
                   !role_is_alive(world, order.target))
                order.target++;
        }
        orders_give(world, order);
    }
}
