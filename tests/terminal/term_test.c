/* src/term by itself, through the program in mirror.c. */
#include <libgen.h>
#include <locale.h>
#include <stdio.h>

#include "support/pattern.h"
#include "support/pty.h"
#include "support/suite.h"

static Pty *start_mirror(PtyOptions options)
{
    char game[512], mirror[600];

    snprintf(game, sizeof game, "%s", getenv("WOLFWOOD"));
    snprintf(mirror, sizeof mirror, "%s/tests/terminal/mirror", dirname(game));
    options.program = mirror;

    Pty *pty = pty_start(options);
    pty_wait_text(pty, "0 ready");
    return pty;
}

static bool shows(const Pty *pty, const Canvas *canvas)
{
    for (Point at = {0, 1}; at.y < canvas->height; at.y++)
        for (at.x = 0; at.x < canvas->width; at.x++)
            if (!pattern_looks_same(pty_glyph(pty, at), *canvas_at(canvas, at.x, at.y)))
                return false;
    return true;
}

static void check_patterns(PtyOptions options, int colours, bool unicode)
{
    Pty *pty = start_mirror(options);
    Canvas canvas = {.unicode = unicode};

    setlocale(LC_CTYPE, "C.UTF-8");
    canvas_resize(&canvas, 80, 24);
    for (char key[] = "1"; *key <= '9'; ++*key) {
        pty_send(pty, key);
        pattern_draw(&canvas, *key, colours);
        if (*key % 3 == 0) /* the others are overtaken half drawn */
            PTY_WAIT(pty, shows(pty, &canvas));
        pty_run_for(10);
    }
    canvas_free(&canvas);
    pty_quit(pty);
}

START_TEST(the_screen_becomes_the_canvas)
{
    check_patterns((PtyOptions){0}, 256, true);
    check_patterns((PtyOptions){.mute = true}, 256, true);
    check_patterns((PtyOptions){.bytes_per_second = 12000, .round_trip_ms = 30}, 256, true);
    check_patterns((PtyOptions){.env = PTY_LIST("LANG")}, 256, false);
    check_patterns((PtyOptions){.env = PTY_LIST("TERM=screen-256color")}, 256, true);
    check_patterns((PtyOptions){.env = PTY_LIST("TERM=xterm")}, 8, true);
    check_patterns((PtyOptions){.env = PTY_LIST("TERM=vt100")}, 0, true);
}
END_TEST

static void check_pans(PtyOptions options, int colours)
{
    Pty *pty = start_mirror(options);
    Canvas canvas = {0};
    Point corner = {0, 0};

    canvas_resize(&canvas, 80, 24);
    for (const char *letter = "iaabcdefghgadi"; *letter; letter++) {
        pty_send(pty, (char[]){*letter, '\0'});
        corner = pattern_steer(corner, *letter);
        pattern_pan(&canvas, corner, colours);
        if (*letter != 'g') /* which is overtaken half drawn */
            PTY_WAIT(pty, shows(pty, &canvas));
    }
    canvas_free(&canvas);
    pty_quit(pty);
}

START_TEST(the_screen_follows_a_pan)
{
    check_pans((PtyOptions){0}, 256);
    check_pans((PtyOptions){.bytes_per_second = 30000, .round_trip_ms = 10}, 256);
    check_pans((PtyOptions){.env = PTY_LIST("TERM=screen-256color")}, 256);
    check_pans((PtyOptions){.env = PTY_LIST("TERM=xterm")}, 8);
    check_pans((PtyOptions){.env = PTY_LIST("TERM=vt100")}, 0);
}
END_TEST

START_TEST(inputs_arrive)
{
    Pty *pty = start_mirror((PtyOptions){0});

    pty_send(pty, "W");
    pty_wait_text(pty, "1 key w");
    pty_send(pty, PTY_ESC);
    pty_wait_text(pty, "2 key Esc");
    pty_send(pty, "\033[15~");
    pty_wait_text(pty, "3 key F5");
    pty_send(pty, "\023");
    pty_wait_text(pty, "4 key Ctrl-S");
    pty_drag(pty, (Point){3, 4}, (Point){79, 23});
    pty_wait_text(pty, "7 release  79,23");
    pty_resize(pty, 250, 50);
    pty_wait_text(pty, "resize  0,0 of 250x50");
    pty_click(pty, (Point){240, 40});
    pty_wait_text(pty, "release  240,40");
    pty_quit(pty);
}
END_TEST

START_TEST(the_window_outranks_stale_variables)
{
    Pty *pty =
        start_mirror((PtyOptions){.size = {100, 30}, .env = PTY_LIST("LINES=10", "COLUMNS=50")});

    pty_wait_text(pty, "of 100x30");
    pty_suspend(pty);
    pty_assert_restored(pty);
    pty_resize(pty, 90, 40);
    pty_signal(pty, SIGCONT);
    pty_wait_text(pty, "resumed  0,0 of 90x40");
    pty_quit(pty);
}
END_TEST

START_TEST(an_absurd_window_is_capped)
{
    Pty *pty = start_mirror((PtyOptions){0});

    job_resize(&pty->job, (Point){65535, 65535});
    pty_wait_text(pty, "of 640x240");
    pty_quit(pty);
}
END_TEST

START_TEST(exit_restores_the_terminal)
{
    Pty *pty = start_mirror((PtyOptions){.round_trip_ms = 100});

    pty_send(pty, "1!");
    ck_assert_int_eq(pty_wait_exit(pty), 3);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

SUITE("term", the_screen_becomes_the_canvas, the_screen_follows_a_pan, inputs_arrive,
      the_window_outranks_stale_variables, an_absurd_window_is_capped, exit_restores_the_terminal)
