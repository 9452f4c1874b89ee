#include "sim/combat/missiles.h"

#include "sim/ai/senses.h"

// One that is outrun falls at last.
enum { LONGEST_FLIGHT_TICKS = 30 * TICKS_A_SECOND };

void missiles_launch(World *world, RoleId shooter, RoleId target) {
    Vec2 at = role_at(world, shooter), heading = vec_direction(at, role_at(world, target));
    ARRAY_PUSH(&world->missiles, (Missile){at, heading, shooter, target, world->tick});
}

// False once it is spent.
static bool fly(World *world, Missile *missile) {
    const RoleDef *def = role_def(world, missile->shooter);
    float step = def->missile_speed / TICKS_A_SECOND;
    Vec2 from = missile->at, goal = role_at(world, missile->target);
    bool arrives = vec_within(from, goal, step + role_size(world, missile->target) / 2);
    missile->heading = vec_direction(from, goal);
    missile->at = arrives ? goal : vec_along(from, missile->heading, step);
    if (!senses_line_is_open(world, from, missile->at)) return false;
    if (arrives && role_is_alive(world, missile->target))
        ARRAY_PUSH(&world->blows, (Blow){missile->shooter, missile->target, def->damage});
    return !arrives && world->tick - missile->launched < LONGEST_FLIGHT_TICKS;
}

void missiles_fly(World *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->missiles.count; i++)
        if (fly(world, &world->missiles.items[i]))
            world->missiles.items[kept++] = world->missiles.items[i];
    world->missiles.count = kept;
}
