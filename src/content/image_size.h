// The size of a picture, without decoding it.
#pragma once

#include "content/json.h"

// From a PNG's header. It is empty for a file of any other kind. False, with a fault, if the file
// can't be read.
bool image_size_read(Loader *loader, FileField file, Rect *bounds);
