#include <string.h>

#include "support/suite.h"
#include "term/squeeze.h"

#define CSI "\033["

static void check(const char *text, const char *expected)
{
    Buffer frame = {0}, out = {0};

    buffer_add(&frame, text, strlen(text));
    squeeze_frame(&out, &frame);
    ck_assert_str_eq(out.data, expected);
    buffer_free(&frame);
    buffer_free(&out);
}

START_TEST(one_sequence_says_only_what_changes)
{
    check(CSI "38;5;35m" CSI "48;5;22mww" CSI "38;5;9m" CSI "48;5;22m#" CSI "39;49m\033(B" CSI "m",
          CSI "38;5;35;48;5;22mww" CSI "38;5;9m#" CSI "m");
    check(CSI "38:5:35m" CSI "102mw" CSI "0;10;1m\017" CSI "38:5:35m" CSI "102m@",
          CSI "38:5:35;102mw" CSI "1m@");
    check(CSI "31md" CSI "39m" CSI "m" CSI "5;6H\b" CSI "31md", CSI "31md" CSI "5;6H\bd");
}
END_TEST

START_TEST(what_is_turned_off_is_reset)
{
    check(CSI "1;4m" CSI "31ma" CSI "24mb" CSI "39mc", CSI "1;4;31ma" CSI "0;1;31mb" CSI "0;1mc");
}
END_TEST

START_TEST(spaces_need_only_their_paper)
{
    check(CSI "1;31;44md" CSI "0;32;45m  " CSI "Kw",
          CSI "1;31;44md" CSI "45m  " CSI "K" CSI "0;32;45mw");
    check(CSI "7;31md" CSI "32m ", CSI "7;31md" CSI "32m ");
    check(CSI "44md" CSI "49m\n", CSI "44md" CSI "m\n");
}
END_TEST

START_TEST(other_sequences_stay_whole)
{
    check(CSI "31m \0337" CSI "2P\0338", " " CSI "31m\0337" CSI "2P\0338");
}
END_TEST

START_TEST(a_frame_that_is_not_understood_goes_as_it_is)
{
    static const char *const endings[] = {
        CSI "21m", CSI "38;2;1;2;3m", CSI "?7l", "\033(0", CSI "3", "\033",
    };

    for (int i = 0; i < COUNT_OF(endings); i++) {
        Buffer text = {0};

        buffer_printf(&text, CSI "31m" CSI "42mw%s", endings[i]);
        check(text.data, text.data);
        buffer_free(&text);
    }
}
END_TEST

SUITE("squeeze", one_sequence_says_only_what_changes, what_is_turned_off_is_reset,
      spaces_need_only_their_paper, other_sequences_stay_whole,
      a_frame_that_is_not_understood_goes_as_it_is)
