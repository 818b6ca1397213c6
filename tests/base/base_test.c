#include "base/buffer.h"
#include "base/geometry.h"
#include "base/rng.h"
#include "base/text.h"
#include "support/suite.h"

START_TEST(points_parse_strictly)
{
    const char *bad[] = {"", "1", "1,", ",1", "1,2,3", "-1,2", "1, 2", "99999999999,1", "a,b"};
    Point p;

    ck_assert(point_parse("12,345", &p));
    ck_assert(point_equal(p, (Point){12, 345}));
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!point_parse(bad[i], &p), "took '%s'", bad[i]);
}
END_TEST

START_TEST(clean_text_has_no_control_codes_or_half_characters)
{
    char out[16];

    ck_assert_str_eq(text_clean(out, sizeof out, "a\033[2J\xff\xc2\x9b\xc3\xa9"),
                     "a?[2J??\xc3\xa9");
    ck_assert_str_eq(text_clean(out, 4, "ab\xc3\xa9"), "ab");
}
END_TEST

START_TEST(json_strings_are_escaped)
{
    Buffer buffer = {0};

    buffer_add_json(&buffer, "a\"b\\c\n");
    ck_assert_str_eq(buffer.data, "\"a\\\"b\\\\c?\"");
    buffer_free(&buffer);
}
END_TEST

START_TEST(endless_files_are_refused)
{
    Buffer buffer = {0};
    Error error;

    ck_assert(!buffer_read_file(&buffer, "/dev/zero", 65536, &error));
    ck_assert_str_eq(error.text, "/dev/zero: too large: the limit is 64 KiB");
    buffer_free(&buffer);
}
END_TEST

START_TEST(random_numbers_are_splitmix64_and_streams_differ)
{
    Rng plain = {0}, forest = rng_new(7, RNG_FOREST, 1), play = rng_new(7, RNG_PLAY, 1);

    ck_assert_uint_eq(rng_next(&plain), 0xe220a8397b1dcdafU);
    ck_assert_uint_ne(rng_next(&forest), rng_next(&play));
}
END_TEST

START_TEST(words_are_found_in_any_case_and_listed)
{
    char list[64];

    ck_assert_int_eq(words_find(&dir_words, "LEFT"), DIR_LEFT);
    ck_assert_int_eq(words_find(&dir_words, "north"), -1);
    ck_assert_str_eq(words_list(&dir_words, list, sizeof list), "none, up, right, down or left");
}
END_TEST

SUITE("base", points_parse_strictly, clean_text_has_no_control_codes_or_half_characters,
      json_strings_are_escaped, endless_files_are_refused,
      random_numbers_are_splitmix64_and_streams_differ, words_are_found_in_any_case_and_listed)
