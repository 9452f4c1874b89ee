// The command line.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { EXIT_FINE, EXIT_BAD_DATA, EXIT_BAD_USAGE };

typedef enum {
    COMMAND_TITLE,
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_SHOT,
    COMMAND_MAP,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

typedef struct {
    Command command;
    const char *scenario, *trace, *output;
    double seconds;
    uint64_t seed;
    bool solution, insight;
    int32_t width, height;
} Options;

extern const char USAGE[];

// False, with a message on standard error, on bad usage.
bool options_parse(Options *options, int count, char *const *words);
