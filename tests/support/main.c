#include "support/trial.h"

static struct CMUnitTest tests[200];
static size_t test_count;

void test_enlist(struct CMUnitTest test) {
    tests[test_count++] = test;
}

// An argument picks tests by name, with * for any letters.
int main(int count, char **words) {
    if (count > 1) cmocka_set_test_filter(words[1]);
    return _cmocka_run_group_tests(words[0], tests, test_count, NULL, trial_clean_up) != 0;
}
