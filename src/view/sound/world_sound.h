// What a world sounds like from where the camera is, and which music suits it.
#pragma once

#include "view/scene.h"
#include "view/sound/speaker.h"

// All zeros, for each new world.
typedef struct {
    int32_t fight_until, boss_until; // ticks
    double hushed_until;             // by the device's clock, while an ending sounds
    bool has_ended, had_insight;
} WorldSound;

// Call it after every tick, once the scene has observed that.
void world_sound_observe(WorldSound *sound, Speaker *speaker, const Scene *scene);

// Call it on every frame that the player is in this world.
void world_sound_frame(WorldSound *sound, Speaker *speaker, const Scene *scene);

// Shared with the duel: a skill effect's `look` if that has a sound, or else its kind.
void world_sound_cue_effect(Speaker *speaker, const EffectDef *effect, Hearing hearing);
