#include <string.h>

#include "base/buffer.h"
#include "support/suite.h"
#include "term/clock.h"
#include "term/decoder.h"

static void note(Buffer *log, Input input)
{
    static const char *const kinds[] = {
        [INPUT_PRESS] = "press",
        [INPUT_DRAG] = "drag",
        [INPUT_RELEASE] = "release",
        [INPUT_WHEEL] = "wheel",
    };

    if (input.kind == INPUT_KEY)
        buffer_printf(log, "%s%s ", input.shifted ? "Shift-" : "", keycode_name(input.key).text);
    else if (input.kind == INPUT_LINK)
        buffer_printf(log, "answer ");
    else if (input.kind != INPUT_NONE)
        buffer_printf(log, "%s:%d,%d ", kinds[input.kind], input.at.x, input.at.y);
}

static void feed(Decoder *decoder, const char *bytes, size_t count, int64_t now_us, Buffer *log)
{
    if (now_us >= decoder_deadline_us(decoder))
        note(log, decoder_give_up(decoder));
    decoder_add(decoder, bytes, count, now_us);
    while (decoder_busy(decoder))
        note(log, decoder_next(decoder));
}

static void check_split(const char *bytes, size_t split, int gap_ms, const char *expected)
{
    Decoder decoder = {0};
    Buffer log = {0};

    buffer_add(&log, "", 0);
    feed(&decoder, bytes, split, 0, &log);
    feed(&decoder, bytes + split, strlen(bytes) - split, CLOCK_MS(gap_ms), &log);
    note(&log, decoder_give_up(&decoder));
    ck_assert_msg(strcmp(log.data, expected) == 0, "split at %zu: '%s', not '%s'", split, log.data,
                  expected);
    buffer_free(&log);
}

/* The same, wherever a network splits it by 30 ms. */
static void check(const char *bytes, const char *expected)
{
    for (size_t split = 0; split <= strlen(bytes); split++)
        check_split(bytes, split, 30, expected);
}

START_TEST(plain_keys)
{
    check("aW \t\b\177\022", "a w Space Tab Backspace Backspace Ctrl-R ");
    check("\r\n\n\r\r", "Enter Enter Enter Enter ");
    check("é狼🐺", "é 狼 🐺 ");
    check("\xc3"
          "a\xff\xc2\x85"
          "b",
          "a b ");
}
END_TEST

START_TEST(arrows_in_every_spelling)
{
    check("\033[A\033OB\033[1;5C\033[1;2D\x9b"
          "A",
          "Up Down Right Shift-Left Up ");
    check("\033Ox\033Ou\033[E\033OM\033On", "8 5 5 Enter . ");
    check("\033[H\033[1~\033[7~\033[6;5~\033[Z", "Home Home Home PgDn Shift-Tab ");
}
END_TEST

START_TEST(unknown_sequences_are_dropped_whole)
{
    const char *const unknown[] = {
        "\033[113;5u",
        "\033[?62;4c",
        "\033[12;40R",
        "\033[I\033[O",
        "\033[[A",
        "\033[23$",
        "\033[?1;2$y",
        "\033[200~",
        "\033[5A",
        "\033O2P",
        "\033q",
        "\033]11;rgb:dada/dada/dada\a",
        "\033P>|pause and quit\033\\",
        "\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1A",
        "\033[<0;0;0M",
    };

    for (int row = 0; row < COUNT_OF(unknown); row++) {
        Buffer bytes = {0};

        buffer_printf(&bytes, "%sx", unknown[row]);
        check(bytes.data, "x ");
        buffer_free(&bytes);
    }
}
END_TEST

START_TEST(escape_is_a_key_too)
{
    Decoder decoder = {0};

    check("\033", "Esc ");
    check("\033\033\033[0n", "Esc Esc answer ");
    check("\033\r\033\t\033ép", "p "); /* Alt with each */
    check_split("\033\r", 1, 100, "Esc Enter ");
    check_split("\033p", 1, 100, "Esc p ");
    check_split("\033[A", 1, 200, "Esc Up ");
    check_split("\033[p", 2, 1000, "p ");

    decoder_add(&decoder, "\033", 1, 0);
    decoder_next(&decoder);
    ck_assert_int_le(decoder_deadline_us(&decoder), CLOCK_MS(75));
}
END_TEST

START_TEST(mouse_reports)
{
    check("\033[<0;300;2M\033[<32;3;4M\033[<0;3;4m\033[<65;1;1M\033[<35;1;1M",
          "press:299,1 drag:2,3 release:2,3 wheel:0,0 ");
    check("\033[M q\xa1\033[M#!!", "press:80,128 release:0,0 ");
}
END_TEST

SUITE("decoder", plain_keys, arrows_in_every_spelling, unknown_sequences_are_dropped_whole,
      escape_is_a_key_too, mouse_reports)
