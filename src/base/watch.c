#include "base/watch.h"

#include "base/names.h"

#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <xxhash.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static struct Watch {
    bool is_on;
    Arena arena;
    NameIndex paths;
    ARRAY(FileStamp) stamps;
    int32_t next;
} watch;

FileStamp watch_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    int64_t parts[] = {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size,
                       (int64_t)status.st_ino};
    return XXH3_64bits(parts, sizeof parts) | 1;
}

void watch_begin(void) {
    watch.is_on = true;
}

void watch_end(void) {
    arena_free(&watch.arena);
    names_free(&watch.paths);
    free(watch.stamps.items);
    watch = (struct Watch){0};
}

void watch_note(const char *path) {
    if (!watch.is_on || names_find(&watch.paths, path) >= 0) return;
    names_add(&watch.paths, arena_format(&watch.arena, "%s", path));
    ARRAY_PUSH(&watch.stamps, watch_stamp(path));
}

void watch_accept(const char *path) {
    int32_t number = names_find(&watch.paths, path);
    if (number >= 0) watch.stamps.items[number] = watch_stamp(path);
}

bool watch_finds_change(double share) {
    bool changed = false;
    for (int32_t left = (int32_t)ceil(fmin(share, 1) * watch.stamps.count); left > 0; left--) {
        watch.next = (watch.next + 1) % watch.stamps.count;
        FileStamp stamp = watch_stamp(watch.paths.names.items[watch.next]);
        changed |= stamp != watch.stamps.items[watch.next];
        watch.stamps.items[watch.next] = stamp;
    }
    return changed;
}
