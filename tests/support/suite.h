/* A test file ends by listing its tests: SUITE("name", first_test, second_test). */
#ifndef WOLFWOOD_TESTS_SUITE_H
#define WOLFWOOD_TESTS_SUITE_H

#include <check.h>

#include "base/words.h"

Suite *test_suite(void);

/* A suite of the tests before the NULL, with a time limit that only a hang will reach. */
Suite *suite_of(const char *name, const TTest *const *tests);

#define SUITE(name, ...)                                  \
    Suite *test_suite(void)                               \
    {                                                     \
        const TTest *const tests[] = {__VA_ARGS__, NULL}; \
        return suite_of(name, tests);                     \
    }

#endif
