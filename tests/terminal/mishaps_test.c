/* What can happen to a terminal, on every screen. */
#include <string.h>

#include "support/player.h"
#include "support/suite.h"
#include "support/tour.h"

#define CLEAR "\033[2J"

static int count_sent(const Pty *pty, const char *sequence)
{
    int count = 0;

    for (const char *at = pty->output.data; (at = strstr(at, sequence)); at++)
        count++;
    return count;
}

/* Ctrl-L shows that all keys before it have been taken, and on which screen they left it. */
static void assert_still_shows(Pty *pty, const char *sign)
{
    int clears = count_sent(pty, CLEAR);

    pty_send(pty, "\014");
    PTY_WAIT(pty, count_sent(pty, CLEAR) > clears && pty_has(pty, sign));
}

/* Returns it with Sam running to the right. */
static Pty *start_running(void)
{
    Pty *pty = player_start_map(NULL, player_long_map, NULL);
    int start_x = pty_find(pty, "@").x;

    pty_send(pty, PTY_RIGHT);
    PTY_WAIT(pty, pty_find(pty, "@").x > start_x + 2);
    return pty;
}

static void assert_stands_still(Pty *pty, const char *sign)
{
    assert_still_shows(pty, sign);
    pty_wait_text(pty, "@");

    Point sam = pty_find(pty, "@");
    pty_run_for(700);
    ck_assert(point_equal(pty_find(pty, "@"), sam));
}

static void resize_all(Stop *stops, int columns, int rows, const char *sign)
{
    TOUR_EACH (stop, stops) {
        int clears = count_sent(stop->pty, CLEAR);

        pty_resize(stop->pty, columns, rows);
        PTY_WAIT(stop->pty, count_sent(stop->pty, CLEAR) > clears);
        pty_wait_text(stop->pty, sign ? sign : stop->sign);
    }
}

START_TEST(a_resize_lays_out_again)
{
    Stop *stops = tour_start((PtyOptions){0});

    resize_all(stops, 200, 60, NULL);
    resize_all(stops, 40, 16, "");
    resize_all(stops, 30, 8, "too small");
    resize_all(stops, 2, 2, "");
    resize_all(stops, 80, 24, NULL);
    tour_end(stops);
}
END_TEST

START_TEST(a_window_too_small_pauses)
{
    Pty *pty = start_running();

    pty_resize(pty, 30, 8);
    pty_wait_text(pty, "too small");
    pty_resize(pty, 80, 24);
    assert_stands_still(pty, "to go on");
    pty_quit(pty);
}
END_TEST

START_TEST(a_dropped_line_ends_the_program)
{
    Stop *stops = tour_start((PtyOptions){0});

    TOUR_EACH (stop, stops)
        ck_assert_msg(pty_hang_up(stop->pty) == 0, "%s: status %d", stop->name,
                      stop->pty->job.status);
    tour_end(stops);
}
END_TEST

START_TEST(escape_acts_by_itself)
{
    Stop *stops = tour_start((PtyOptions){0});

    TOUR_EACH (stop, stops) {
        Pty *pty = stop->pty;

        pty_send(pty, PTY_ESC);
        PTY_WAIT(pty, pty->job.ended || !pty_has(pty, stop->sign) || pty_has(pty, "> Resume"));
    }
    TOUR_EACH (stop, stops)
        if (!stop->pty->job.ended)
            pty_hang_up(stop->pty);
    tour_end(stops);
}
END_TEST

/* A busy machine can stretch the gap until it really is an Esc, so this has a few tries. */
START_TEST(a_split_arrow_is_an_arrow)
{
    bool won = false;

    for (int tries = 0; tries < 10 && !won; tries++) {
        Pty *pty = player_start_map(NULL, player_short_map, NULL);

        pty_wait_text(pty, "? help");
        pty_send(pty, PTY_ESC);
        pty_run_for(30);
        pty_send(pty, "[C");
        PTY_WAIT(pty, pty_has(pty, "You won") || pty_has(pty, "Resume"));
        won = pty_has(pty, "You won");
        pty_quit(pty);
    }
    ck_assert(won);
}
END_TEST

START_TEST(held_keys_do_not_pile_up)
{
    Pty *pty = start_running();
    int start_x = pty_find(pty, "@").x;

    for (int repeat = 0; repeat < 200; repeat++)
        pty_send(pty, PTY_RIGHT);
    pty_send(pty, PTY_LEFT);

    /* Each of them taken as a step would carry him to the far end first. */
    int column;
    PTY_WAIT(pty, (column = pty_find(pty, "@").x) >= 0 && (column < start_x || column > 60));
    ck_assert_int_lt(column, start_x);
    pty_quit(pty);
}
END_TEST

START_TEST(unknown_sequences_do_nothing)
{
    Stop *stops = tour_start((PtyOptions){0});

    TOUR_EACH (stop, stops) {
        int start = stop->pty->output.length;

        pty_send(stop->pty, "\033[113;5u\033[?62;4c\033[2 q\033[I\033[27;5;13~\033q\033[?1;2$p"
                            "\033]11;rgb:dada/0000/0000\a\033P>|quit map\033\\\033[0n");
        assert_still_shows(stop->pty, stop->sign);
        ck_assert_msg(!strstr(stop->pty->output.data + start, "Resume") ==
                          (strcmp(stop->name, "menu") != 0),
                      "%s opened the menu", stop->name);
    }
    tour_end(stops);
}
END_TEST

START_TEST(a_suspend_gives_the_terminal_back_and_then_redraws)
{
    Stop *stops = tour_start((PtyOptions){.round_trip_ms = 20});

    TOUR_EACH (stop, stops) {
        pty_suspend(stop->pty);
        pty_assert_restored(stop->pty);
        ck_assert(!pty_has(stop->pty, stop->sign));
        pty_signal(stop->pty, SIGCONT);
        pty_wait_text(stop->pty, stop->sign);
        ck_assert_int_eq(count_sent(stop->pty, "\033[?1006h"), 2);
    }
    tour_end(stops);
}
END_TEST

START_TEST(a_job_sent_to_the_background_can_still_be_killed)
{
    Pty *shell = pty_start((PtyOptions){.program = "bash", .args = PTY_LIST("--norc", "-ib")});

    pty_send(shell, "\"$WOLFWOOD\" classic\r");
    pty_wait_text(shell, "Staff");
    pty_send(shell, PTY_CTRL_Z);
    pty_wait_text(shell, "Stopped");
    pty_send(shell, "clear; bg; until jobs | grep -q Stopped; do :; done; kill %1\r");
    pty_wait_text(shell, "Done");
    pty_free(shell);
}
END_TEST

START_TEST(sam_comes_back_paused_from_any_stop)
{
    const int stops[] = {SIGTSTP, SIGSTOP};

    for (int row = 0; row < COUNT_OF(stops); row++) {
        Pty *pty = start_running();

        pty_signal(pty, stops[row]);
        PTY_WAIT(pty, pty->job.stopped);
        pty_signal(pty, SIGCONT);
        pty_wait_text(pty, "Paused");
        assert_stands_still(pty, "Paused");
        pty_quit(pty);
    }
}
END_TEST

START_TEST(control_keys_freeze_nothing)
{
    Pty *pty = start_running();

    pty_send(pty, "\023\017\004\026p");
    pty_wait_text(pty, "Paused");
    pty_send(pty, PTY_CTRL_C);
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(a_stopped_game_can_be_killed)
{
    Pty *pty = start_running();

    pty_suspend(pty);
    pty_signal(pty, SIGTERM);
    pty_signal(pty, SIGCONT);
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

/* SIGTERM is how every other tour ends. */
START_TEST(every_way_out_restores_every_mode)
{
    const int ways[] = {SIGINT, SIGQUIT, SIGHUP, SIGABRT, SIGSEGV};

    for (int row = 0; row < COUNT_OF(ways); row++) {
        Stop *stops = tour_start((PtyOptions){.round_trip_ms = 20});
        bool crash = ways[row] == SIGABRT || ways[row] == SIGSEGV;

        TOUR_EACH (stop, stops)
            pty_signal(stop->pty, ways[row]);
        TOUR_EACH (stop, stops) {
            ck_assert_msg((pty_wait_exit(stop->pty) != 0) == crash, "%s: status %d", stop->name,
                          stop->pty->job.status);
            pty_assert_restored(stop->pty);
        }
        tour_end(stops);
    }
}
END_TEST

START_TEST(the_screen_is_cleared_only_once)
{
    Stop *stops = tour_start((PtyOptions){0});
    Pty *bot = PTY_START("--seed=7", "--bot=careful", "--camera=centred");

    PTY_WAIT(bot, count_sent(bot, "\033[5n") > 20);
    ck_assert_int_eq(count_sent(bot, CLEAR), 1);
    pty_quit(bot);
    TOUR_EACH (stop, stops)
        ck_assert_msg(count_sent(stop->pty, CLEAR) == 1, "%s was cleared", stop->name);
    tour_end(stops);
}
END_TEST

SUITE("mishaps", a_resize_lays_out_again, a_window_too_small_pauses,
      a_dropped_line_ends_the_program, escape_acts_by_itself, a_split_arrow_is_an_arrow,
      held_keys_do_not_pile_up, unknown_sequences_do_nothing,
      a_suspend_gives_the_terminal_back_and_then_redraws,
      a_job_sent_to_the_background_can_still_be_killed, sam_comes_back_paused_from_any_stop,
      control_keys_freeze_nothing, a_stopped_game_can_be_killed, every_way_out_restores_every_mode,
      the_screen_is_cleared_only_once)
