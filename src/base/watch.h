// Notices when a file that the program has read, or looked for, changes. files.c tells it of each.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// It changes whenever the file or folder does. 0 if there is none.
typedef uint64_t FileStamp;

// Only between these two is anything remembered.
void watch_begin(void);
void watch_end(void);

FileStamp watch_stamp(const char *path);
void watch_note(const char *path);

// For what the program wrote itself.
void watch_accept(const char *path);

// Looks at the next `share` of the files, round and round. Each change is told once.
bool watch_finds_change(double share);
