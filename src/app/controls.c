#include "app/controls.h"

#include "sim/ai/senses.h"

#define STRIKE_RANGE 3.5f // tiles that the strike key looks for a foe in
#define HINT_RANGE 9.0f

enum {
    EARLY_TICKS = TICKS_A_SECOND / 3
}; // a skill pressed this soon before it is ready still counts

static void order(Controls *controls, Order given) {
    controls->order = given;
    controls->has_order = true;
    controls->has_attacked |= given.kind == ORDER_ATTACK && given.target != NOBODY;
    controls->has_walked |= given.kind == ORDER_MOVE || given.kind == ORDER_STEER;
    controls->has_cast |= given.kind == ORDER_CAST;
    controls->resumes = false;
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
        if (pressed ||
            (controls->strike_wait <= 0 && !vec_within(ground, controls->order.point, 0.15f)))
            order(controls, (Order){ORDER_MOVE, ground, NOBODY, NONE});
    } else if (controls->pointer == POINTER_FIGHTS &&
               (pressed || (world->pulses[world->leader].target == NOBODY &&
                            controls->strike_wait <= 0 && !controls->has_order))) {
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

static void notify(Controls *controls, const char *notice) {
    controls->notice = notice;
    controls->notice_left = 1.5f;
}

// On the one under the pointer, or else on the most likely.
static void cast(Controls *controls, const Input *input, const Scene *scene, int32_t slot) {
    const World *world = scene->world;
    RoleId leader = world->leader, target = world->pulses[leader].target,
           recipient = scene->pointed_at;
    int32_t number = role_def(world, leader)->skills.items[slot];
    const SkillDef *skill = skill_def(world, number);
    if (skill->aim == AIM_FOE &&
        (recipient == NOBODY || !roles_are_hostile(world, leader, recipient)))
        recipient = target != NOBODY
                        ? target
                        : senses_nearest_hostile(world, leader, max_f(skill->range, HINT_RANGE));
    if (role_qi(world, leader) < skill->qi) {
        notify(controls, "Not enough qi");
    } else if (world->arts[leader].ready[slot] - world->tick > EARLY_TICKS) {
        notify(controls, "Not ready yet");
    } else if (skill->aim == AIM_FOE && recipient == NOBODY) {
        notify(controls, "No foe near");
    } else {
        // One who walks by the keys dashes that way.
        bool by_pointer = input->pointer_seen && world->minds[leader].errand != ERRAND_STEER;
        Vec2 ahead = vec_along(role_at(world, leader), angle_vector(world->bodies[leader].facing),
                               skill->range);
        order(controls,
              (Order){ORDER_CAST, by_pointer ? scene_ground_at(scene, input->pointer) : ahead,
                      skill->aim == AIM_SPOT ? NOBODY : recipient, number});
        controls->strike_wait = (float)skill->cast_ticks / TICKS_A_SECOND / 2 + 0.15f;
        controls->resume = target;
        controls->resumes = target != NOBODY && skill->aim != AIM_SPOT;
    }
}

// A skill in the middle of a fight does not end the fight.
static void resume_attack(Controls *controls, const World *world) {
    RoleId leader = world->leader;
    if (!controls->resumes || controls->has_order || world->minds[leader].errand == ERRAND_CAST)
        return;
    controls->resumes = false;
    if (!role_has(world, leader, STATUS_FEIGNING) && !role_has(world, leader, STATUS_MEDITATING))
        order(controls, (Order){ORDER_ATTACK, {0, 0}, controls->resume, NONE});
}

static void read_keys(Controls *controls, const Input *input, const Scene *scene) {
    const World *world = scene->world;
    // A swing under way is not turned on another foe, nor a skill cut short.
    bool casts = controls->has_order ? controls->order.kind == ORDER_CAST
                                     : world->minds[world->leader].errand == ERRAND_CAST;
    if (input_is_down(input, BUTTON_STRIKE) && !world->swings[world->leader].pending && !casts)
        strike(controls, world);
    if (controls->strike_wait > 0 || input->held[BUTTON_STRIKE] || controls->has_order) return;
    Vec2 keys = controls_key_direction(input);
    Vec2 ground = {keys.y + keys.x,
                   keys.y - keys.x}; // a diagonal follows the map's walls and paths
    if (scene->content->map.orthogonal) ground = keys;
    if (!vec_within(ground, controls->steering, 0))
        order(controls, (Order){ORDER_STEER, ground, NOBODY, NONE});
}

void controls_read(Controls *controls, const Input *input, Scene *scene, float seconds,
                   float blend) {
    const World *world = scene->world;
    if (world->leader == NOBODY || !role_is_alive(world, world->leader)) return;
    controls->strike_wait -= seconds;
    controls->notice_left -= seconds;
    resume_attack(controls, world);
    read_pointer(controls, input, scene, blend);
    for (int32_t slot = 0; slot < role_def(world, world->leader)->skills.count; slot++)
        if (input->pressed[BUTTON_SKILL + slot]) cast(controls, input, scene, slot);
    if (controls->pointer == POINTER_IDLE) read_keys(controls, input, scene);
}

enum { HINT_PERIOD = 20, HINT_SECONDS = 4 };

const char *controls_hint(const Controls *controls, const World *world) {
    if (world->leader == NOBODY)
        return world->tick < 4 * TICKS_A_SECOND ? "W A S D move the view" : NULL;
    if (world->script.count > 0 || !role_is_alive(world, world->leader)) return NULL;
    if (controls->notice_left > 0) return controls->notice;
    if (role_has(world, world->leader, STATUS_FEIGNING))
        return "They think you dead. Any move gives you away";
    if (world->scenario->shelf) return NULL;
    if (!controls->has_walked) return "Click the ground to walk, or use W A S D";
    if (senses_nearest_hostile(world, world->leader, HINT_RANGE) == NOBODY) return NULL;
    if (!controls->has_attacked) return "Click a foe to attack, or press Space";
    // One can fight without the rest, so they only come by now and then: they lie over the fight.
    if (world->tick / TICKS_A_SECOND % HINT_PERIOD >= HINT_SECONDS) return NULL;
    if (!controls->has_cast && role_def(world, world->leader)->skills.count > 0)
        return "Press 1 to use your first skill";
    return controls->has_used_insight ? NULL : "Press Tab to slow time and read their minds";
}
