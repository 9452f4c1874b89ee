#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK_BYTES = 64 * 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    size_t used, capacity;
    _Alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void *or_exit(void *memory) {
    if (memory) return memory;
    fputs("wulin: error: out of memory\n", stderr);
    exit(1);
}

void *memory_new(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size));
}

void *memory_grow(void *items, int32_t *capacity, int32_t needed, size_t size) {
    *capacity = needed < INT32_MAX / 2 - 8 ? needed + needed / 2 + 1 : needed;
    return or_exit(realloc(items, (size_t)*capacity * size));
}

void *arena_new(Arena *arena, size_t count, size_t size) {
    size_t align = _Alignof(max_align_t);
    size_t bytes = (count * size + align - 1) / align * align;
    ArenaBlock *block = arena->block;
    if (!block || block->capacity - block->used < bytes) {
        size_t capacity = bytes > ARENA_BLOCK_BYTES ? bytes : ARENA_BLOCK_BYTES;
        block = memory_new(1, sizeof *block + capacity);
        block->capacity = capacity;
        block->previous = arena->block;
        arena->block = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char brief[256]; // most fit, and are then formatted only once
    size_t size = (size_t)vsnprintf(brief, sizeof brief, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_new(arena, size, 1);
    if (size <= sizeof brief) return memcpy(text, brief, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_keep(Arena *arena, void *items, size_t count, size_t size) {
    void *kept = arena_new(arena, count, size);
    if (items) memcpy(kept, items, count * size);
    free(items);
    return kept;
}

void arena_take(Arena *arena, Arena *other) {
    ArenaBlock **oldest = &other->block;
    while (*oldest)
        oldest = &(*oldest)->previous;
    *oldest = arena->block;
    arena->block = other->block;
    other->block = NULL;
}

void arena_free(Arena *arena) {
    while (arena->block) {
        ArenaBlock *previous = arena->block->previous;
        free(arena->block);
        arena->block = previous;
    }
}
