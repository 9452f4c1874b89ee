#include "platform/audio.h"

#include "base/files.h"
#include "base/names.h"
#include "platform/audio_mixer.h"
#include "platform/sdl.h"

#include <SDL_mixer.h>

#define DECODING_REST 0.02 // seconds

enum {
    DEVICE_FRAMES = 1024, // 23 ms
    FRAME_BYTES = 2 * sizeof(int16_t),
    MOST_DECODED_BYTES = 28 * 1024 * 1024,
};

typedef struct {
    Mix_Chunk *chunk; // as an effect
    bool failed;
} SoundFile;

struct Audio {
    Faults *faults;
    Arena arena;
    NameIndex paths;
    ARRAY(SoundFile) files; // by the number of the path
    int64_t decoded_bytes;
    double may_decode_at;
    int32_t track_files[MIXER_TRACKS];

    SDL_mutex *lock; // over the mixer, which the device's thread runs
    Mixer mixer;
};

void audio_record(Audio *audio, int16_t *frames, int32_t count) {
    // A block at a time, so that the game never waits long for the lock.
    for (int32_t done = 0; done < count; done += MIXER_BLOCK) {
        SDL_LockMutex(audio->lock);
        mixer_render(&audio->mixer, frames + 2 * done, min_i(count - done, MIXER_BLOCK));
        SDL_UnlockMutex(audio->lock);
    }
}

static void SDLCALL feed_device(void *audio, Uint8 *bytes, int size) {
    audio_record(audio, (int16_t *)(void *)bytes, size / FRAME_BYTES);
}

static Audio *open_driver(Faults *faults) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return NULL;
    if (Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_S16SYS, 2, DEVICE_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    Audio *audio = NEW(Audio, 1);
    audio->faults = faults;
    audio->lock = sdl_made(SDL_CreateMutex());
    return audio;
}

Audio *audio_open(Faults *faults) {
    Audio *audio = open_driver(faults);
    if (audio) Mix_HookMusic(feed_device, audio);
    return audio;
}

// SDL_mixer decodes only while some device is open.
Audio *audio_open_tape(Faults *faults) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    return sdl_made(open_driver(faults));
}

void audio_close(Audio *audio) {
    if (!audio) return;
    Mix_HookMusic(NULL, NULL);
    for (int32_t i = 0; i < audio->files.count; i++)
        Mix_FreeChunk(audio->files.items[i].chunk);
    for (int32_t i = 0; i < MIXER_TRACKS; i++)
        audio_stream_close(audio->mixer.tracks[i].stream);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DestroyMutex(audio->lock);
    names_free(&audio->paths);
    free(audio->files.items);
    arena_free(&audio->arena);
    free(audio);
}

double audio_seconds(Audio *audio) {
    SDL_LockMutex(audio->lock);
    int64_t blocks = audio->mixer.blocks;
    SDL_UnlockMutex(audio->lock);
    return (double)blocks * MIXER_BLOCK / AUDIO_RATE;
}

// Along a curve, because loudness is heard in ratios.
void audio_set_volumes(Audio *audio, float music, float effects) {
    SDL_LockMutex(audio->lock);
    audio->mixer.wanted_volumes[AUDIO_MUSIC] = music * sqrtf(music);
    audio->mixer.wanted_volumes[AUDIO_AMBIENCE] = effects * sqrtf(effects);
    SDL_UnlockMutex(audio->lock);
}

static int32_t file_number(Audio *audio, const char *path) {
    int32_t number = names_find(&audio->paths, path);
    if (number >= 0) return number;
    ARRAY_PUSH(&audio->files, (SoundFile){0});
    return names_add(&audio->paths, arena_format(&audio->arena, "%s", path));
}

static void give_up(Audio *audio, int32_t file, Place place, const char *cause) {
    audio->files.items[file].failed = true;
    faults_warn(audio->faults, place, "can't play \"%s\": %s", audio->paths.names.items[file],
                cause);
}

// The stock effects all fit, so only a mod's are ever loaded twice.
static void forget_idle_effects(Audio *audio) {
    for (SoundFile *file = audio->files.items; file < audio->files.items + audio->files.count;
         file++) {
        if (!file->chunk) continue;
        SDL_LockMutex(audio->lock);
        bool plays = mixer_plays(&audio->mixer, (const int16_t *)(void *)file->chunk->abuf);
        SDL_UnlockMutex(audio->lock);
        if (plays) continue;
        audio->decoded_bytes -= file->chunk->alen;
        Mix_FreeChunk(file->chunk);
        file->chunk = NULL;
    }
}

static const Mix_Chunk *load_effect(Audio *audio, const char *path, Place place, bool urgent) {
    int32_t number = file_number(audio, path);
    SoundFile *file = &audio->files.items[number];
    if (file->chunk || file->failed) return file->chunk;
    // Each takes a few milliseconds, and the first blows of a battle ask for dozens at once.
    if (!urgent && audio_seconds(audio) < audio->may_decode_at) return NULL;
    audio->may_decode_at = audio_seconds(audio) + DECODING_REST;
    if (audio->decoded_bytes > MOST_DECODED_BYTES) forget_idle_effects(audio);
    Arena arena = {0};
    FileContents contents = file_read(&arena, path);
    if (contents.size > 0) {
        SDL_RWops *bytes = sdl_made(SDL_RWFromConstMem(contents.bytes, contents.size));
        file->chunk = Mix_LoadWAV_RW(bytes, 0); // asked to close it, it forgets to on a failure
        SDL_RWclose(bytes);
    }
    arena_free(&arena);
    if (file->chunk)
        audio->decoded_bytes += file->chunk->alen;
    else
        give_up(audio, number, place,
                contents.failure ? contents.failure : "it is damaged, or is not Ogg Vorbis or WAV");
    return file->chunk;
}

bool audio_play(Audio *audio, const char *path, Place place, AudioShot shot) {
    SDL_LockMutex(audio->lock);
    bool has_room = mixer_has_room(&audio->mixer, shot);
    SDL_UnlockMutex(audio->lock);
    const Mix_Chunk *chunk = has_room ? load_effect(audio, path, place, shot.urgent) : NULL;
    if (!chunk) return false;
    SDL_LockMutex(audio->lock);
    mixer_start(&audio->mixer, (const int16_t *)(void *)chunk->abuf,
                (int32_t)(chunk->alen / FRAME_BYTES), shot);
    SDL_UnlockMutex(audio->lock);
    return true;
}

// Only this thread changes a track's stream, layer and file, so it reads them with no lock.
static Track *find_track(Audio *audio, AudioLayer layer, int32_t file) {
    for (int32_t i = 0; i < MIXER_TRACKS; i++) {
        Track *track = &audio->mixer.tracks[i];
        if (track->stream && track->layer == layer && audio->track_files[i] == file) return track;
    }
    return NULL;
}

// A free one, or else the one longest silent, or else the quietest of those that fade out.
static int32_t spare_track(const Mixer *mixer) {
    int32_t spare = 0;
    double least = INFINITY;
    for (int32_t i = 0; i < MIXER_TRACKS; i++) {
        const Track *track = &mixer->tracks[i];
        double worth = track->stream ? (double)track->heard_at + track->level : -1;
        if (track->wanted || worth >= least) continue;
        least = worth;
        spare = i;
    }
    return spare;
}

static Track *load_track(Audio *audio, AudioLayer layer, const char *path, Place place) {
    int32_t file = file_number(audio, path);
    if (audio->files.items[file].failed) return NULL;
    Track *track = find_track(audio, layer, file);
    if (track) return track;
    const char *failure;
    AudioStream *stream = audio_stream_open(path, &failure);
    if (!stream) {
        give_up(audio, file, place, failure);
        return NULL;
    }
    SDL_LockMutex(audio->lock);
    int32_t spare = spare_track(&audio->mixer);
    AudioStream *old = audio->mixer.tracks[spare].stream;
    audio->mixer.tracks[spare] = (Track){.stream = stream, .layer = layer};
    SDL_UnlockMutex(audio->lock);
    audio_stream_close(old);
    audio->track_files[spare] = file;
    return &audio->mixer.tracks[spare];
}

void audio_loop(Audio *audio, AudioLayer layer, const char *path, Place place, float volume,
                float fade_seconds) {
    Track *chosen = path ? load_track(audio, layer, path, place) : NULL;
    SDL_LockMutex(audio->lock);
    for (Track *track = audio->mixer.tracks; track < audio->mixer.tracks + MIXER_TRACKS; track++) {
        if (track->layer != layer || track->wanted == (track == chosen)) continue;
        track->wanted = track == chosen;
        track->fade_seconds = fade_seconds;
    }
    if (chosen) chosen->volume = volume;
    bool is_damaged = chosen && audio_stream_is_damaged(chosen->stream);
    SDL_UnlockMutex(audio->lock);
    if (is_damaged) give_up(audio, file_number(audio, path), place, "it is damaged part way in");
}
