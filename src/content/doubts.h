// Warnings about data that can be played, but can hardly be what its writer meant.
#pragma once

#include "content/json.h"
#include "sim/defs.h"

void doubts_raise(Loader *loader, const Defs *defs);
