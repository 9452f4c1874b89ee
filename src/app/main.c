#include "app/commands.h"

int main(int count, char **words) {
    Options options;
    return options_parse(&options, count, words) ? commands_run(&options) : EXIT_BAD_USAGE;
}
