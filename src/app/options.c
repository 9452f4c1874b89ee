#include "app/options.h"

#include "base/names.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char USAGE[] =
    "Wulin, an isometric wuxia action RPG.\n"
    "\n"
    "Usage:\n"
    "  wulin                                        the game, at its title screen\n"
    "  wulin play SCENARIO [--trace FILE]           straight into a scenario\n"
    "  wulin sim SCENARIO --seconds S [--trace FILE]\n"
    "                                               simulate with no window; print a summary\n"
    "  wulin shot SCENARIO --seconds S -o FILE.png  the game's frame at that moment\n"
    "  wulin map FILE -o FILE.png                   a Tiled map's tile and image layers, whole\n"
    "  wulin check [PATH...]                        check the data, with these mods, scenarios or\n"
    "                                               maps on top\n"
    "  wulin show ROLE [SCENARIO]                   its final fields, and where each was set\n"
    "  wulin new-mod NAME                           make a working mod in the mods folder\n"
    "  wulin schema                                 print the JSON Schema of a data file\n"
    "  wulin arena ARMY ARMY...                     win rates of each pair, over many seeds\n"
    "  wulin arena SCENARIO                         the same, with its factions as the armies\n"
    "  wulin arena --grid ARMY                      every tactic and action against every other\n"
    "  wulin arena --merge FILE...                  join the JSON parts of a split sweep\n"
    "\n"
    "SCENARIO is a JSON file, a Tiled map, or the id of a scenario, such as cloud_gate.\n"
    "ARMY is ROLE[:COUNT][:TACTIC][:ACTION], or several with + between: "
    "cloud_monk:2+hero:5:Weakest\n"
    "\n"
    "Options:\n"
    "  --mod PATH     a folder or zip to apply after those of the mods folder; repeatable\n"
    "  --no-mods      leave out the mods folder\n"
    "  --seed N       the same seed gives the same game (default 1)\n"
    "  --window WxH   the size of the window or picture (default 1280x720)\n"
    "  --seconds S    game seconds to run\n"
    "  --trace FILE   write each event as a line of JSON\n"
    "  --solution     give the leader the orders of the scenario's solution\n"
    "  --insight      take the picture with Insight on\n"
    "  -o FILE        where to write the picture\n"
    "  --help, --version\n"
    "\n"
    "Options of arena:\n"
    "  --seeds A-B          each is fought from both sides (default 1-100; for --grid, 1-10)\n"
    "  --time-limit S       game seconds until a fight is a draw (default 120)\n"
    "  --format NAME        table, csv or json\n"
    "  --heat-map FILE.svg  also draw every army against every other\n"
    "  --threads N          default: one for each core\n"
    "\n"
    "Exit status: 0 fine, 1 bad data, 2 bad usage.\n";

enum { LEAST_SIDE = 64, MOST_SIDE = 8192 };

#define MOST_SECONDS 1e7
#define FOR(command) (1u << (command))

// What each takes after its name, and how many.
static const struct {
    const char *name, *takes;
    int32_t least, most;
} COMMANDS[COMMAND_HELP] = {
    [COMMAND_TITLE] = {"wulin", "", 0, 0},
    [COMMAND_PLAY] = {"play", "SCENARIO", 1, 1},
    [COMMAND_SIM] = {"sim", "SCENARIO", 1, 1},
    [COMMAND_SHOT] = {"shot", "SCENARIO", 1, 1},
    [COMMAND_MAP] = {"map", "FILE", 1, 1},
    [COMMAND_CHECK] = {"check", "PATH", 0, INT32_MAX},
    [COMMAND_SHOW] = {"show", "ROLE", 1, 2},
    [COMMAND_SCHEMA] = {"schema", "", 0, 0},
    [COMMAND_NEW_MOD] = {"new-mod", "NAME", 1, 1},
    [COMMAND_ARENA] = {"arena", "ARMY", 0, INT32_MAX},
};

__attribute__((format(printf, 1, 2))) static bool misuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("wulin: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\nTry 'wulin --help'.\n", stderr);
    va_end(arguments);
    return false;
}

static bool unknown(const char *what, Guess guess) {
    Arena arena = {0};
    misuse("unknown %s \"%s\"%s", what, guess.typed, guess_hint(&guess, &arena));
    arena_free(&arena);
    return false;
}

static bool take_seed(Options *options, const char *value) {
    char *end;
    errno = 0;
    options->seed = strtoull(value, &end, 10);
    return isdigit((unsigned char)value[0]) && !*end && errno == 0;
}

static bool take_seconds(Options *options, const char *value) {
    char *end;
    options->seconds = strtod(value, &end);
    return end != value && !*end && options->seconds >= 0 && options->seconds <= MOST_SECONDS;
}

static bool take_window(Options *options, const char *value) {
    char *end;
    int64_t width = strtoll(value, &end, 10);
    int64_t height = tolower((unsigned char)*end) == 'x' ? strtoll(end + 1, &end, 10) : 0;
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return !*end && width >= LEAST_SIDE && width <= MOST_SIDE && height >= LEAST_SIDE &&
           height <= MOST_SIDE;
}

static bool take_trace(Options *options, const char *value) {
    options->trace = value;
    return value[0] != '\0';
}

static bool take_mod(Options *options, const char *value) {
    ARRAY_PUSH(&options->mods, value);
    return value[0] != '\0';
}

static bool take_output(Options *options, const char *value) {
    options->output = value;
    return value[0] != '\0';
}

static bool take_seeds(Options *options, const char *value) {
    return request_take_seeds(&options->sweep, value);
}

static bool take_threads(Options *options, const char *value) {
    return request_take_threads(&options->sweep, value);
}

static bool take_time_limit(Options *options, const char *value) {
    return request_take_time_limit(&options->sweep, value);
}

static bool take_format(Options *options, const char *value) {
    return request_take_format(&options->sweep, value);
}

static bool take_heat_map(Options *options, const char *value) {
    return request_take_heat_map(&options->sweep, value);
}

static const struct {
    const char *name, *wants;
    bool (*take)(Options *options, const char *value);
    uint32_t allowed, required; // by command
} FLAGS[] = {
    {"--seed", "a whole number, 0 or more", take_seed, ~FOR(COMMAND_ARENA), 0},
    {"--window", "a size such as 1280x720, from 64 to 8192 a side", take_window, ~0u, 0},
    {"--seconds", "a number of seconds, from 0 to 10000000", take_seconds,
     FOR(COMMAND_SIM) | FOR(COMMAND_SHOT), FOR(COMMAND_SIM) | FOR(COMMAND_SHOT)},
    {"--mod", "a folder or a zip", take_mod, ~0u, 0},
    {"--trace", "a file name", take_trace, ~FOR(COMMAND_ARENA), 0},
    {"-o", "a file name", take_output, FOR(COMMAND_SHOT) | FOR(COMMAND_MAP),
     FOR(COMMAND_SHOT) | FOR(COMMAND_MAP)},
    {"--seeds", "a range such as 1-100, from 1 to 1000000000", take_seeds, FOR(COMMAND_ARENA), 0},
    {"--threads", "a whole number from 1 to 256", take_threads, FOR(COMMAND_ARENA), 0},
    {"--time-limit", "whole seconds, from 1 to 100000", take_time_limit, FOR(COMMAND_ARENA), 0},
    {"--format", "table, csv or json", take_format, FOR(COMMAND_ARENA), 0},
    {"--heat-map", "a file name that ends in .svg", take_heat_map, FOR(COMMAND_ARENA), 0},
};

// Takes `--name value` or `--name=value`, and moves `at` past it.
static bool take_flag(Options *options, char *const *words, int count, int *at, uint32_t *given) {
    const char *word = words[*at], *equals = strchr(word, '=');
    size_t length = equals ? (size_t)(equals - word) : strlen(word);
    Guess guess = {.typed = word};
    for (int32_t i = 0; i < COUNT_OF(FLAGS); i++) {
        guess_offer(&guess, FLAGS[i].name);
        if (strlen(FLAGS[i].name) != length || strncmp(word, FLAGS[i].name, length) != 0) continue;
        if (!equals && *at + 1 == count) return misuse("%s needs %s", word, FLAGS[i].wants);
        const char *value = equals ? equals + 1 : words[++*at];
        *given |= 1u << i;
        return FLAGS[i].take(options, value) ||
               misuse("%s needs %s, not \"%s\"", FLAGS[i].name, FLAGS[i].wants, value);
    }
    guess_offer(&guess, "--grid");
    guess_offer(&guess, "--merge");
    return unknown("option", guess);
}

static bool take_word(Options *options, const char *word) {
    if (options->command != COMMAND_TITLE) {
        if (options->words.count == COMMANDS[options->command].most)
            return misuse("\"%s\" is one argument too many", word);
        ARRAY_PUSH(&options->words, word);
        return true;
    }
    Guess guess = {.typed = word};
    for (Command command = COMMAND_PLAY; command < COMMAND_HELP; command++) {
        guess_offer(&guess, COMMANDS[command].name);
        if (strcmp(word, COMMANDS[command].name) == 0) options->command = command;
    }
    return options->command != COMMAND_TITLE || unknown("command", guess);
}

static bool refuse_flag(Command command, const char *name) {
    Arena arena = {0};
    Guess guess = {.typed = name};
    for (int32_t i = 0; i < COUNT_OF(FLAGS); i++)
        if (FLAGS[i].allowed & FOR(command)) guess_offer(&guess, FLAGS[i].name);
    misuse("%s does not take %s%s", COMMANDS[command].name, name, guess_hint(&guess, &arena));
    arena_free(&arena);
    return false;
}

static bool check_sweep(const Options *options) {
    const SweepRequest *sweep = &options->sweep;
    if (options->command != COMMAND_ARENA)
        return !(sweep->grid || sweep->merge) || misuse("only arena takes --grid and --merge");
    Arena arena = {0};
    const char *wrong = request_misuse(&arena, sweep, options->words);
    bool fine = !wrong || misuse("%s", wrong);
    arena_free(&arena);
    return fine;
}

bool options_parse(Options *options, int count, char *const *words) {
    *options = (Options){.seed = 1, .width = 1280, .height = 720};
    uint32_t given = 0;
    for (int at = 1; at < count; at++) {
        bool help = strcmp(words[at], "--help") == 0 || strcmp(words[at], "-h") == 0;
        if (help || strcmp(words[at], "--version") == 0) {
            options->command = help ? COMMAND_HELP : COMMAND_VERSION;
            return true;
        }
        if (strcmp(words[at], "--solution") == 0)
            options->solution = true;
        else if (strcmp(words[at], "--no-mods") == 0)
            options->no_mods = true;
        else if (strcmp(words[at], "--insight") == 0)
            options->insight = true;
        else if (strcmp(words[at], "--grid") == 0)
            options->sweep.grid = true;
        else if (strcmp(words[at], "--merge") == 0)
            options->sweep.merge = true;
        else if (!(words[at][0] == '-' ? take_flag(options, words, count, &at, &given)
                                       : take_word(options, words[at])))
            return false;
    }
    const char *command = COMMANDS[options->command].name;
    if (options->words.count < COMMANDS[options->command].least)
        return misuse("%s needs a %s", command, COMMANDS[options->command].takes);
    for (int32_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (given >> i & 1 && !(FLAGS[i].allowed & FOR(options->command)))
            return refuse_flag(options->command, FLAGS[i].name);
        if (!(given >> i & 1) && FLAGS[i].required & FOR(options->command))
            return misuse("%s needs %s", command, FLAGS[i].name);
    }
    return check_sweep(options);
}

void options_free(Options *options) {
    free(options->words.items);
    free(options->mods.items);
}
