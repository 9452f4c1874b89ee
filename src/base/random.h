// Small random streams, each derived from a key, so that no draw depends on who drew before.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

// SplitMix64.
static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

// An independent stream for each key.
static inline Random random_branch(Random parent, uint64_t key) {
    Random mixed = {random_next(&parent) ^ key};
    return (Random){random_next(&mixed)};
}

// 0 to bound - 1.
static inline int32_t random_below(Random *random, int32_t bound) {
    return (int32_t)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

static inline float random_between(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_next(random) >> 40) / (float)(1 << 24));
}
