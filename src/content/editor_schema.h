// The JSON Schema (draft 7) of a data file, from the field tables.
#pragma once

#include "content/fields.h"

// The ids of `defs` are offered for completion, and any other is allowed.
const char *editor_schema_text(Arena *arena, const Defs *defs);
