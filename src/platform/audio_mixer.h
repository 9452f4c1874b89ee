// For this folder only. SDL_mixer can't change a pitch or fade one piece into another, and it
// clips what is too loud, so the sum is made here. The caller keeps threads apart.
#pragma once

#include "platform/audio.h"
#include "platform/audio_stream.h"

enum {
    MIXER_BLOCK = 128,                   // frames; gains are worked out once in so many
    MIXER_VOICES = 2 * AUDIO_MOST_SHOTS, // those that lose their place need time to fade
    MIXER_TRACKS = 6,
};

typedef struct {
    const int16_t *frames; // in stereo; NULL if the voice is free
    int32_t count;
    AudioShot shot;
    double at;  // negative while it waits out its delay
    float fade; // from 1, once it has lost its place
    bool ousted;
} Voice;

typedef struct {
    AudioStream *stream; // NULL if the track is free
    AudioLayer layer;
    bool wanted;
    float volume, fade_seconds;
    float level; // 0 to 1, along the fade
    int64_t heard_at;
} Track;

// All zeros is a silent one.
typedef struct {
    Voice voices[MIXER_VOICES];
    Track tracks[MIXER_TRACKS];
    float volumes[AUDIO_LAYERS], wanted_volumes[AUDIO_LAYERS];
    float crowd_ducked; // the share taken off all that is not urgent
    int64_t blocks;

    // The limiter holds a block back, so as to be down before a peak comes.
    float held[2 * MIXER_BLOCK];
    float ducked; // the share that it takes off
    int16_t ready[2 * MIXER_BLOCK];
    int32_t ready_count;
} Mixer;

// Whether mixer_start would take it.
bool mixer_has_room(const Mixer *mixer, AudioShot shot);

// It borrows the frames for as long as mixer_plays says so.
void mixer_start(Mixer *mixer, const int16_t *frames, int32_t count, AudioShot shot);
bool mixer_plays(const Mixer *mixer, const int16_t *frames);

void mixer_render(Mixer *mixer, int16_t *frames, int32_t count);
