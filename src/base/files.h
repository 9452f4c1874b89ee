// Files and folders. Paths are UTF-8, and every result lives in the given arena. For reading,
// a zip is a folder.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

enum { FILE_MOST_BYTES = 64 * 1024 * 1024 };
#define FILE_TOO_LARGE "it is over the limit of 64 MB"

typedef enum { FILE_NONE, FILE_PLAIN, FILE_FOLDER } FileKind;

typedef struct {
    char *bytes; // with a NUL after them; NULL on failure
    int32_t size;
    const char *failure;
} FileContents;

typedef ARRAY(const char *) PathList;

FileContents file_read(Arena *arena, const char *path);
FileContents file_read_start(Arena *arena, const char *path, int32_t least); // it may read more
FileKind file_kind(const char *path);

static inline bool file_exists(const char *path) {
    return file_kind(path) == FILE_PLAIN;
}

// A folder, and no link to one or zip.
bool folder_is_plain(const char *path);

// Each returns why it failed, or NULL.

// Why it can't be listed.
const char *folder_failure(const char *path);

// The file is replaced whole or not at all. Folders that lead to it are made.
const char *file_write(Arena *arena, const char *path, const char *text);

// Renames it to the first of PATH.ENDING, PATH.ENDING2 and so on that is free.
const char *file_set_aside(Arena *arena, const char *path, const char *ending);

// Adds the path of all that it holds, sorted. What is hidden, such as an editor's lock or Finder's
// __MACOSX, is passed over.
void folder_list(Arena *arena, const char *folder, PathList *paths);

// The same for every file with this ending, in any letter case, in it or in plain folders under it.
void file_list(Arena *arena, const char *folder, const char *ending, PathList *paths);

// These two turn backslashes into slashes, and take out "." and "..".
const char *path_join(Arena *arena, const char *folder, const char *relative);
const char *path_beside(Arena *arena, const char *file, const char *relative);

// From the top of the file system, with the links followed in as much of it as exists.
const char *path_real(Arena *arena, const char *path);

// What follows the folder in the path; NULL if it does not begin with that.
const char *path_within(const char *path, const char *folder);

// Its last part, and that without its ending.
const char *path_name(const char *path);
const char *path_stem(Arena *arena, const char *path);

bool path_ends_with(const char *path, const char *ending);
