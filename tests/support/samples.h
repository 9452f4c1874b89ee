// Files for the readers of maps and sheets: made here, or else saved by the real tools.
#pragma once

#include "trial.h"

#include "content/json.h"

// Its pixel at (x, y) is sample_pixel(x, y).
const char *sample_image(const char *name, int32_t width, int32_t height);

static inline uint32_t sample_pixel(int32_t x, int32_t y) {
    return 0xFF000080u | (uint32_t)x << 16 | (uint32_t)y << 8;
}

// A path in the folder that WULIN_TESTDATA names. Without that folder, the test is skipped.
const char *sample_from_outside(const char *path);

// Writes the file, with ' for ", and has `read` read it. An @ marks where the first fault must be.
typedef void SampleReader(const char *path, Faults *faults);
void sample_expect_fault(SampleReader *read, const char *name, const char *marked,
                         const char *cause);
