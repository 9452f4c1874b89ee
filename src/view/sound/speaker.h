// Plays the data's `sounds` by their ids. With no device, every call does nothing.
#pragma once

#include "base/names.h"
#include "base/random.h"
#include "platform/audio.h"
#include "sim/defs.h"

// How one use of an effect is heard. All zeros is the player's own, in the middle, at once.
typedef struct {
    float pan;
    float faintness; // the share of its volume that distance takes
    float semitones;
    float delay_seconds;
    bool is_others; // it gives way to the player's own
} Hearing;

// All zeros is a silent one.
typedef struct {
    Audio *audio; // its own
    const Defs *defs;
    NameIndex ids;
    struct Cue *cues; // by sound
    Random random;
} Speaker;

void speaker_close(Speaker *speaker);

// It borrows the definitions, until the next call.
void speaker_learn(Speaker *speaker, const Defs *defs);

// Asks for the effect "KIND_WORD", or just "KIND" if `word` is NULL. False if the data has none.
bool speaker_cue(Speaker *speaker, const char *kind, const char *word, Hearing hearing);

// Starts what was asked for since the last call: of each effect, only the use that matters most.
void speaker_flush(Speaker *speaker);

// What a layer plays: a file, or else the sound with this id, or else nothing.
typedef struct {
    const char *id;
    FileField file;
} Loop;

void speaker_loop(Speaker *speaker, AudioLayer layer, Loop loop, float fade_seconds);
