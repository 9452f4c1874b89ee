// What each command does.
#pragma once

#include "app/options.h"
#include "base/faults.h"

// Returns the exit status.
int commands_run(const Options *options);

// Prints the faults and frees them. Returns the exit status.
int commands_finish(Faults *faults);
