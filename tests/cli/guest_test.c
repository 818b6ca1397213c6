#include "cli/guest.h"

#include <stdlib.h>

#include "support/scratch.h"
#include "support/suite.h"

START_TEST(what_is_on_the_list_is_understood)
{
    static const struct {
        const char *command;
        Wish wish;
        const char *player;
    } cases[] = {
        {NULL, WISH_PLAY, ""},
        {" \t", WISH_PLAY, ""},
        {"Daily", WISH_DAILY, ""},
        {" scores \r\n", WISH_SCORES, ""},
        {"watch", WISH_WATCH, ""},
        {"watch  Mara   the Bold ", WISH_WATCH, "Mara the Bold"},
        {"watch \033[2J$(id)", WISH_WATCH, "?[2J$(id)"},
    };
    Request request;

    for (int at = 0; at < COUNT_OF(cases); at++) {
        ck_assert(guest_parse_request(cases[at].command, &request));
        ck_assert_int_eq(request.wish, cases[at].wish);
        ck_assert_str_eq(request.player, cases[at].player);
    }
}
END_TEST

START_TEST(all_else_is_refused)
{
    static const char *const commands[] = {
        "sh", "edit map", "replay 1", "scores --json", "scores;id", "play classic", "--help", "w",
    };
    char endless[4096];
    Request request;

    for (int at = 0; at < COUNT_OF(commands); at++)
        ck_assert_msg(!guest_parse_request(commands[at], &request), "%s", commands[at]);
    snprintf(endless, sizeof endless, "watch %4000d", 1);
    ck_assert(!guest_parse_request(endless, &request));
}
END_TEST

static bool read_key(const char *text, Buffer *key)
{
    Error error;

    return guest_read_key(scratch_write(scratch_folder().text, "auth", text).text, key, &error);
}

START_TEST(a_guest_is_the_first_key_that_logged_in)
{
    Buffer key = {0};
    Error error;

    ck_assert(!guest_read_key(NULL, &key, &error));
    ck_assert(!guest_read_key("/no/such/file", &key, &error));
    ck_assert_ptr_null(strchr(error.text, '/'));
    ck_assert(!read_key("", &key));
    ck_assert(!read_key("password\npublickey \n", &key));
    ck_assert(read_key("password\npublickey ssh-ed25519 AAAA\npublickey ssh-rsa BBBB\n", &key));
    ck_assert_str_eq(key.data, "ssh-ed25519 AAAA");
    buffer_free(&key);
}
END_TEST

START_TEST(only_plain_names_stay_in_the_environment)
{
    setenv("TERM", "../../tmp/x", 1);
    setenv("LC_ALL", "/tmp/locale", 1);
    setenv("LANG", "sr_RS.UTF-8@latin", 1);
    guest_tidy_environment();
    ck_assert_pstr_eq(getenv("TERM"), "xterm");
    ck_assert_ptr_null(getenv("LC_ALL"));
    ck_assert_pstr_eq(getenv("LANG"), "sr_RS.UTF-8@latin");
}
END_TEST

SUITE("guest", what_is_on_the_list_is_understood, all_else_is_refused,
      a_guest_is_the_first_key_that_logged_in, only_plain_names_stay_in_the_environment)
