// The command line.
#pragma once

#include "app/arena/request.h"
#include "base/files.h"

enum { EXIT_FINE, EXIT_BAD_DATA, EXIT_BAD_USAGE };

typedef enum {
    COMMAND_TITLE,
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_SHOT,
    COMMAND_MAP,
    COMMAND_CHECK,
    COMMAND_SHOW,
    COMMAND_SCHEMA,
    COMMAND_NEW_MOD,
    COMMAND_ARENA,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

typedef struct {
    Command command;
    PathList words; // after the command
    PathList mods;
    const char *trace, *output;
    double seconds;
    uint64_t seed;
    bool solution, insight, no_mods;
    int32_t width, height;
    SweepRequest sweep;
} Options;

extern const char USAGE[];

// False, with a message on standard error, on bad usage. Either way, options_free ends it.
bool options_parse(Options *options, int count, char *const *words);
void options_free(Options *options);
