// Users' names, made safe to show.
#pragma once

#include "base/memory.h"

// A copy with ? for each control character, and for each byte that is not UTF-8.
const char *label_of(Arena *arena, const char *text);

// In the columns of a terminal.
int32_t label_width(const char *label);
