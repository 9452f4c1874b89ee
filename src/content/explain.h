// A definition's final values, and where each was set.
#pragma once

#include "content/fields.h"

#include <stdio.h>

// One line for each field.
void explain_definition(FILE *out, const Defs *defs, SchemaId section, const DefHead *def);
