/* The real game behind a bad line. Delay is counted in bytes, which a busy machine cannot add to.
 */
#include <string.h>

#include "support/player.h"
#include "support/suite.h"

enum { BAUD_9600 = 960 };

static Pty *start_bot(PtyOptions options)
{
    options.args = PTY_LIST("--seed=7", "--bot=careful");

    Pty *pty = pty_start(options);
    pty_wait_text(pty, "@");
    return pty;
}

/* Only the rich look has colours beyond the first sixteen. */
static bool next_bytes_are_rich(Pty *pty, int count)
{
    int mark = pty->output.length;

    PTY_WAIT(pty, pty->output.length > mark + count || pty->job.ended);
    ck_assert(!pty->job.ended);
    return memmem(pty->output.data + mark, count, "8;5;", 4) != NULL;
}

START_TEST(a_slow_line_gets_the_lean_look_and_short_queues)
{
    Pty *pty = start_bot((PtyOptions){.bytes_per_second = BAUD_9600, .round_trip_ms = 100});
    int prompt_pauses = 0;

    while (next_bytes_are_rich(pty, 400))
        ck_assert_int_lt(pty->output.length, 20 * BAUD_9600);
    for (int round = 0; round < 5; round++) {
        int mark = pty->output.length;

        pty_send(pty, "p");
        pty_wait_text(pty, "Paused");
        prompt_pauses += pty->output.length - mark <= BAUD_9600 * 3 / 10;
        pty_send(pty, "p");
        pty_wait_gone(pty, "Paused");
        ck_assert(!next_bytes_are_rich(pty, 100));
    }
    ck_assert_int_ge(prompt_pauses, 3);
    pty_quit(pty);
}
END_TEST

START_TEST(the_rich_look_returns_with_the_line)
{
    Pty *pty =
        pty_start((PtyOptions){.bytes_per_second = BAUD_9600,
                               .round_trip_ms = 20,
                               .args = PTY_LIST("--seed=7", "--bot=careful", "--speed=slow")});

    while (next_bytes_are_rich(pty, 400))
        ck_assert_int_lt(pty->output.length, 20 * BAUD_9600);
    pty->down.bytes_per_second = 0;
    for (int64_t since_us = clock_now_us(); !next_bytes_are_rich(pty, 100);)
        ck_assert_int_lt(clock_now_us() - since_us, 60 * CLOCK_SECOND);
    pty_quit(pty);
}
END_TEST

START_TEST(a_long_round_trip_keeps_the_rich_look)
{
    Pty *pty = start_bot((PtyOptions){.round_trip_ms = 400});

    for (int round = 0; round < 10; round++)
        ck_assert(next_bytes_are_rich(pty, 2000));
    pty_quit(pty);
}
END_TEST

START_TEST(nobody_dies_behind_a_frozen_screen)
{
    Pty *pty = player_start_map(NULL, player_long_map, NULL);
    int start_x = pty_find(pty, "@").x;

    pty_send(pty, PTY_RIGHT);
    PTY_WAIT(pty, pty_find(pty, "@").x > start_x + 2);
    pty->frozen = true;
    start_x = pty_find(pty, "@").x;
    pty_run_for(4000); /* time for forty columns */

    pty->frozen = false;
    pty_wait_text(pty, "Paused");
    pty_wait_text(pty, "@");
    ck_assert_int_le(pty_find(pty, "@").x, start_x + 14);
    pty_send(pty, "p");
    PTY_WAIT(pty, pty_find(pty, "@").x > start_x + 16);
    pty_quit(pty);
}
END_TEST

START_TEST(a_terminal_that_never_answers_plays_normally)
{
    ScratchPath map = scratch_write(scratch_folder().text, "map", player_long_map);
    Pty *pty = pty_start((PtyOptions){.args = PTY_LIST(map.text), .mute = true});

    pty_wait_text(pty, "? help");
    pty_send(pty, PTY_RIGHT);
    PTY_WAIT(pty, pty_find(pty, "@").x > 40);
    ck_assert_ptr_null(strstr(pty->output.data, "Paused"));
    pty_quit(pty);
}
END_TEST

START_TEST(no_answer_or_click_leaks_into_the_shell)
{
    const PtyOptions lines[] = {{.round_trip_ms = 500},
                                {.bytes_per_second = BAUD_9600, .round_trip_ms = 100}};

    for (int row = 0; row < COUNT_OF(lines); row++) {
        Pty *pty = start_bot(lines[row]);

        pty_suspend(pty);
        pty_assert_restored(pty);
        pty_signal(pty, SIGCONT);
        pty_wait_text(pty, "Paused");
        pty_send(pty, "p");
        pty_wait_gone(pty, "Paused");
        pty_click(pty, (Point){40, 12});
        pty_quit(pty);
    }
}
END_TEST

SUITE("slow", a_slow_line_gets_the_lean_look_and_short_queues, the_rich_look_returns_with_the_line,
      a_long_round_trip_keeps_the_rich_look, nobody_dies_behind_a_frozen_screen,
      a_terminal_that_never_answers_plays_normally, no_answer_or_click_leaks_into_the_shell)
