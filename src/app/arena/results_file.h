// Results as JSON: writing them, and merging the parts of a sweep.
#pragma once

#include "app/arena/results.h"

#include <stdio.h>

void results_file_print(FILE *out, const Results *results);

// False, with a fault, unless the files are of one contest and cover one run of seeds once each.
bool results_file_merge(Results *results, PathList paths, Arena *arena, Faults *faults);
