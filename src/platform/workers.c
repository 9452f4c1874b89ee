#include "platform/workers.h"

#include "base/memory.h"
#include "platform/sdl.h"

#include <stdatomic.h>

enum { STACK_BYTES = 8 << 20 }; // as the main thread has; some systems give far less

struct Workers {
    SDL_Thread *threads[WORKERS_MOST];
    int32_t thread_count;
    _Atomic int64_t next_index;

    SDL_mutex *lock; // for all below
    SDL_cond *loop_began, *loop_ended;
    int32_t numbered, busy;
    uint64_t loops;
    bool closing;
    int64_t count;
    Job *job;
    void *context;
};

static void take_jobs(Workers *workers, int32_t worker) {
    for (int64_t index; (index = atomic_fetch_add(&workers->next_index, 1)) < workers->count;)
        workers->job(workers->context, index, worker);
}

static int serve(void *context) {
    Workers *workers = context;
    SDL_LockMutex(workers->lock);
    int32_t worker = ++workers->numbered;
    for (uint64_t served = 0;; served++) {
        while (workers->loops == served && !workers->closing)
            SDL_CondWait(workers->loop_began, workers->lock);
        if (workers->closing) break;
        SDL_UnlockMutex(workers->lock);
        take_jobs(workers, worker);
        SDL_LockMutex(workers->lock);
        if (--workers->busy == 0) SDL_CondSignal(workers->loop_ended);
    }
    SDL_UnlockMutex(workers->lock);
    return 0;
}

Workers *workers_open(int32_t count) {
    Workers *workers = NEW(Workers, 1);
    workers->lock = sdl_made(SDL_CreateMutex());
    workers->loop_began = sdl_made(SDL_CreateCond());
    workers->loop_ended = sdl_made(SDL_CreateCond());
    count = min_i(count > 0 ? count : SDL_GetCPUCount(), WORKERS_MOST);
    while (workers_count(workers) < count) {
        SDL_Thread *thread = SDL_CreateThreadWithStackSize(serve, "worker", STACK_BYTES, workers);
        if (!thread) break;
        workers->threads[workers->thread_count++] = thread;
    }
    return workers;
}

void workers_close(Workers *workers) {
    SDL_LockMutex(workers->lock);
    workers->closing = true;
    SDL_CondBroadcast(workers->loop_began);
    SDL_UnlockMutex(workers->lock);
    for (int32_t i = 0; i < workers->thread_count; i++)
        SDL_WaitThread(workers->threads[i], NULL);
    SDL_DestroyCond(workers->loop_began);
    SDL_DestroyCond(workers->loop_ended);
    SDL_DestroyMutex(workers->lock);
    free(workers);
}

int32_t workers_count(const Workers *workers) {
    return workers->thread_count + 1;
}

void workers_for(Workers *workers, int64_t count, Job *job, void *context) {
    SDL_LockMutex(workers->lock);
    workers->count = count;
    workers->job = job;
    workers->context = context;
    workers->busy = workers->thread_count;
    workers->loops++;
    atomic_store(&workers->next_index, 0);
    SDL_CondBroadcast(workers->loop_began);
    SDL_UnlockMutex(workers->lock);

    take_jobs(workers, 0);

    SDL_LockMutex(workers->lock);
    while (workers->busy > 0)
        SDL_CondWait(workers->loop_ended, workers->lock);
    SDL_UnlockMutex(workers->lock);
}
