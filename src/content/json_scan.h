// cJSON keeps no positions and gives no causes, and takes no comments. One scan makes up for that.
#pragma once

#include "base/faults.h"

enum { JSON_DEEPEST = 64 };

typedef ARRAY(int32_t) OffsetList;

// Blanks comments and trailing commas in `text`, a copy of the source's, and lists where each value
// starts, in order. A list of whole numbers under "data" is blanked too, and so reads as empty.
// False, with a fault, if it is not JSON.
bool json_scan(const Source *source, char *text, int32_t size, OffsetList *offsets, Faults *faults);
