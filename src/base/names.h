// Finding names as people type them: in any letter case, and with a guess when misspelt.
#pragma once

#include "base/memory.h"

// Numbers names from 0 in the order added. It borrows the strings. All zeros is an empty index.
typedef struct {
    ARRAY(const char *) names;
    int32_t *slots; // open addressing; each holds a number plus one
    int32_t slot_count;
} NameIndex;

int32_t names_find(const NameIndex *index, const char *name); // or -1
int32_t names_add(NameIndex *index, const char *name);        // its old number, if it has one
void names_free(NameIndex *index);

// Offer it each name that the user could have meant.
typedef struct {
    const char *typed;
    const char *best; // NULL while nothing is close
    int32_t best_edits;
} Guess;

void guess_offer(Guess *guess, const char *name);
// "; did you mean ...?", or "" with no guess.
const char *guess_hint(const Guess *guess, Arena *arena);
const char *names_hint(const NameIndex *index, const char *typed, Arena *arena);

// For qsort and bsearch over an array of names.
int names_compare(const void *left, const void *right);
