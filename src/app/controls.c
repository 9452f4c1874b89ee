#include "app/controls.h"

#include "sim/ai/senses.h"

#define STRIKE_RANGE 3.5f // tiles that the strike key looks for a foe in
#define HINT_RANGE 9.0f

static void order(Controls *controls, Order given) {
    controls->order = given;
    controls->has_order = true;
    controls->has_attacked |= given.kind == ORDER_ATTACK && given.target != NOBODY;
    controls->has_walked |= given.kind != ORDER_ATTACK;
    controls->steering = given.kind == ORDER_STEER ? given.point : (Vec2){0};
}

Vec2 controls_key_direction(const Input *input) {
    return (Vec2){(float)(input_is_down(input, BUTTON_RIGHT) - input_is_down(input, BUTTON_LEFT)),
                  (float)(input_is_down(input, BUTTON_DOWN) - input_is_down(input, BUTTON_UP))};
}

// Held on a foe, it goes on to the next one under the pointer or at hand.
static void read_pointer(Controls *controls, const Input *input, Scene *scene, float blend) {
    const World *world = scene->world;
    RoleId foe = scene->pointed_at;
    if (foe != NOBODY && !roles_are_hostile(world, world->leader, foe)) foe = NOBODY;
    Vec2 ground = scene_ground_at(scene, input->pointer);
    bool pressed = input->pressed[BUTTON_POINTER];
    if (pressed)
        controls->pointer = foe != NOBODY ? POINTER_FIGHTS : POINTER_WALKS;
    else if (!input->held[BUTTON_POINTER])
        controls->pointer = POINTER_IDLE;

    if (controls->pointer == POINTER_WALKS) {
        if (pressed) effects_mark(&scene->effects, ground, actors_now(world, blend));
        // Held, the spot slides as the camera does; it needs no new route for every pixel.
        if (pressed || !vec_within(ground, controls->order.point, 0.15f))
            order(controls, (Order){ORDER_MOVE, ground, NOBODY, NONE});
    } else if (controls->pointer == POINTER_FIGHTS &&
               (pressed ||
                (world->pulses[world->leader].target == NOBODY && !controls->has_order))) {
        if (foe == NOBODY) foe = senses_nearest_hostile(world, world->leader, STRIKE_RANGE);
        if (foe != NOBODY) order(controls, (Order){ORDER_ATTACK, {0, 0}, foe, NONE});
    }
}

static void strike(Controls *controls, const World *world) {
    const RoleDef *def = role_def(world, world->leader);
    float range = senses_attack_range(def);
    RoleId foe = world->pulses[world->leader].target;
    if (foe == NOBODY || !senses_reach(world, world->leader, foe, range))
        foe = senses_nearest_hostile(world, world->leader, max_f(range, STRIKE_RANGE));
    order(controls, (Order){ORDER_ATTACK, {0, 0}, foe, NONE});
    controls->strike_wait = (float)def->swing_ticks / TICKS_A_SECOND * 0.75f;
}

static void read_keys(Controls *controls, const Input *input, const World *world, float seconds) {
    controls->strike_wait -= seconds;
    // A swing under way is not turned on another foe.
    if (input_is_down(input, BUTTON_STRIKE) && !world->swings[world->leader].pending)
        strike(controls, world);
    if (controls->strike_wait > 0 || input->held[BUTTON_STRIKE] || controls->has_order) return;
    Vec2 keys = controls_key_direction(input);
    Vec2 ground = {keys.y + keys.x,
                   keys.y - keys.x}; // a diagonal follows the map's walls and paths
    if (!vec_within(ground, controls->steering, 0))
        order(controls, (Order){ORDER_STEER, ground, NOBODY, NONE});
}

void controls_read(Controls *controls, const Input *input, Scene *scene, float seconds,
                   float blend) {
    const World *world = scene->world;
    if (world->leader == NOBODY || !role_is_alive(world, world->leader)) return;
    read_pointer(controls, input, scene, blend);
    if (controls->pointer == POINTER_IDLE) read_keys(controls, input, world, seconds);
}

const char *controls_hint(const Controls *controls, const World *world) {
    if (world->leader == NOBODY) return "W A S D move the view";
    if (world->scenario->script.count > 0 || !role_is_alive(world, world->leader)) return NULL;
    if (!controls->has_walked) return "Click the ground to walk, or use W A S D";
    if (!controls->has_attacked &&
        senses_nearest_hostile(world, world->leader, HINT_RANGE) != NOBODY)
        return "Click a foe to attack, or press Space";
    return NULL;
}
