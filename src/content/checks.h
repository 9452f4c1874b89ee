// What the fields of roles, factions and skills must mean together, and defaults that depend on
// other fields.
#pragma once

#include "content/json.h"
#include "sim/defs.h"

void checks_complete(Loader *loader, Defs *defs);
