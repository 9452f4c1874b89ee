#include "view/sound/world_sound.h"

#include "sim/combat/skill_effects.h"

enum { CALM_TICKS = 5 * TICKS_A_SECOND };

// Distances are in halves of the view, from its middle.
#define FULL_WITHIN 0.35f
#define SILENT_BEYOND 1.7f
#define WIDEST_PAN 0.75f
#define OTHERS_VOLUME 0.6f

#define THREAT_RANGE 9.0f // tiles: a foe that comes for the leader from further is not yet a fight
#define INTO_FIGHT_SECONDS 1.2f
#define INTO_CALM_SECONDS 3.0f
#define ENDING_SECONDS 5.0

// One tick's sounds of one role would otherwise all come at once.
#define HIT_DELAY 0.03f
#define CRY_DELAY 0.09f
#define FALL_DELAY 0.55f

typedef struct {
    Speaker *speaker;
    const Scene *scene;
    const World *world;
} Listener;

static const Sheet *sheet_of(const Listener *listener, RoleId role) {
    return &listener->scene->actors.items[role].costume->sheet;
}

static Hearing hearing_at(const Scene *scene, Vec2 ground, bool is_leaders) {
    Vec2 off = vec_sub(tile_map_to_pixels(&scene->content->map, ground), scene->camera.centre);
    off.x *= 2 / (float)max_i(scene->camera.view.width, 1);
    off.y *= 2 / (float)max_i(scene->camera.view.height, 1);
    float near = clamp_f((SILENT_BEYOND - vec_length(off)) / (SILENT_BEYOND - FULL_WITHIN), 0, 1);
    return (Hearing){.pan = clamp_f(off.x, -1, 1) * WIDEST_PAN,
                     .faintness = is_leaders ? 0 : 1 - OTHERS_VOLUME * near * sqrtf(near),
                     .is_others = !is_leaders};
}

static Hearing later(Hearing hearing, float seconds) {
    hearing.delay_seconds += seconds;
    return hearing;
}

void world_sound_cue_effect(Speaker *speaker, const EffectDef *effect, Hearing hearing) {
    if (!effect->look || !speaker_cue(speaker, "look", effect->look, hearing))
        speaker_cue(speaker, "effect", EFFECTS[effect->kind].name, hearing);
}

// In the role's own voice, if that has such a sound.
static void cry(const Listener *listener, const char *kind, RoleId role, Hearing hearing) {
    if (!speaker_cue(listener->speaker, kind, sheet_of(listener, role)->voice, hearing))
        speaker_cue(listener->speaker, kind, NULL, hearing);
}

static void wield(const Listener *listener, const char *kind, RoleId role, Hearing hearing) {
    if (!speaker_cue(listener->speaker, kind, sheet_of(listener, role)->weapon, hearing))
        speaker_cue(listener->speaker, kind, NULL, hearing);
}

static bool uses_weapon(const Event *event) {
    return !event->skill || event->skill->motion == GESTURE_ATTACK;
}

static void hear_swing(const Listener *listener, const Event *event, Hearing hearing) {
    if (!uses_weapon(event)) {
        speaker_cue(listener->speaker, "cast", NULL, hearing);
        return;
    }
    wield(listener, "swing", event->who, hearing);
    if (!event->skill && role_def(listener->world, event->who)->missile_speed > 0)
        speaker_cue(listener->speaker, "arrow", NULL, later(hearing, HIT_DELAY));
}

static void hear_hit(const Listener *listener, const Event *event, Hearing hearing) {
    if (event->why) { // only poison gives a reason
        speaker_cue(listener->speaker, "poison_bite", NULL, hearing);
        return;
    }
    if (uses_weapon(event)) wield(listener, "hit", event->who, later(hearing, HIT_DELAY));
    if (event->amount > 0 && role_is_alive(listener->world, event->other))
        cry(listener, "hurt", event->other, later(hearing, CRY_DELAY));
}

// Only on joining a fight against the leader: not for each new target within one.
static bool is_alarmed(const World *world, const Event *event) {
    int32_t last_swing = world->swings[event->who].ends;
    return event->other != NOBODY && event->other == world->leader &&
           (last_swing == 0 || world->tick - last_swing > CALM_TICKS);
}

static Vec2 place_of(const World *world, const Event *event) {
    bool at_other =
        event->kind == EVENT_HIT || event->kind == EVENT_HEAL || event->kind == EVENT_EFFECT;
    if (at_other && event->other != NOBODY) return role_at(world, event->other);
    if (event->kind == EVENT_EFFECT) return event->at;
    return role_at(world, event->who);
}

static bool concerns_leader(const World *world, const Event *event) {
    if (world->leader == NOBODY) return false;
    // A warning is for whoever may be caught.
    if (event->kind == EVENT_WIND_UP)
        return vec_within(event->at, role_at(world, world->leader), THREAT_RANGE / 2) &&
               role_opposes_leader(world, event->who);
    return event->who == world->leader ||
           (event->other == world->leader && event->kind != EVENT_SWING);
}

static void hear_event(const Listener *listener, const Event *event, Hearing hearing) {
    Speaker *speaker = listener->speaker;
    switch (event->kind) {
    case EVENT_SWING:
        hear_swing(listener, event, hearing);
        break;
    case EVENT_HIT:
        hear_hit(listener, event, hearing);
        break;
    case EVENT_EFFECT:
        world_sound_cue_effect(speaker, &event->skill->effects.items[event->amount], hearing);
        break;
    case EVENT_HEAL:
        if (!event->skill && event->amount > 0) speaker_cue(speaker, "effect", "heal", hearing);
        break;
    case EVENT_DEATH:
        if (event->other == NOBODY) break; // taken off the map, not slain
        cry(listener, "death", event->who, later(hearing, CRY_DELAY));
        speaker_cue(speaker, "fall", NULL, later(hearing, FALL_DELAY));
        break;
    case EVENT_WIND_UP:
        if (role_opposes_leader(listener->world, event->who))
            speaker_cue(speaker, "warning", NULL, hearing);
        break;
    case EVENT_TARGET:
        if (is_alarmed(listener->world, event)) cry(listener, "alarm", event->who, hearing);
        break;
    case EVENT_CALL:
        cry(listener, "call", event->who, hearing);
        break;
    case EVENT_ENRAGE:
        cry(listener, "rage", event->who, hearing);
        break;
    case EVENT_FLEE:
        cry(listener, "flee", event->who, hearing);
        break;
    default:
        break;
    }
}

static void note_foe(WorldSound *sound, const World *world, RoleId foe) {
    sound->fight_until = world->tick + CALM_TICKS;
    if (role_def(world, foe)->boss) sound->boss_until = sound->fight_until;
}

// With no leader, any fight in earshot counts.
static void note_blow(WorldSound *sound, const World *world, const Event *hit) {
    if (hit->why) return;
    if (world->leader == NOBODY || hit->other == world->leader) note_foe(sound, world, hit->who);
    if (world->leader == NOBODY || hit->who == world->leader) note_foe(sound, world, hit->other);
}

static void watch_threats(WorldSound *sound, const World *world) {
    for (int32_t i = 0; i < world->active.count; i++) {
        RoleId role = world->active.items[i], target = world->pulses[role].target;
        bool threatens =
            target == world->leader || (target != NOBODY && role_def(world, role)->boss);
        if (threatens && role_opposes_leader(world, role) &&
            vec_within(role_at(world, role), role_at(world, world->leader), THREAT_RANGE))
            note_foe(sound, world, role);
    }
}

// Twice in each cycle of the gait that shows.
static void hear_footsteps(const Listener *listener) {
    RoleId leader = listener->world->leader;
    const Actor *actor = &listener->scene->actors.items[leader];
    const Sheet *sheet = sheet_of(listener, leader);
    Pose gait = actors_gait(actor, listener->world, leader);
    float step = (gait == POSE_WALK ? sheet->walk_stride : sheet->stride) / 2;
    if (gait != POSE_IDLE && listener->world->motions[leader].rush == 0 &&
        fmodf(actor->walked, step) < vec_distance(actor->before, actor->after))
        speaker_cue(listener->speaker, "step", NULL, (Hearing){0});
}

static void hear_story(WorldSound *sound, Speaker *speaker, const World *world) {
    if (world->outcome == OUTCOME_OPEN || sound->has_ended) return;
    sound->has_ended = true;
    sound->hushed_until = audio_seconds(speaker->audio) + ENDING_SECONDS;
    speaker_cue(speaker, world->outcome == OUTCOME_WON ? "victory" : "defeat", NULL,
                (Hearing){.delay_seconds = FALL_DELAY});
}

void world_sound_observe(WorldSound *sound, Speaker *speaker, const Scene *scene) {
    if (!speaker->audio) return;
    const World *world = scene->world;
    Listener listener = {speaker, scene, world};
    for (int32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_GOAL) { // its `who` may be nobody
            if (world->outcome == OUTCOME_OPEN) speaker_cue(speaker, "goal", NULL, (Hearing){0});
            continue;
        }
        Hearing hearing = hearing_at(scene, place_of(world, event), concerns_leader(world, event));
        if (hearing.faintness >= 1) continue;
        hear_event(&listener, event, hearing);
        if (event->kind == EVENT_HIT) note_blow(sound, world, event);
    }
    if (world->leader != NOBODY) {
        watch_threats(sound, world);
        hear_footsteps(&listener);
    }
    hear_story(sound, speaker, world);
    speaker_flush(speaker);
}

void world_sound_frame(WorldSound *sound, Speaker *speaker, const Scene *scene) {
    if (!speaker->audio) return;
    const TileMap *map = &scene->content->map;
    int32_t tick = scene->world->tick;
    if (scene->insight != sound->had_insight)
        speaker_cue(speaker, "insight", scene->insight ? "on" : "off", (Hearing){0});
    sound->had_insight = scene->insight;

    if (audio_seconds(speaker->audio) < sound->hushed_until)
        speaker_loop(speaker, AUDIO_MUSIC, (Loop){0}, FALL_DELAY);
    else if (tick < sound->fight_until && !sound->has_ended)
        speaker_loop(speaker, AUDIO_MUSIC,
                     (Loop){.id = tick < sound->boss_until ? "music_boss" : "music_combat"},
                     INTO_FIGHT_SECONDS);
    else
        speaker_loop(speaker, AUDIO_MUSIC, (Loop){"music_map", map->music}, INTO_CALM_SECONDS);
    speaker_loop(speaker, AUDIO_AMBIENCE, (Loop){"ambience_map", map->ambience},
                 INTO_FIGHT_SECONDS);
}
