// The summary and the trace, as JSON.
#pragma once

#include "sim/world.h"

#include <stdio.h>

// One line.
void report_summary(FILE *file, const World *world);

// A line for each event of the last tick.
void report_events(FILE *file, const World *world);
