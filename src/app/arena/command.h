// `wulin arena`: fights armies over many seeds, or merges the parts of a sweep, and reports.
#pragma once

#include "app/arena/request.h"
#include "app/mod_list.h"

#include <stdio.h>

// The request has passed request_misuse. `mods` may be NULL.
void arena_command_run(const SweepRequest *request, PathList words, const ModList *mods, FILE *out,
                       Faults *faults);
