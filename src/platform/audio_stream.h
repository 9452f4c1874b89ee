// For this folder only: an Ogg Vorbis file that loops, decoded as it is read. Two minutes take
// 1 MB this way, and 21 MB decoded.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct AudioStream AudioStream;

// NULL, with the cause in `failure`, if it can't be used.
AudioStream *audio_stream_open(const char *path, const char **failure);
void audio_stream_close(AudioStream *stream);

// In stereo at AUDIO_RATE, whatever the file's own form.
void audio_stream_read(AudioStream *stream, float *frames, int32_t count);

// Whether reading has come upon damage. It is silent from then on.
bool audio_stream_is_damaged(const AudioStream *stream);
