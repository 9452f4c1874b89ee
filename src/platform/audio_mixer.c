#include "platform/audio_mixer.h"

#include "base/maths.h"

#include <string.h>

#define BLOCK_SECONDS ((float)MIXER_BLOCK / AUDIO_RATE)
#define QUARTER_TURN 1.5707963f
#define FULL_SCALE 32767.0f
#define CEILING 0.89f // a decibel down, since a device's own resampling overshoots
#define RELEASE_SECONDS 0.25f
#define OUSTING_SECONDS 0.02f
#define VOLUME_SECONDS 0.15f
#define CROWD_SECONDS 0.08f
#define LOUDEST_CROWD 0.8f // as the volume of one effect
#define OUSTING_LEAD 1.5f  // a newcomer must be this much louder, or a crowd would cut all short

enum { NO_ROOM = -2, NOBODY_LEAVES = -1 };

// An effect dies away, so the older it is, the less it is missed.
static float claim_of(const Voice *voice) {
    float left = 1 - (float)fmax(voice->at, 0) / (float)voice->count;
    return voice->shot.volume * left + (voice->shot.urgent ? 2.0f : 0);
}

// The voice that must leave for this shot.
static int32_t find_room(const Mixer *mixer, AudioShot shot) {
    int32_t all = 0, alike = 0, taken = 0, weakest = NO_ROOM;
    for (const Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        bool sounds = voice->frames && !voice->ousted;
        taken += voice->frames != NULL;
        all += sounds;
        alike += sounds && voice->shot.group == shot.group;
    }
    if (taken == MIXER_VOICES) return NO_ROOM;
    if (all < AUDIO_MOST_SHOTS && alike < shot.most) return NOBODY_LEAVES;
    float least = shot.urgent ? INFINITY : shot.volume / OUSTING_LEAD;
    for (int32_t i = 0; i < MIXER_VOICES; i++) {
        const Voice *voice = &mixer->voices[i];
        bool in_the_way = alike < shot.most || voice->shot.group == shot.group;
        if (voice->frames && !voice->ousted && in_the_way && claim_of(voice) < least) {
            least = claim_of(voice);
            weakest = i;
        }
    }
    return weakest;
}

bool mixer_has_room(const Mixer *mixer, AudioShot shot) {
    return find_room(mixer, shot) != NO_ROOM;
}

void mixer_start(Mixer *mixer, const int16_t *frames, int32_t count, AudioShot shot) {
    int32_t leaver = find_room(mixer, shot);
    if (leaver == NO_ROOM) return;
    if (leaver != NOBODY_LEAVES) mixer->voices[leaver].ousted = true;
    Voice *voice = mixer->voices;
    while (voice->frames)
        voice++;
    *voice = (Voice){frames, count, shot, -shot.delay_seconds * AUDIO_RATE, .fade = 1};
}

bool mixer_plays(const Mixer *mixer, const int16_t *frames) {
    for (int32_t i = 0; i < MIXER_VOICES; i++)
        if (mixer->voices[i].frames == frames) return true;
    return false;
}

// Catmull-Rom, through four samples of one ear. A straight line would dull the treble.
static float sample_between(const int16_t *near, float share) {
    float a = near[-2], b = near[0], c = near[2], d = near[4];
    return b + share / 2 *
                   (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
}

static void add_voice(Voice *voice, float volume, float *block) {
    // The same power on any side, and unchanged in the middle.
    float pan = clamp_f(voice->shot.pan, -1, 1), gain = volume * voice->shot.volume / FULL_SCALE;
    const float gains[2] = {gain * sqrtf(1 - pan), gain * sqrtf(1 + pan)};
    double step = exp2(voice->shot.semitones / 12.0);
    for (int32_t i = 0; i < MIXER_BLOCK; i++) {
        if (voice->ousted) voice->fade -= 1 / (OUSTING_SECONDS * AUDIO_RATE);
        if (voice->fade <= 0 || voice->at >= voice->count - 2) {
            voice->frames = NULL;
            return;
        }
        int32_t whole = (int32_t)voice->at;
        for (int32_t ear = 0; ear < 2 && whole > 0; ear++)
            block[2 * i + ear] +=
                gains[ear] * voice->fade *
                sample_between(voice->frames + 2 * whole + ear, (float)(voice->at - whole));
        voice->at += voice->at < 0 ? 1 : step;
    }
}

// Along a sine, so that two that cross keep an even power.
static void add_track(Track *track, float volume, float *block) {
    float frames[2 * MIXER_BLOCK], step = BLOCK_SECONDS / max_f(track->fade_seconds, BLOCK_SECONDS);
    float from = sinf(track->level * QUARTER_TURN);
    track->level = clamp_f(track->level + (track->wanted ? step : -step), 0, 1);
    float to = sinf(track->level * QUARTER_TURN);
    audio_stream_read(track->stream, frames, MIXER_BLOCK);
    for (int32_t i = 0; i < 2 * MIXER_BLOCK; i++)
        block[i] += frames[i] * volume * track->volume *
                    (from + (to - from) * (float)i / (2 * MIXER_BLOCK));
}

// The share to take off, to keep it under the ceiling.
static float excess_of(const float *block) {
    float peak = CEILING;
    for (int32_t i = 0; i < 2 * MIXER_BLOCK; i++)
        peak = max_f(peak, fabsf(block[i]));
    return 1 - CEILING / peak;
}

static void limit(Mixer *mixer, const float *next) {
    float from = mixer->ducked, released = from * (1 - BLOCK_SECONDS / RELEASE_SECONDS);
    float to =
        max_f(released < 1e-4f ? 0 : released, max_f(excess_of(mixer->held), excess_of(next)));
    for (int32_t i = 0; i < 2 * MIXER_BLOCK; i++) {
        float ducked = from + (to - from) * (float)i / (2 * MIXER_BLOCK);
        mixer->ready[i] = (int16_t)lrintf(mixer->held[i] * (1 - ducked) * FULL_SCALE);
    }
    mixer->ducked = to;
    mixer->ready_count = MIXER_BLOCK;
    memcpy(mixer->held, next, sizeof mixer->held);
}

// A crowd grows no louder past a point, so the music and what is urgent are still heard.
static void duck_crowd(Mixer *mixer) {
    float power = 0;
    for (const Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
        if (voice->frames && !voice->ousted && !voice->shot.urgent)
            power += voice->shot.volume * voice->shot.volume;
    float wanted = 1 - LOUDEST_CROWD / max_f(sqrtf(power), LOUDEST_CROWD);
    mixer->crowd_ducked += (wanted - mixer->crowd_ducked) * BLOCK_SECONDS / CROWD_SECONDS;
}

static void mix_block(Mixer *mixer) {
    float block[2 * MIXER_BLOCK] = {0}, most = BLOCK_SECONDS / VOLUME_SECONDS;
    for (int32_t i = 0; i < AUDIO_LAYERS; i++)
        mixer->volumes[i] += clamp_f(mixer->wanted_volumes[i] - mixer->volumes[i], -most, most);
    for (Track *track = mixer->tracks; track < mixer->tracks + MIXER_TRACKS; track++) {
        if (!track->wanted && track->level == 0) continue;
        add_track(track, mixer->volumes[track->layer], block);
        track->heard_at = mixer->blocks;
    }
    duck_crowd(mixer);
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        float share = voice->shot.urgent ? 1 : 1 - mixer->crowd_ducked;
        if (voice->frames) add_voice(voice, mixer->volumes[AUDIO_AMBIENCE] * share, block);
    }
    limit(mixer, block);
    mixer->blocks++;
}

void mixer_render(Mixer *mixer, int16_t *frames, int32_t count) {
    while (count > 0) {
        if (mixer->ready_count == 0) mix_block(mixer);
        int32_t some = min_i(count, mixer->ready_count);
        memcpy(frames, mixer->ready + 2 * (MIXER_BLOCK - mixer->ready_count),
               2 * (size_t)some * sizeof *frames);
        mixer->ready_count -= some;
        frames += 2 * some;
        count -= some;
    }
}
