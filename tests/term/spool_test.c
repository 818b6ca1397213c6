#include <unistd.h>

#include "support/suite.h"
#include "term/spool.h"

static void say(const char *letter)
{
    ck_assert_int_eq(write(STDOUT_FILENO, letter, 1), 1);
}

/* A signal may abandon a jammed line in the middle of a frame. */
START_TEST(output_that_is_diverted_while_held_stays_diverted)
{
    Buffer held = {0};
    char heard[4] = "";
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);

    bool holding = spool_begin();
    if (holding)
        say("a");
    spool_divert(ends[1]);
    say("b");
    if (holding) {
        spool_end(&held);
        ck_assert_str_eq(held.data, "a");
    }
    say("c");
    ck_assert_int_eq(read(ends[0], heard, sizeof heard - 1), 2);
    ck_assert_str_eq(heard, "bc");
    buffer_free(&held);
}
END_TEST

SUITE("spool", output_that_is_diverted_while_held_stays_diverted)
