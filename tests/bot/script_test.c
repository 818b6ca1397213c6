#include <string.h>

#include "bot/script.h"
#include "support/suite.h"

static Script script;
static Error error;

static bool parse(const char *text)
{
    script_free(&script);
    return script_parse(&script, "s", text, strlen(text), &error);
}

START_TEST(a_script_as_people_type_it_gives_its_commands_in_order_of_time)
{
    int count;

    ck_assert(
        parse("\xef\xbb\xbf# out and back\r\n48\tGOTO 5,3  \r\n\r\n 0 Right ; go\r\n48 strike"));
    ck_assert_int_eq(script_next(&script, 0, &count)->dir, DIR_RIGHT);
    ck_assert_int_eq(count, 1);
    ck_assert_ptr_null(script_next(&script, 47, &count));

    const Command *commands = script_next(&script, 48, &count);
    ck_assert_int_eq(count, 2);
    ck_assert(commands[0].kind == COMMAND_GOTO && point_equal(commands[0].cell, (Point){5, 3}));
    ck_assert_int_eq(commands[1].kind, COMMAND_STRIKE);
}
END_TEST

START_TEST(a_bad_line_is_named_with_its_place)
{
    static const char *const cases[][2] = {
        {"0 up\nsoon up", "s:2:1: expected a tick from 0 to 1000000000, not 'soon'"},
        {"-1 up", "s:1:1: expected a tick"},
        {"5 jump",
         "s:1:3: expected left, right, up, down, stop, strike, use, pick, goto or choose"},
        {"5 goto 3", "s:1:8: expected a cell as X,Y, not '3'"},
        {"5 choose 4", "s:1:10: expected 1, 2 or 3"},
        {"5 up up", "s:1:6: expected the end of the line"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!parse(cases[i][0]));
        ck_assert_msg(strstr(error.text, cases[i][1]), "%s", error.text);
    }
    ck_assert(!script_parse(&script, "s", "0\0 \0", 4, &error));
    ck_assert_str_eq(error.text, "s: not UTF-8 text");
}
END_TEST

SUITE("scripts", a_script_as_people_type_it_gives_its_commands_in_order_of_time,
      a_bad_line_is_named_with_its_place)
