#include "platform/audio_stream.h"

#include "base/files.h"
#include "platform/audio.h"
#include "platform/sdl.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

struct AudioStream {
    Arena arena; // holds the whole file, so that the device never waits for a disk
    SDL_RWops *bytes;
    OggVorbis_File vorbis;
    SDL_AudioStream *converter;
    bool is_damaged;
};

static size_t read_bytes(void *into, size_t size, size_t count, void *bytes) {
    return SDL_RWread(bytes, into, size, count);
}

static int seek_bytes(void *bytes, ogg_int64_t offset, int from) {
    return SDL_RWseek(bytes, offset, from) < 0 ? -1 : 0;
}

static long tell_bytes(void *bytes) {
    return (long)SDL_RWtell(bytes);
}

// Returns why not, or NULL.
static const char *start(AudioStream *stream, const char *path) {
    FileContents file = file_read(&stream->arena, path);
    if (!file.bytes) return file.failure;
    if (file.size == 0) return "it is empty";
    stream->bytes = sdl_made(SDL_RWFromConstMem(file.bytes, file.size));
    ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    if (ov_open_callbacks(stream->bytes, &stream->vorbis, NULL, 0, callbacks) != 0)
        return "it is not Ogg Vorbis";
    if (ov_streams(&stream->vorbis) != 1) return "it is several recordings, chained together";
    const vorbis_info *form = ov_info(&stream->vorbis, 0);
    if (form->channels > 2) return "it has more than two channels";
    if (form->rate < 8000 || form->rate > 192000) return "its sample rate is not 8 to 192 kHz";
    // Each lap takes a seek, so a very short one would hold the device up.
    if (ov_time_total(&stream->vorbis, 0) < 0.1) return "it is shorter than a tenth of a second";
    stream->converter = sdl_made(SDL_NewAudioStream(AUDIO_S16SYS, (Uint8)form->channels,
                                                    (int)form->rate, AUDIO_F32SYS, 2, AUDIO_RATE));
    return NULL;
}

AudioStream *audio_stream_open(const char *path, const char **failure) {
    AudioStream *stream = NEW(AudioStream, 1);
    *failure = start(stream, path);
    if (!*failure) return stream;
    audio_stream_close(stream);
    return NULL;
}

void audio_stream_close(AudioStream *stream) {
    if (!stream) return;
    SDL_FreeAudioStream(stream->converter);
    ov_clear(&stream->vorbis);
    if (stream->bytes) SDL_RWclose(stream->bytes);
    arena_free(&stream->arena);
    free(stream);
}

static int decode(AudioStream *stream, char *samples, int size) {
    return (int)ov_read(&stream->vorbis, samples, size, SDL_BYTEORDER == SDL_BIG_ENDIAN, 2, 1,
                        NULL);
}

void audio_stream_read(AudioStream *stream, float *frames, int32_t count) {
    int wanted = count * 2 * (int)sizeof *frames;
    SDL_memset(frames, 0, (size_t)wanted);
    while (!stream->is_damaged && SDL_AudioStreamAvailable(stream->converter) < wanted) {
        int16_t samples[2048];
        int size = decode(stream, (char *)samples, sizeof samples);
        if (size == 0 && ov_pcm_seek(&stream->vorbis, 0) == 0)
            size = decode(stream, (char *)samples, sizeof samples);
        stream->is_damaged = size <= 0 || SDL_AudioStreamPut(stream->converter, samples, size) != 0;
    }
    SDL_AudioStreamGet(stream->converter, frames, wanted);
}

bool audio_stream_is_damaged(const AudioStream *stream) {
    return stream->is_damaged;
}
