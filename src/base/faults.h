// Messages about a user's files, as FILE:LINE:COLUMN: error: CAUSE.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

typedef struct {
    const char *path;
    const char *text;            // NULL if the file could not be read
    const struct Origin *origin; // passed on to the files that it names
} Source;

// A spot in a file. With no source it stands for "not given".
typedef struct {
    const Source *source;
    int32_t offset;
} Place;

typedef struct {
    int32_t line, column; // from 1
    const char *line_start;
} Spot;

Spot place_spot(Place place);

// All zeros is an empty list. A message that it already holds is counted, but not written again.
typedef struct {
    ARRAY(char) text; // the messages so far, a line each and then the line that they point to
    int32_t errors, warnings, shown;
} Faults;

// Returns false, so that a reader can fail in one statement.
bool faults_error(Faults *faults, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void faults_warn(Faults *faults, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Whether further messages are only counted, so that guessing at a word would be wasted.
bool faults_are_full(const Faults *faults);

// Moves all of `more` into the list.
void faults_take(Faults *faults, Faults *more);

const char *faults_text(const Faults *faults);
void faults_free(Faults *faults);
