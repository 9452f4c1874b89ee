// Zips, read as folders: "mods/a.zip/roles.json" is a file in one. For files.c alone.
#pragma once

#include "base/files.h"

typedef struct {
    const char *inner;   // what the other functions take; NULL if the path leads into no zip
    const char *failure; // why that zip can't be read
} Zipped;

Zipped archive_find(Arena *arena, const char *path);

FileKind archive_kind(const char *inner);
FileContents archive_read(Arena *arena, const char *inner);

// Adds the names of what a folder holds.
void archive_list(Arena *arena, const char *inner, PathList *names);
