#include "view/sound/speaker.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Cue {
    bool is_asked_for;
    Hearing hearing;
    double rests_until[2]; // by `is_others`
    int32_t last_file;
} Cue;

void speaker_close(Speaker *speaker) {
    audio_close(speaker->audio);
    names_free(&speaker->ids);
    free(speaker->cues);
    *speaker = (Speaker){0};
}

void speaker_learn(Speaker *speaker, const Defs *defs) {
    if (!speaker->audio) return;
    names_free(&speaker->ids);
    free(speaker->cues);
    speaker->defs = defs;
    speaker->cues = NEW(Cue, defs->sounds.count);
    for (int32_t i = 0; i < defs->sounds.count; i++)
        names_add(&speaker->ids, defs->sounds.items[i].head.id);
}

static float weight_of(Hearing hearing) {
    return (hearing.is_others ? 0.0f : 1.0f) - hearing.faintness;
}

bool speaker_cue(Speaker *speaker, const char *kind, const char *word, Hearing hearing) {
    char id[128];
    snprintf(id, sizeof id, "%s%s%s", kind, word ? "_" : "", word ? word : "");
    int32_t number = names_find(&speaker->ids, id);
    if (number == NONE) return false;
    Cue *cue = &speaker->cues[number];
    if (!cue->is_asked_for || weight_of(hearing) > weight_of(cue->hearing)) cue->hearing = hearing;
    cue->is_asked_for = true;
    return true;
}

static void start(Speaker *speaker, int32_t number) {
    const SoundDef *sound = &speaker->defs->sounds.items[number];
    Cue *cue = &speaker->cues[number];
    Hearing hearing = cue->hearing;
    double now = audio_seconds(speaker->audio);
    if (sound->files.count == 0 || now < cue->rests_until[hearing.is_others]) return;
    // Never the same file twice running.
    int32_t file = (cue->last_file + 1 + random_below(&speaker->random, sound->files.count - 1)) %
                   sound->files.count;
    float stray = random_between(&speaker->random, -sound->pitch_spread, sound->pitch_spread);
    AudioShot shot = {.volume = sound->volume * (1 - hearing.faintness),
                      .pan = hearing.pan,
                      .semitones = hearing.semitones + stray,
                      .delay_seconds = hearing.delay_seconds,
                      .urgent = !hearing.is_others,
                      .group = number,
                      .most = sound->at_once};
    FileField chosen = sound->files.items[file];
    if (audio_play(speaker->audio, chosen.path, chosen.place, shot))
        cue->rests_until[hearing.is_others] = now + (double)sound->rest_ticks / TICKS_A_SECOND;
    cue->last_file = file;
}

void speaker_flush(Speaker *speaker) {
    for (int32_t i = 0; i < speaker->ids.names.count; i++) {
        if (speaker->cues[i].is_asked_for) start(speaker, i);
        speaker->cues[i].is_asked_for = false;
    }
}

void speaker_loop(Speaker *speaker, AudioLayer layer, Loop loop, float fade_seconds) {
    if (!speaker->audio) return;
    int32_t number = loop.id && !loop.file.path ? names_find(&speaker->ids, loop.id) : NONE;
    const SoundDef *sound = number != NONE ? &speaker->defs->sounds.items[number] : NULL;
    if (sound && sound->files.count > 0) loop.file = sound->files.items[0];
    audio_loop(speaker->audio, layer, loop.file.path, loop.file.place, sound ? sound->volume : 1,
               fade_seconds);
}
