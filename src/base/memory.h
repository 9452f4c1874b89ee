// Allocation that cannot fail: with no memory left the program says so and exits.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Zeroed. The caller frees it with free().
void *memory_new(size_t count, size_t size);
#define NEW(Type, count) ((Type *)memory_new((size_t)(count), sizeof(Type)))

// A growing array. All zeros is an empty one; its owner frees `items`.
#define ARRAY(Type)                                                                      \
    struct {                                                                             \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type can't be bracketed */ \
        int32_t count, capacity;                                                         \
    }

void *memory_grow(void *items, int32_t *capacity, int32_t needed, size_t size);

#define ARRAY_RESERVE(array, needed)                                                       \
    ((needed) > (array)->capacity                                                          \
         ? (void)((array)->items = memory_grow((array)->items, &(array)->capacity, needed, \
                                               sizeof *(array)->items))                    \
         : (void)0)
#define ARRAY_PUSH(array, ...) \
    (ARRAY_RESERVE(array, (array)->count + 1), (array)->items[(array)->count++] = (__VA_ARGS__))

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

// Many allocations that end together. All zeros is an empty arena.
typedef struct {
    struct ArenaBlock *block;
} Arena;

void *arena_new(Arena *arena, size_t count, size_t size); // zeroed
#define ARENA_NEW(arena, Type, count) ((Type *)arena_new(arena, (size_t)(count), sizeof(Type)))
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Moves a finished array's items into the arena. It must grow no more.
#define ARRAY_KEEP(arena, array) \
    ((array).items = arena_keep(arena, (array).items, (size_t)(array).count, sizeof *(array).items))
void *arena_keep(Arena *arena, void *items, size_t count, size_t size);

void arena_free(Arena *arena);

// All that `other` holds now lasts as long as `arena`.
void arena_take(Arena *arena, Arena *other);
