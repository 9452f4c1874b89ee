#include "app/options.h"
#include "bench.h"

#include <stdio.h>
#include <string.h>

static const char BENCH_USAGE[] =
    "Usage:\n"
    "  wulin-bench melee [FIGHTERS...]  CPU for a fighter's game second, in four kinds of battle\n"
    "                                   (default 200 2000 20000)\n"
    "  wulin-bench frames SCENARIO      the time that a frame takes in a 1280x720 window, over\n"
    "                                   ten game seconds\n";

int main(int count, char **words) {
    const char *command = count > 1 ? words[1] : "";
    int status = strcmp(command, "melee") == 0    ? bench_melee(count - 2, words + 2)
                 : strcmp(command, "frames") == 0 ? bench_frames(count - 2, words + 2)
                                                  : EXIT_BAD_USAGE;
    if (strcmp(command, "--help") == 0) return fputs(BENCH_USAGE, stdout) < 0;
    if (status == EXIT_BAD_USAGE) fputs(BENCH_USAGE, stderr);
    return status;
}
