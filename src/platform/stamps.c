#include "platform/stamps.h"

#include <stdlib.h>
#include <xxhash.h>

enum { LEAST_SLOTS = 256, OVERHEAD_BYTES = 400 };

typedef struct Stamp {
    uint64_t key; // 0 in a free slot
    Texture texture;
    int64_t last_used;
} Stamp;

static int64_t bytes_of(Texture texture) {
    return (int64_t)texture.width * texture.height * 4 + OVERHEAD_BYTES;
}

static Stamp *slot_for(const Stamps *stamps, uint64_t key) {
    uint64_t mask = (uint64_t)stamps->slot_count - 1, at = key & mask;
    while (stamps->slots[at].key && stamps->slots[at].key != key)
        at = (at + 1) & mask;
    return &stamps->slots[at];
}

static void rehash(Stamps *stamps, int32_t slot_count) {
    Stamp *old = stamps->slots;
    int32_t old_count = stamps->slot_count;
    stamps->slots = NEW(Stamp, slot_count);
    stamps->slot_count = slot_count;
    for (int32_t i = 0; i < old_count; i++)
        if (old[i].key) *slot_for(stamps, old[i].key) = old[i];
    free(old);
}

static void forget(Stamps *stamps, Stamp *stamp) {
    stamps->bytes -= bytes_of(stamp->texture);
    stamps->count--;
    texture_free(&stamp->texture);
    stamp->key = 0;
}

void stamps_clear(Stamps *stamps) {
    for (int32_t i = 0; i < stamps->slot_count; i++)
        if (stamps->slots[i].key) forget(stamps, &stamps->slots[i]);
    free(stamps->slots);
    stamps->slots = NULL;
    stamps->slot_count = 0;
}

static int compare_ages(const void *left, const void *right) {
    const Stamp *a = left, *b = right;
    return (a->last_used > b->last_used) - (a->last_used < b->last_used);
}

// What the last frame drew stays, even past the limit: it would only be made again.
void stamps_begin_frame(Stamps *stamps) {
    int64_t last = stamps->frame++, wanted = stamps->most_bytes - stamps->most_bytes / 8;
    if (stamps->bytes <= stamps->most_bytes) return;
    qsort(stamps->slots, (size_t)stamps->slot_count, sizeof(Stamp), compare_ages);
    for (int32_t i = 0; i < stamps->slot_count && stamps->bytes > wanted; i++)
        if (stamps->slots[i].key && stamps->slots[i].last_used < last)
            forget(stamps, &stamps->slots[i]);
    rehash(stamps, stamps->slot_count);
}

uint64_t stamps_key(const void *traits, size_t size) {
    return XXH3_64bits(traits, size) | 1ull << 63;
}

bool stamps_find(Stamps *stamps, uint64_t key, Texture *texture) {
    Stamp *stamp = stamps->slot_count > 0 ? slot_for(stamps, key) : NULL;
    if (!stamp || !stamp->key) return false;
    stamp->last_used = stamps->frame;
    *texture = stamp->texture;
    return true;
}

Texture stamps_add(Stamps *stamps, uint64_t key, Image *image) {
    Texture texture = texture_new_unless_clear(stamps->display, image);
    image_free(image);
    if (2 * stamps->count >= stamps->slot_count)
        rehash(stamps, max_i(2 * stamps->slot_count, LEAST_SLOTS));
    *slot_for(stamps, key) = (Stamp){key, texture, stamps->frame};
    stamps->count++;
    stamps->bytes += bytes_of(texture);
    return texture;
}
