#include "base/names.h"

#include "base/maths.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <xxhash.h>

enum { LONGEST_HASHED = 256, LONGEST_GUESSED = 48, MOST_OFFERED = 2000 };

static int32_t *slot_for(const NameIndex *index, const char *name) {
    unsigned char folded[LONGEST_HASHED];
    size_t length = 0;
    for (; name[length] && length < sizeof folded; length++)
        folded[length] = (unsigned char)(name[length] | 0x20); // as good as tolower, for a hash
    uint64_t mask = (uint64_t)index->slot_count - 1;
    for (uint64_t at = XXH3_64bits(folded, length);; at++) {
        int32_t *slot = &index->slots[at & mask];
        if (!*slot || strcasecmp(index->names.items[*slot - 1], name) == 0) return slot;
    }
}

int32_t names_find(const NameIndex *index, const char *name) {
    return index->slots ? *slot_for(index, name) - 1 : -1;
}

int32_t names_add(NameIndex *index, const char *name) {
    if (index->names.count * 2 >= index->slot_count) {
        free(index->slots);
        index->slot_count = max_i(16, index->slot_count * 2);
        index->slots = NEW(int32_t, index->slot_count);
        for (int32_t i = 0; i < index->names.count; i++)
            *slot_for(index, index->names.items[i]) = i + 1;
    }
    int32_t *slot = slot_for(index, name);
    if (!*slot) {
        ARRAY_PUSH(&index->names, name);
        *slot = index->names.count;
    }
    return *slot - 1;
}

void names_free(NameIndex *index) {
    free(index->names.items);
    free(index->slots);
    *index = (NameIndex){0};
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Letters added, dropped, changed or swapped with a neighbour.
static int32_t count_edits(const char *a, int32_t a_length, const char *b, int32_t b_length) {
    int32_t edits[LONGEST_GUESSED + 1][LONGEST_GUESSED + 1] = {0};
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            int32_t fewest = i + j;
            if (i > 0 && j > 0)
                fewest = min_i(min_i(edits[i - 1][j], edits[i][j - 1]) + 1,
                               edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                fewest = min_i(fewest, edits[i - 2][j - 2] + 1);
            edits[i][j] = fewest;
        }
    }
    return edits[a_length][b_length];
}

void guess_offer(Guess *guess, const char *name) {
    size_t typed_length = strlen(guess->typed), length = strlen(name);
    if (typed_length > LONGEST_GUESSED || length > LONGEST_GUESSED) return;
    int32_t edits = count_edits(guess->typed, (int32_t)typed_length, name, (int32_t)length);
    bool begins_it = typed_length >= 4 && strncasecmp(guess->typed, name, typed_length) == 0;
    bool close = begins_it || edits <= max_i(1, (int32_t)(length + 1) / 3);
    if (close && (!guess->best || edits < guess->best_edits)) {
        guess->best = name;
        guess->best_edits = edits;
    }
}

const char *guess_hint(const Guess *guess, Arena *arena) {
    return guess->best ? arena_format(arena, "; did you mean \"%s\"?", guess->best) : "";
}

const char *names_hint(const NameIndex *index, const char *typed, Arena *arena) {
    Guess guess = {.typed = typed};
    for (int32_t i = 0; i < min_i(index->names.count, MOST_OFFERED); i++)
        guess_offer(&guess, index->names.items[i]);
    return guess_hint(&guess, arena);
}

int names_compare(const void *left, const void *right) {
    return strcasecmp(*(const char *const *)left, *(const char *const *)right);
}
