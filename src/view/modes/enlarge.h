// Enlarges a sprite so that its lines stay crisp.
#pragma once

#include "platform/image.h"

// It frees the image. A zoom of 1 or less only scales it.
Image enlarge(Image *image, float zoom);
