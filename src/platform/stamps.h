// Textures that are made when first drawn, ready coloured so that drawing is a plain copy, and
// forgotten when room is short.
#pragma once

#include "platform/draw.h"

// All zeros, with `display` and `most_bytes` set, is a start.
typedef struct {
    Display *display;
    int64_t most_bytes, bytes;
    int64_t frame;
    struct Stamp *slots;
    int32_t slot_count, count;
} Stamps;

// Forgets them all. It can be used again.
void stamps_clear(Stamps *stamps);

// Forgets the least recently used, if there are too many. Until the next call, every texture lasts.
void stamps_begin_frame(Stamps *stamps);

// A key for all that a picture depends on. Traits must have no padding.
uint64_t stamps_key(const void *traits, size_t size);

bool stamps_find(Stamps *stamps, uint64_t key, Texture *texture);

// It frees the image. One that is all clear gives no texture, which draws as nothing.
Texture stamps_add(Stamps *stamps, uint64_t key, Image *image);
