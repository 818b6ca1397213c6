#include "base/keycode.h"
#include "support/suite.h"

static void check_round_trip(KeyCode first, KeyCode last)
{
    for (KeyCode key = first; key <= last; key++)
        ck_assert_uint_eq(keycode_find(keycode_name(key).text), keycode_of(key));
}

START_TEST(every_name_finds_its_key)
{
    check_round_trip(KEYCODE_CTRL('a'), KEYCODE_ESCAPE);
    check_round_trip(' ', KEYCODE_BACKSPACE);
    check_round_trip(KEYCODE_UP, KEYCODE_F12);
    check_round_trip(0xe0, 0x1000);
    check_round_trip(0x1f43a, 0x1f43a);
}
END_TEST

START_TEST(names_ignore_case)
{
    ck_assert_uint_eq(keycode_find("ESCAPE"), KEYCODE_ESCAPE);
    ck_assert_uint_eq(keycode_find("ctrl-r"), KEYCODE_CTRL('r'));
    ck_assert_uint_eq(keycode_find("f10"), KEYCODE_F1 + 9);
    ck_assert_uint_eq(keycode_find("W"), 'w');
}
END_TEST

START_TEST(other_words_are_no_keys)
{
    const char *const words[] = {"", "ww", "F13", "Ctrl-", "\033", "\xff"};

    for (int row = 0; row < COUNT_OF(words); row++)
        ck_assert_uint_eq(keycode_find(words[row]), KEYCODE_NONE);
}
END_TEST

SUITE("keycode", every_name_finds_its_key, names_ignore_case, other_words_are_no_keys)
