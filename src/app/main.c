#include "app/commands.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int count, char **words) {
#ifdef __GLIBC__
    // Each file's tree is freed before the next is read: giving the pages back only slows that.
    mallopt(M_TOP_PAD, 4 << 20);
#endif
    Options options;
    int status = options_parse(&options, count, words) ? commands_run(&options) : EXIT_BAD_USAGE;
    options_free(&options);
    return status;
}
