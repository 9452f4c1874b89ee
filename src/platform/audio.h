// The sound device: effects that play once, and loops that fade into one another. Files are loaded
// on first use. One that can't be used gets one warning, at `place`, and is then silent.
#pragma once

#include "base/faults.h"

enum { AUDIO_RATE = 44100, AUDIO_MOST_SHOTS = 20 };

typedef struct Audio Audio;

typedef enum { AUDIO_MUSIC, AUDIO_AMBIENCE, AUDIO_LAYERS } AudioLayer;

typedef struct {
    float volume; // 0 to 1
    float pan;    // -1 at the left to 1 at the right
    float semitones;
    float delay_seconds;
    bool urgent;   // it takes the place of any other, and yields only to another that is urgent
    int32_t group; // no more than `most` of one group sound at once
    int32_t most;
} AudioShot;

// Both borrow `faults`. NULL if there is no sound device.
Audio *audio_open(Faults *faults);
Audio *audio_open_tape(Faults *faults); // it has no device, and moves on only by audio_record
void audio_close(Audio *audio);

// The next frames of a tape, left and then right.
void audio_record(Audio *audio, int16_t *frames, int32_t count);

// How much has been mixed.
double audio_seconds(Audio *audio);

// Each is 0 to 1. Ambience goes with the effects.
void audio_set_volumes(Audio *audio, float music, float effects);

// False if there was no room for it or no time to load it, or its file can't be used.
bool audio_play(Audio *audio, const char *path, Place place, AudioShot shot);

// Fades the layer over to this Ogg Vorbis file, or to silence for NULL. A loop that played lately
// goes on from where it stopped. Call it on every frame, with the place of the file's name.
void audio_loop(Audio *audio, AudioLayer layer, const char *path, Place place, float volume,
                float fade_seconds);
