#include "view/actors.h"

#include <string.h>

#define WALKING_SPEED 0.45f // tiles a second; slower than this, its feet stand still
#define RUNNING_SPEED 2.0f
#define TURN_A_TICK 40.0f // steps of Angle
#define FLASH_SECONDS 0.13f
#define STOP_SECONDS 0.07f // both stand frozen as a blow lands, which gives it its weight
#define RECOIL_SECONDS 0.3f
#define RECOIL_TILES 0.16f
#define HEAVY_RECOIL_TILES 0.42f // for a blow that takes a third of its health
#define FALL_SLIDE_SECONDS 0.35f
#define CORPSE_SECONDS 20.0f
#define CORPSE_FADE_SECONDS 1.5f

static int32_t direction_of(float heading) {
    return round_i(heading / 32) & (DIRECTIONS - 1);
}

bool actors_enlist(Actors *actors, const World *world, Wardrobe *wardrobe) {
    for (RoleId role = actors->count; role < world->role_count; role++) {
        bool like_the_last = role > 0 && role_def(world, role) == role_def(world, role - 1) &&
                             roles_are_allies(world, role, role - 1);
        Angle map_turn = tile_map_turn(&wardrobe->content->map);
        float heading = (Angle)(world->bodies[role].facing + map_turn);
        Actor actor = {
            .costume = like_the_last ? actors->items[role - 1].costume
                                     : wardrobe_costume(wardrobe, role_def(world, role),
                                                        world->bodies[role].faction),
            .before = role_at(world, role),
            .after = role_at(world, role),
            .heading = heading,
            .map_turn = map_turn,
            .direction = direction_of(heading),
            .struck_at = LONG_AGO,
            .fell_at = LONG_AGO,
            .alarmed_at = LONG_AGO,
            .called_at = LONG_AGO,
            .answered_at = LONG_AGO,
            .is_down = !role_is_in_play(world, role),
        };
        if (!actor.costume) return false;
        ARRAY_PUSH(actors, actor);
    }
    return true;
}

// By the speed that it means to go at, so that the gait doesn't flicker as it is jostled.
Pose actors_gait(const Actor *actor, const World *world, RoleId role) {
    if (vec_length(actor->velocity) <= WALKING_SPEED) return POSE_IDLE;
    if (world->minds[role].errand == ERRAND_FLEE) return POSE_FLEE;
    return role_speed(world, role) < RUNNING_SPEED ? POSE_WALK : POSE_RUN;
}

static bool is_swinging(const World *world, RoleId role) {
    return world->tick <= world->swings[role].ends &&
           world->swings[role].ends > world->swings[role].started;
}

static void follow_role(Actor *actor, const World *world, RoleId role) {
    // It glides over a jump, such as when two allies trade places.
    float longest = max_f(role_speed(world, role) * 1.2f, 3) / TICKS_A_SECOND;
    Vec2 step = vec_sub(role_at(world, role), actor->after);
    float length = vec_length(step);
    if (length > longest) step = vec_scale(step, max_f(longest / length, 0.25f));
    if (!actor->is_down && !role_is_in_play(world, role)) actor->fell_at = actors_now(world, 0);
    actor->is_down = !role_is_in_play(world, role);
    actor->swings += is_swinging(world, role) && world->swings[role].started == world->tick - 1;
    actor->before = actor->after;
    actor->after = vec_add(actor->after, step);
    actor->walked = fmodf(actor->walked + vec_length(step), 10000);
    actor->velocity = vec_mix(actor->velocity, vec_scale(step, TICKS_A_SECOND), 0.4f);

    bool looks_ahead = actors_gait(actor, world, role) != POSE_IDLE && !is_swinging(world, role);
    Angle wanted = looks_ahead ? angle_of(actor->velocity) : world->bodies[role].facing;
    float turn = (float)angle_between((Angle)(round_i(actor->heading) & 255),
                                      (Angle)(wanted + actor->map_turn));
    actor->heading = fmodf(actor->heading + clamp_f(turn, -TURN_A_TICK, TURN_A_TICK) + 256, 256);
    // It must go well past the border between two directions, or it would flicker there.
    int32_t off =
        angle_between((Angle)(actor->direction * 32), (Angle)(round_i(actor->heading) & 255));
    if (off > 20 || off < -20) actor->direction = direction_of(actor->heading);
}

static void remember(Actor *actor, const World *world, const Event *event) {
    const char *why = event->kind == EVENT_CAST ? event->skill->name : event->why;
    if (!why || event->kind == EVENT_HIT || event->kind == EVENT_TRIGGER ||
        event->kind == EVENT_DOOR)
        return;
    // A flight or a return first drops the target, for the same reason.
    if (actor->journal[0].tick != world->tick || actor->journal[0].why != why)
        memmove(actor->journal + 1, actor->journal, (JOURNAL_LENGTH - 1) * sizeof(Memory));
    actor->journal[0] = (Memory){why, event->other, world->tick, event->kind};
}

static Vec2 knock_back(const World *world, const Event *hit) {
    const RoleDef *victim = role_def(world, hit->other);
    if (hit->why) return (Vec2){0}; // poison
    float weight = min_f(3 * (float)hit->amount / (float)victim->hp, 1);
    float tiles = RECOIL_TILES + weight * (HEAVY_RECOIL_TILES - RECOIL_TILES);
    return vec_scale(vec_direction(role_at(world, hit->who), role_at(world, hit->other)),
                     tiles / max_f(victim->size, 1));
}

static void note_event(Actor *actors, const World *world, const Event *event) {
    double now = actors_now(world, 0);
    Actor *actor = &actors[event->who];
    remember(actor, world, event);
    if (event->kind == EVENT_HIT && event->amount > 0) {
        actors[event->other].struck_at = now;
        actors[event->other].recoil = knock_back(world, event);
    } else if (event->kind == EVENT_DEATH) {
        if (!actor->is_down) actor->fell_at = now;
        if (event->other == NOBODY) actor->fell_at = LONG_AGO; // taken off the map, not slain
        actor->is_down = true;
        actor->before = actor->after;
    } else if (event->kind == EVENT_CALL) {
        actor->called_at = now;
    } else if (event->kind == EVENT_ANSWER) {
        actor->answered_at = now;
        actor->caller = event->other;
    } else if (event->kind == EVENT_TARGET && event->other != NOBODY) {
        // Only on first joining a fight: not for each new target within one.
        int32_t last_swing = world->swings[event->who].ends;
        bool was_calm = now - actor->alarmed_at > 10 &&
                        (last_swing == 0 || world->tick - last_swing > 5 * TICKS_A_SECOND);
        if (was_calm || role_has(world, event->who, STATUS_TAUNTED)) actor->alarmed_at = now;
    }
}

void actors_observe(Actor *actors, const World *world) {
    for (int32_t i = 0; i < world->active.count; i++)
        follow_role(&actors[world->active.items[i]], world, world->active.items[i]);
    for (int32_t i = 0; i < world->events.count; i++)
        note_event(actors, world, &world->events.items[i]);
}

// The sheet's frames are spread so that its hit frame shows exactly when the blow lands.
static int32_t swing_frame(int32_t hit_frame, Clip clip, const Swing *swing, float blend,
                           int32_t tick) {
    int32_t hit = min_i(hit_frame != NONE ? hit_frame : clip.count / 2, clip.count - 1);
    float since_start = (float)(tick - 1 - swing->started) + blend;
    float wind_up = (float)(swing->lands - swing->started);
    if (since_start < wind_up) return clip.first + (int32_t)(since_start / wind_up * (float)hit);
    float follow_through = (float)max_i(swing->ends - swing->lands, 1);
    float stop = min_f(STOP_SECONDS * TICKS_A_SECOND, follow_through / 3);
    float share = max_f(since_start - wind_up - stop, 0) / (follow_through - stop);
    return clip.first + min_i(hit + (int32_t)(share * (float)(clip.count - hit)), clip.count - 1);
}

static int32_t living_frame(const Actor *actor, const World *world, RoleId role,
                            const Costume *costume, float blend, double breath) {
    const Sheet *sheet = &costume->sheet;
    const Swing *swing = &world->swings[role];
    bool sits = role_has(world, role, STATUS_MEDITATING);
    if (is_swinging(world, role) && !swing->committed && !sits) {
        bool casts = swing->skill != NONE && skill_def(world, swing->skill)->motion == GESTURE_CAST;
        Pose pose = casts ? POSE_CAST : actor->swings % 2 ? POSE_ATTACK : POSE_ATTACK2;
        return swing_frame(casts ? NONE : sheet->hit_frame, costume->clips[pose][actor->direction],
                           swing, blend, world->tick);
    }
    Clip hurt = costume->clips[POSE_HURT][actor->direction];
    float since_struck = (float)(actors_now(world, blend) - actor->struck_at);
    Pose gait = actors_gait(actor, world, role);
    if (gait != POSE_IDLE) {
        Clip steps = costume->clips[gait][actor->direction];
        float stride = gait == POSE_WALK   ? sheet->walk_stride
                       : gait == POSE_FLEE ? sheet->flee_stride
                                           : sheet->stride;
        float walked = actor->walked - vec_distance(actor->before, actor->after) * (1 - blend);
        return steps.first +
               (int32_t)(max_f(walked, 0) / stride * (float)steps.count) % steps.count;
    }
    if (role_has(world, role, STATUS_STUNNED)) return hurt.first + hurt.count / 2;
    if (since_struck < STOP_SECONDS + hurt.seconds)
        return sheet_frame_at(sheet, hurt, since_struck - STOP_SECONDS);
    Clip idle = costume->clips[sits ? POSE_MEDITATE : POSE_IDLE][actor->direction];
    return sheet_frame_at(sheet, idle, (float)fmod(breath + role * 0.37, idle.seconds));
}

// The share of its knock-back by which it is out of place. It trembles through the stop, then flies
// back; the living come forward again, and the slain stay where they land.
static float knocked_share(float since_struck, bool slain) {
    if (since_struck < STOP_SECONDS) return 0.35f + 0.15f * sinf(since_struck * 130);
    float time = since_struck - STOP_SECONDS;
    float left = max_f(1 - time / (slain ? FALL_SLIDE_SECONDS : RECOIL_SECONDS), 0);
    return slain ? 1 - 0.65f * left * left : left * left * (0.35f + 5.5f * (1 - left));
}

Appearance actors_appearance(const Actor *actors, const World *world, const TileMap *map,
                             RoleId role, float blend, double breath) {
    const Actor *actor = &actors[role];
    const Costume *costume = actor->costume;
    const Sheet *sheet = &costume->sheet;
    double now = actors_now(world, blend);
    float since_struck = (float)(now - actor->struck_at);
    Vec2 at = vec_along(actor_at(actor, blend), actor->recoil,
                        knocked_share(since_struck, !role_is_alive(world, role)));
    Appearance appearance = {
        .role = role,
        .costume = costume,
        .feet = tile_map_to_pixels(map, at),
        .height = sheet->height,
        .finish = {1, max_f(1 - since_struck / FLASH_SECONDS, 0) * 0.55f, DAYLIGHT},
    };
    if (role_is_in_play(world, role)) {
        appearance.frame =
            &sheet->frames.items[living_frame(actor, world, role, costume, blend, breath)];
        return appearance;
    }
    Clip fall = costume->clips[POSE_DIE][actor->direction];
    float since_death = (float)(now - actor->fell_at) - STOP_SECONDS;
    appearance.frame = &sheet->frames.items[sheet_frame_at(sheet, fall, since_death)];
    appearance.fallen = since_death > fall.seconds * 0.7f;
    if (role != world->leader && !role_is_alive(world, role))
        appearance.finish.opacity =
            clamp_f(((costume->can_fall ? CORPSE_SECONDS : CORPSE_FADE_SECONDS / 2) - since_death) /
                        CORPSE_FADE_SECONDS,
                    0, 1);
    return appearance;
}

Upright actors_upright(Wardrobe *wardrobe, const Appearance *appearance) {
    Texture texture =
        wardrobe_texture(wardrobe, appearance->costume, appearance->frame, appearance->finish);
    Rect bounds = sheet_frame_bounds(appearance->frame, appearance->feet);
    return (Upright){appearance->feet.y, texture, texture_bounds(texture), bounds.x, .y = bounds.y};
}
