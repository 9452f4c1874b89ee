// Every fight of a contest, over all cores.
#pragma once

#include "app/arena/contest.h"

// Fills in the results that came with the contest. False, with a fault, if an army can't be placed.
// It shows its progress on standard error, if that is a terminal.
bool sweep_run(const Contest *contest, const SweepRequest *request, Results *results, Arena *arena,
               Faults *faults);
