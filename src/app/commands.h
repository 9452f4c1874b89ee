// What each command does.
#pragma once

#include "app/options.h"

// Returns the exit status.
int commands_run(const Options *options);
