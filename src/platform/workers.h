// A parallel for, on threads that are kept between loops.
#pragma once

#include <stdint.h>

enum { WORKERS_MOST = 256 };

typedef struct Workers Workers;

// `worker` is below workers_count, and no two jobs that run at once share it. 0 is the caller.
typedef void Job(void *context, int64_t index, int32_t worker);

// `count` includes the caller, and 0 is one for each core. It makes do with those that will start.
Workers *workers_open(int32_t count);
void workers_close(Workers *workers);

int32_t workers_count(const Workers *workers);

// Runs the job for each index from 0 to count - 1, and returns when all have ended. Indices are
// handed out in order. A job may not start another loop on the same workers.
void workers_for(Workers *workers, int64_t count, Job *job, void *context);
