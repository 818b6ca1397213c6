/* What every screen looks like on terminals unlike the author's. */
#include <iconv.h>
#include <string.h>

#include "base/keycode.h"
#include "support/suite.h"
#include "support/tour.h"

enum { BLACK = 0, WHITE = 7, BRIGHT_YELLOW = 11, BRIGHT_WHITE = 15, CUBE_BLACK = 16 };

/* Each names a fault, or returns NULL. */
typedef const char *GlyphFault(Glyph glyph);
typedef const char *OutputFault(const Buffer *output);

static void inspect(const Stop *stop, const char *setting, GlyphFault *glyph_fault)
{
    Point size = emulator_size(stop->pty->screen);

    for (Point at = {0, 0}; at.y < size.y; at.y++) {
        for (at.x = 0; at.x < size.x; at.x++) {
            const char *fault = glyph_fault(pty_glyph(stop->pty, at));

            if (fault)
                ck_abort_msg("%s, with %s: %s at %d,%d\n%.3000s", stop->name, setting, fault, at.x,
                             at.y, pty_screen(stop->pty));
        }
    }
}

static void check(const char *setting, GlyphFault *glyph_fault, OutputFault *output_fault)
{
    Stop *stops = tour_start((PtyOptions){.env = PTY_LIST(setting)});

    TOUR_EACH (stop, stops) {
        const char *fault = output_fault(&stop->pty->output);

        ck_assert_msg(!fault, "%s, with %s: %s", stop->name, setting, fault);
        inspect(stop, setting, glyph_fault);
    }
    tour_end(stops);
}

/* The terminal's own ink and paper may each be black or white. */
static const char *unreadable(Glyph glyph)
{
    Pen pen = glyph.pen;
    bool own_ink = pen.flags & PEN_OWN_FG, own_paper = pen.flags & PEN_OWN_BG;
    bool scenery = keycode_of(glyph.character) == 'w' ||
                   (glyph.character >= 0x2580 && glyph.character < 0x25a0);

    if (glyph.character == ' ' || (own_ink && own_paper))
        return NULL;
    if (scenery && !own_ink && !own_paper && pen.bg != BLACK && pen.bg != CUBE_BLACK)
        return NULL; /* a solid shape */
    if (own_ink)
        return "the terminal's ink on paper of ours";
    if (!own_paper)
        return pen.fg == pen.bg || (pen.fg == BLACK && pen.bg == CUBE_BLACK) ? "ink like its paper"
                                                                             : NULL;
    if (pen.fg == BLACK || pen.fg == WHITE || pen.fg == BRIGHT_YELLOW || pen.fg >= BRIGHT_WHITE)
        return "ink that the terminal's own paper may hide";
    return NULL;
}

static const char *coloured(Glyph glyph)
{
    return glyph.pen.flags & PEN_OWN_FG && glyph.pen.flags & PEN_OWN_BG ? NULL : "colour";
}

static const char *risky_sequence(const Buffer *output)
{
    const char *bytes = output->data;

    if (strstr(bytes, "\033(0") || strchr(bytes, '\016') || strstr(bytes, "\033[11m"))
        return "the alternate character set";
    if (strstr(bytes, "\033]"))
        return "a change to the palette or the title";
    for (const char *start = bytes; (start = strstr(start, "\033[")); start++)
        if (start[2 + strspn(start + 2, "0123456789")] == 'b')
            return "REP, which many terminals lack";
    return NULL;
}

static const char *beyond_ascii(const Buffer *output)
{
    for (int at = 0; at < output->length; at++)
        if (output->data[at] & 0x80)
            return "a byte beyond ASCII";
    return risky_sequence(output);
}

static bool is_in_charset(const char *charset, uint32_t character)
{
    iconv_t encoder = iconv_open(charset, "WCHAR_T");
    char bytes[8], *out = bytes, *in = (char *)&character;
    size_t left = sizeof character, room = sizeof bytes;

    ck_assert_msg((intptr_t)encoder != -1, "iconv lacks %s", charset);
    bool found = iconv(encoder, &in, &left, &out, &room) == 0;
    iconv_close(encoder);
    return found;
}

/* A character's width is ambiguous because one of these older sets had it as a double. */
static const char *ambiguous_or_unreadable(Glyph glyph)
{
    static const char *const charsets[] = {"SHIFT_JIS", "EUC-KR", "GB2312", "BIG5"};

    for (int row = 0; glyph.character > 0x7f && row < COUNT_OF(charsets); row++)
        if (is_in_charset(charsets[row], glyph.character))
            return "a character of ambiguous width";
    return unreadable(glyph);
}

START_TEST(without_a_locale_all_is_ascii)
{
    check("LANG", unreadable, beyond_ascii);
    check("LANG=xx_YY.UTF-8", unreadable, beyond_ascii);
}
END_TEST

START_TEST(an_unknown_terminal_plays_as_a_common_one)
{
    check("TERM=xterm-never-heard-of", unreadable, risky_sequence);
}
END_TEST

START_TEST(few_colours_hide_nothing)
{
    const char *const settings[] = {"TERM=xterm-16color", "TERM=xterm", "TERM=linux", "TERM=screen",
                                    "TERM=tmux-256color"};

    for (int row = 0; row < COUNT_OF(settings); row++)
        check(settings[row], unreadable, risky_sequence);
}
END_TEST

START_TEST(no_colour_means_none)
{
    check("TERM=vt100", coloured, risky_sequence);
    check("NO_COLOR=1", coloured, risky_sequence);
}
END_TEST

START_TEST(putty_is_sent_no_line_drawing)
{
    check("TERM=putty", unreadable, risky_sequence);
}
END_TEST

START_TEST(light_and_east_asian_terminals_show_the_same)
{
    check("TERM=xterm-256color", ambiguous_or_unreadable, risky_sequence);
}
END_TEST

static void check_refusal(const char *script, const char *cause)
{
    Pty *pty = pty_start((PtyOptions){.program = "sh", .args = PTY_LIST("-c", script)});

    ck_assert_int_eq(pty_wait_exit(pty), 1);

    const char *said = pty->output.data;
    ck_assert_msg(strstr(said, cause) && !strchr(said, '\033') &&
                      strchr(said, '\n') == said + strlen(said) - 1,
                  "%s said: %s", script, said);
    pty_assert_restored(pty);
    pty_free(pty);
}

START_TEST(no_usable_terminal_gets_one_line)
{
    check_refusal("TERM=dumb \"$WOLFWOOD\"", "dumb");
    check_refusal("TERM=dumb \"$WOLFWOOD\" edit new", "dumb");
    check_refusal("TERM= \"$WOLFWOOD\" classic", "TERM");
    check_refusal("\"$WOLFWOOD\" --daily </dev/null", "needs a terminal");
    check_refusal("\"$WOLFWOOD\" >/dev/null", "needs a terminal");
}
END_TEST

SUITE("looks", without_a_locale_all_is_ascii, an_unknown_terminal_plays_as_a_common_one,
      few_colours_hide_nothing, no_colour_means_none, putty_is_sent_no_line_drawing,
      light_and_east_asian_terminals_show_the_same, no_usable_terminal_gets_one_line)
