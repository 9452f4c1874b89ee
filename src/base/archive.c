#include "base/archive.h"

#include "base/watch.h"

#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

// Each zip is mounted at its number here, and again whenever it has changed.
typedef struct {
    const char *path;
    FileStamp stamp;
    const char *failure;
} Mount;

static ARRAY(Mount) mounts;
static Arena mount_paths;

static void close_all(void) {
    PHYSFS_deinit();
    free(mounts.items);
    arena_free(&mount_paths);
}

static const char *last_failure(void) {
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    if (code == PHYSFS_ERR_UNSUPPORTED || code == PHYSFS_ERR_CORRUPT)
        return "the zip is damaged, or packed in a way that the game can't read";
    return code == PHYSFS_ERR_OK ? "the zip is cut short" : PHYSFS_getErrorByCode(code);
}

static int32_t mount(Arena *arena, const char *path) {
    if (!PHYSFS_isInit() && PHYSFS_init(NULL)) atexit(close_all);
    int32_t number = 0;
    while (number < mounts.count && strcmp(mounts.items[number].path, path) != 0)
        number++;
    if (number == mounts.count)
        ARRAY_PUSH(&mounts, (Mount){.path = arena_format(&mount_paths, "%s", path)});
    Mount *known = &mounts.items[number];
    watch_note(path);
    FileStamp stamp = watch_stamp(path);
    if (stamp == known->stamp) return number;
    PHYSFS_unmount(path);
    known->stamp = stamp;
    known->failure =
        PHYSFS_mount(path, arena_format(arena, "%d", number), 1) ? NULL : last_failure();
    return number;
}

Zipped archive_find(Arena *arena, const char *path) {
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        if (strncasecmp(dot, ".zip", 4) != 0 || (dot[4] && dot[4] != '/')) continue;
        const char *zip = arena_format(arena, "%.*s", (int)(dot + 4 - path), path);
        struct stat status;
        if (stat(zip, &status) != 0 || !S_ISREG(status.st_mode)) continue;
        int32_t number = mount(arena, zip);
        return (Zipped){arena_format(arena, "%d%s", number, dot + 4), mounts.items[number].failure};
    }
    return (Zipped){0};
}

FileKind archive_kind(const char *inner) {
    PHYSFS_Stat status;
    if (!PHYSFS_stat(inner, &status) || status.filetype == PHYSFS_FILETYPE_SYMLINK)
        return FILE_NONE;
    return status.filetype == PHYSFS_FILETYPE_DIRECTORY ? FILE_FOLDER : FILE_PLAIN;
}

FileContents archive_read(Arena *arena, const char *inner) {
    PHYSFS_File *file = PHYSFS_openRead(inner);
    if (!file) return (FileContents){.failure = last_failure()};
    FileContents contents = {.failure = FILE_TOO_LARGE};
    PHYSFS_sint64 size = PHYSFS_fileLength(file);
    if (size >= 0 && size <= FILE_MOST_BYTES) {
        char *bytes = ARENA_NEW(arena, char, size + 1);
        contents = PHYSFS_readBytes(file, bytes, (PHYSFS_uint64)size) == size
                       ? (FileContents){bytes, (int32_t)size, NULL}
                       : (FileContents){.failure = last_failure()};
    }
    PHYSFS_close(file);
    return contents;
}

typedef struct {
    Arena *arena;
    PathList *names;
} Listing;

static PHYSFS_EnumerateCallbackResult add_name(void *context, const char *folder,
                                               const char *name) {
    (void)folder;
    const Listing *listing = context;
    ARRAY_PUSH(listing->names, arena_format(listing->arena, "%s", name));
    return PHYSFS_ENUM_OK;
}

void archive_list(Arena *arena, const char *inner, PathList *names) {
    PHYSFS_enumerate(inner, add_name, &(Listing){arena, names});
}
