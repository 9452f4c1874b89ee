#include "base/files.h"

#include "base/archive.h"
#include "base/watch.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST_FOLDER = 64 };

FileContents file_read_start(Arena *arena, const char *path, int32_t least) {
    Zipped zipped = archive_find(arena, path);
    if (zipped.failure) return (FileContents){.failure = zipped.failure};
    if (zipped.inner) return archive_read(arena, zipped.inner);
    watch_note(path);
    struct stat status;
    if (stat(path, &status) != 0) return (FileContents){.failure = strerror(errno)};
    if (!S_ISREG(status.st_mode)) return (FileContents){.failure = "it is not an ordinary file"};
    if (status.st_size > FILE_MOST_BYTES) return (FileContents){.failure = FILE_TOO_LARGE};
    FILE *file = fopen(path, "rb");
    if (!file) return (FileContents){.failure = strerror(errno)};
    if (status.st_size > least) status.st_size = least;
    char *bytes = ARENA_NEW(arena, char, status.st_size + 1);
    size_t size = fread(bytes, 1, (size_t)status.st_size, file);
    const char *failure = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    return (FileContents){failure ? NULL : bytes, (int32_t)size, failure};
}

FileContents file_read(Arena *arena, const char *path) {
    return file_read_start(arena, path, FILE_MOST_BYTES);
}

FileKind file_kind(const char *path) {
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (found && !path_ends_with(path, ".zip"))
        return S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_PLAIN;
    Arena arena = {0};
    Zipped zipped = archive_find(&arena, path);
    FileKind kind = zipped.failure ? FILE_NONE
                    : zipped.inner ? archive_kind(zipped.inner)
                    : found        ? FILE_FOLDER
                                   : FILE_NONE;
    if (!zipped.inner) watch_note(path); // it may be about to appear
    arena_free(&arena);
    return kind;
}

bool folder_is_plain(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 ? S_ISDIR(status.st_mode) : file_kind(path) == FILE_FOLDER;
}

const char *folder_failure(const char *path) {
    Arena arena = {0};
    Zipped zipped = archive_find(&arena, path);
    arena_free(&arena);
    if (zipped.inner) return zipped.failure;
    watch_note(path);
    DIR *listing = opendir(path);
    if (!listing) return strerror(errno);
    closedir(listing);
    return NULL;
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
    watch_accept(path);
    return failure;
}

const char *file_set_aside(Arena *arena, const char *path, const char *ending) {
    const char *other = arena_format(arena, "%s.%s", path, ending);
    for (int32_t number = 2; file_exists(other); number++)
        other = arena_format(arena, "%s.%s%d", path, ending, number);
    return rename(path, other) == 0 ? NULL : strerror(errno);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void sort_from(PathList *paths, int32_t first) {
    if (paths->count > first)
        qsort(paths->items + first, (size_t)(paths->count - first), sizeof *paths->items,
              compare_paths);
}

static void list_names(Arena *arena, const char *folder, PathList *names) {
    Zipped zipped = archive_find(arena, folder);
    if (zipped.inner) {
        archive_list(arena, zipped.inner, names);
        return;
    }
    watch_note(folder);
    DIR *listing = opendir(folder);
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        ARRAY_PUSH(names, arena_format(arena, "%s", entry->d_name));
    closedir(listing);
}

void folder_list(Arena *arena, const char *folder, PathList *paths) {
    int32_t first = paths->count;
    PathList names = {0};
    list_names(arena, folder, &names);
    for (int32_t i = 0; i < names.count; i++)
        if (names.items[i][0] != '.' && strcmp(names.items[i], "__MACOSX") != 0)
            ARRAY_PUSH(paths, arena_format(arena, "%s/%s", folder, names.items[i]));
    free(names.items);
    sort_from(paths, first);
}

static void list_tree(Arena *arena, const char *folder, const char *ending, PathList *paths,
                      int32_t depth) {
    PathList inside = {0};
    if (depth < DEEPEST_FOLDER) folder_list(arena, folder, &inside);
    for (int32_t i = 0; i < inside.count; i++) {
        if (folder_is_plain(inside.items[i]))
            list_tree(arena, inside.items[i], ending, paths, depth + 1);
        else if (path_ends_with(inside.items[i], ending))
            ARRAY_PUSH(paths, inside.items[i]);
    }
    free(inside.items);
}

void file_list(Arena *arena, const char *folder, const char *ending, PathList *paths) {
    int32_t first = paths->count;
    list_tree(arena, folder, ending, paths, 0);
    sort_from(paths, first);
}

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

// The first `length` letters of `folder`, and then `relative`.
static const char *join(Arena *arena, const char *folder, size_t length, const char *relative) {
    if (is_slash(relative[0]) || (relative[0] && relative[1] == ':')) length = 0;
    size_t rest = strlen(relative);
    char *path = ARENA_NEW(arena, char, length + rest + 3);
    memcpy(path, folder, length);
    if (length > 0) path[length++] = '/';
    memcpy(path + length, relative, rest + 1);
    if (is_slash(path[0])) path[0] = '/';
    char *top = path + (path[0] == '/'), *floor = top,
         *end = top; // `floor` is past any leading ".."
    for (const char *part = top; *part;) {
        size_t size = strcspn(part, "/\\");
        const char *next = part + size + (part[size] != '\0');
        bool goes_up = size == 2 && part[0] == '.' && part[1] == '.';
        if (goes_up && end > floor) {
            while (end > floor && *--end != '/')
                ;
        } else if (size > 1 || (size == 1 && part[0] != '.')) {
            if (end > top) *end++ = '/';
            end = (char *)memmove(end, part, size) + size;
            if (goes_up) floor = end;
        }
        part = next;
    }
    *end = '\0';
    return end == path ? "." : path;
}

const char *path_join(Arena *arena, const char *folder, const char *relative) {
    return join(arena, folder, strlen(folder), relative);
}

const char *path_beside(Arena *arena, const char *file, const char *relative) {
    return join(arena, file, (size_t)(path_name(file) - file), relative);
}

const char *path_real(Arena *arena, const char *path) {
    char *known = arena_format(arena, "%s%s", is_slash(path[0]) ? "/" : "./", path), *real;
    const char *whole = arena_format(arena, "%s", known);
    while (!(real = realpath(known, NULL)) && strlen(known) > 1)
        *strrchr(known, '/') = '\0';
    const char *rest = whole + strlen(known);
    const char *joined = path_join(arena, real ? real : "/", rest + strspn(rest, "/"));
    free(real);
    return joined;
}

const char *path_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0 || (path[length] && path[length] != '/')) return NULL;
    return path + length + (path[length] == '/');
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1]))
        name--;
    return name;
}

const char *path_stem(Arena *arena, const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot ? arena_format(arena, "%.*s", (int)(dot - name), name) : name;
}

bool path_ends_with(const char *path, const char *ending) {
    size_t length = strlen(path), ending_length = strlen(ending);
    return length >= ending_length && strcasecmp(path + length - ending_length, ending) == 0;
}
