#include "sim/combat/missiles.h"

#include "sim/ai/senses.h"

// One that is outrun falls at last.
enum { LONGEST_FLIGHT_TICKS = 30 * TICKS_A_SECOND };

void missiles_launch(World *world, Impact load, float speed) {
    Vec2 at = role_at(world, load.from);
    ARRAY_PUSH(&world->missiles, (Missile){at, vec_direction(at, load.at), load, speed,
                                           world->tick + LONGEST_FLIGHT_TICKS});
}

void missiles_dash(World *world, Impact load, float speed) {
    RoleId self = load.from;
    if (!role_is_alive(world, self)) return;
    Vec2 at = role_at(world, self), heading = vec_direction(at, load.at);
    float distance = vec_distance(at, load.at);
    if (load.to != NOBODY)
        distance = max_f(distance - roles_touch_at(world, self, load.to) - 0.4f, 0);
    int32_t ends = world->tick + 2 + (int32_t)(distance / speed * TICKS_A_SECOND);
    world->motions[self] = (Motion){.aim = vec_along(at, heading, distance),
                                    .until = ends,
                                    .rush = speed,
                                    .blocked_since = NONE,
                                    .blocker = NOBODY};
    world->pulses[self].moving = true;
    world->swings[self].ends = max_i(world->swings[self].ends, ends);
    world->swings[self].committed = true;
    ARRAY_PUSH(&world->missiles, (Missile){at, heading, load, 0, ends});
}

static bool has_dashed(World *world, Missile *dash) {
    Impact *load = &dash->load;
    if (world->tick < dash->expires) return false;
    const RoleDef *def = role_def(world, load->from);
    world->swings[load->from].committed = false;
    world->motions[load->from].rush = 0;
    load->at = role_at(world, load->from);
    if (load->to != NOBODY &&
        !senses_reach(world, load->from, load->to, SMALLEST_BODY + def->lunge_range))
        load->to = NOBODY;
    if (role_is_alive(world, load->from)) ARRAY_PUSH(&world->impacts, *load);
    return true;
}

static bool has_flown(World *world, Missile *missile) {
    Impact *load = &missile->load;
    float step = missile->speed / TICKS_A_SECOND;
    Vec2 from = missile->at;
    if (load->to != NOBODY) load->at = role_at(world, load->to);
    bool arrives = vec_within(from, load->at,
                              step + (load->to != NOBODY ? role_size(world, load->to) / 2 : 0));
    missile->heading = vec_direction(from, load->at);
    missile->at = arrives ? load->at : vec_along(from, missile->heading, step);
    if (!senses_line_is_open(world, from, missile->at)) return true;
    if (arrives && load->skill != NONE)
        ARRAY_PUSH(&world->impacts, *load);
    else if (arrives && role_is_alive(world, load->to))
        ARRAY_PUSH(&world->blows, (Blow){load->from, load->to, role_def(world, load->from)->damage,
                                         .skill = NONE});
    return arrives || world->tick >= missile->expires;
}

void missiles_fly(World *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->missiles.count; i++) {
        Missile *missile = &world->missiles.items[i];
        if (!(missile->speed > 0 ? has_flown(world, missile) : has_dashed(world, missile)))
            world->missiles.items[kept++] = *missile;
    }
    world->missiles.count = kept;
}
