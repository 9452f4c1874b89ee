#include "app/commands.h"

int main(int count, char **words) {
    Options options;
    int status = options_parse(&options, count, words) ? commands_run(&options) : EXIT_BAD_USAGE;
    options_free(&options);
    return status;
}
