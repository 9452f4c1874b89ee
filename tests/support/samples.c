#include "samples.h"

#include "base/files.h"
#include "config.h"
#include "platform/image.h"

#include <stdlib.h>
#include <string.h>

const char *sample_image(const char *name, int32_t width, int32_t height) {
    Faults faults = {0};
    Image image = image_new(width, height);
    for (int32_t i = 0; i < width * height; i++)
        image.pixels[i] = sample_pixel(i % width, i / width);
    const char *path = scratch_write(name, "", 0);
    assert_true(image_save(&image, path, &faults));
    image_free(&image);
    return path;
}

const char *sample_from_outside(const char *path) {
    const char *folder = getenv("WULIN_TESTDATA");
    if (!folder) folder = WULIN_ROOT "/../shared/testdata";
    if (file_kind(folder) != FILE_FOLDER) {
        print_message("There is no folder %s; WULIN_TESTDATA can name another.\n", folder);
        skip();
    }
    return path_join(scratch_arena(), folder, path);
}

void sample_expect_fault(SampleReader *read, const char *name, const char *marked,
                         const char *cause) {
    Arena *arena = scratch_arena();
    int before = (int)strcspn(marked, "@");
    Spot spot = place_spot((Place){&(Source){.text = marked}, before});
    const char *place = arena_format(arena, "%s:%d:%d: error: ", name, spot.line, spot.column);
    Faults faults = {0};
    read(scratch_json(name, arena_format(arena, "%.*s%s", before, marked, marked + before + 1)),
         &faults);
    const char *said = faults_text(&faults);
    const char *first = arena_format(arena, "%.*s", (int)strcspn(said, "\n"), said);
    faults_free(&faults);
    if (!strstr(first, place) || !strstr(first, cause))
        fail_msg("wanted %s%s, not:\n%s", place, cause, first);
}
