// Messages about a user's files, as FILE:LINE:COLUMN: error: CAUSE.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

typedef struct {
    const char *path;
    const char *text; // NULL if the file could not be read
} Source;

// A spot in a file. With no source it stands for "not given".
typedef struct {
    const Source *source;
    int32_t offset;
} Place;

// All zeros is an empty list.
typedef struct {
    ARRAY(char) text; // the messages so far, a line each and then the line that they point to
    int32_t errors, warnings;
} Faults;

// Returns false, so that a reader can fail in one statement.
bool faults_error(Faults *faults, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void faults_warn(Faults *faults, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
const char *faults_text(const Faults *faults);
void faults_free(Faults *faults);
