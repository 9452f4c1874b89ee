#include "content/image_size.h"

#include "base/files.h"

#include <string.h>

enum { HEADER_BYTES = 24 };

static int32_t side_at(const char *bytes) {
    uint32_t side = 0;
    for (int32_t i = 0; i < 4; i++)
        side = side << 8 | (uint8_t)bytes[i];
    return (int32_t)(side & INT32_MAX);
}

bool image_size_read(Loader *loader, FileField file, Rect *bounds) {
    static const char START[16] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    Arena arena = {0};
    FileContents image = file_read_start(&arena, file.path, HEADER_BYTES);
    *bounds = (Rect){0};
    bool readable = image.bytes != NULL;
    if (!readable)
        faults_error(loader->faults, file.place, "can't read the image \"%s\": %s", file.path,
                     image.failure);
    else if (image.size >= HEADER_BYTES && memcmp(image.bytes, START, sizeof START) == 0)
        *bounds = (Rect){0, 0, side_at(image.bytes + 16), side_at(image.bytes + 20)};
    arena_free(&arena);
    return readable;
}
