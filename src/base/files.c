#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST_FOLDER = 16 }; // ends a circle of links

FileContents file_read(Arena *arena, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (FileContents){.failure = strerror(errno)};
    if (!S_ISREG(status.st_mode)) return (FileContents){.failure = "it is not an ordinary file"};
    if (status.st_size > FILE_MOST_BYTES)
        return (FileContents){.failure = "it is over the limit of 64 MB"};
    FILE *file = fopen(path, "rb");
    if (!file) return (FileContents){.failure = strerror(errno)};
    char *bytes = ARENA_NEW(arena, char, status.st_size + 1);
    size_t size = fread(bytes, 1, (size_t)status.st_size, file);
    const char *failure = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    return (FileContents){failure ? NULL : bytes, (int32_t)size, failure};
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

// Any failure shows when the file is opened.
static void make_folders_for(Arena *arena, const char *path) {
    for (const char *end = strchr(path, '/'); end; end = strchr(end + 1, '/'))
        mkdir(arena_format(arena, "%.*s", (int)(end - path), path), 0777);
}

const char *file_write(Arena *arena, const char *path, const char *text) {
    make_folders_for(arena, path);
    const char *draft = arena_format(arena, "%s.%d.new", path, (int)getpid());
    FILE *file = fopen(draft, "wb");
    if (!file) return strerror(errno);
    // On a full disk the write itself may seem to succeed.
    bool written = fputs(text, file) >= 0 && fflush(file) == 0 && fsync(fileno(file)) == 0;
    const char *failure = written ? NULL : strerror(errno);
    if (fclose(file) != 0 && !failure) failure = strerror(errno);
    if (!failure && rename(draft, path) != 0) failure = strerror(errno);
    if (failure) remove(draft);
    return failure;
}

const char *file_set_aside(Arena *arena, const char *path, const char *ending) {
    const char *other = arena_format(arena, "%s.%s", path, ending);
    for (int32_t number = 2; file_exists(other); number++)
        other = arena_format(arena, "%s.%s%d", path, ending, number);
    return rename(path, other) == 0 ? NULL : strerror(errno);
}

static void list_folder(Arena *arena, const char *folder, const char *ending, PathList *paths,
                        int32_t depth) {
    DIR *listing = depth < DEEPEST_FOLDER ? opendir(folder) : NULL;
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] == '.') continue;
        const char *path = arena_format(arena, "%s/%s", folder, entry->d_name);
        if (!file_exists(path))
            list_folder(arena, path, ending, paths, depth + 1);
        else if (path_ends_with(path, ending))
            ARRAY_PUSH(paths, path);
    }
    closedir(listing);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void file_list(Arena *arena, const char *folder, const char *ending, PathList *paths) {
    int32_t first = paths->count;
    list_folder(arena, folder, ending, paths, 0);
    if (paths->count > first)
        qsort(paths->items + first, (size_t)(paths->count - first), sizeof *paths->items,
              compare_paths);
}

const char *path_beside(Arena *arena, const char *file, const char *relative) {
    if (relative[0] == '/' || (relative[0] && relative[1] == ':')) return relative;
    int folder_length = 0;
    for (int i = 0; file[i]; i++)
        if (file[i] == '/' || file[i] == '\\') folder_length = i + 1;
    return arena_format(arena, "%.*s%s", folder_length, file, relative);
}

bool path_ends_with(const char *path, const char *ending) {
    size_t length = strlen(path), ending_length = strlen(ending);
    return length >= ending_length && strcasecmp(path + length - ending_length, ending) == 0;
}
