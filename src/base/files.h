// Files and folders. Paths are UTF-8, and every result lives in the given arena.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

enum { FILE_MOST_BYTES = 64 * 1024 * 1024 };

typedef struct {
    char *bytes; // with a NUL after them; NULL on failure
    int32_t size;
    const char *failure;
} FileContents;

typedef ARRAY(const char *) PathList;

FileContents file_read(Arena *arena, const char *path);
bool file_exists(const char *path);

// Each returns why it failed, or NULL.

// The file is replaced whole or not at all. Folders that lead to it are made.
const char *file_write(Arena *arena, const char *path, const char *text);

// Renames it to the first of PATH.ENDING, PATH.ENDING2 and so on that is free.
const char *file_set_aside(Arena *arena, const char *path, const char *ending);

// Adds every file under the folder whose name has this ending, in any letter case, sorted by path.
// Hidden files, such as editors' locks, are passed over.
void file_list(Arena *arena, const char *folder, const char *ending, PathList *paths);

// The path of `relative`, as seen from the folder that holds `file`.
const char *path_beside(Arena *arena, const char *file, const char *relative);
bool path_ends_with(const char *path, const char *ending);
