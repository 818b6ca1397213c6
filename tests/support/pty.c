#include "support/pty.h"

#include <check.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

/* Only a program that is stuck takes this long, even under a sanitizer on a busy machine. */
#define PATIENCE_US CLOCK_MS(30000)

enum { MAX_WORDS = 64, MAX_PTYS = 64, LOOK_EVERY_MS = 20 };

static Pty *open_ptys;

static int append(const char **list, int count, const char *const *more)
{
    for (; more && *more; more++) {
        ck_assert_int_lt(count, MAX_WORDS - 1);
        list[count++] = *more;
    }
    return count;
}

Pty *pty_start(PtyOptions options)
{
    Pty *pty = memory_new(1, sizeof *pty);
    Point size = options.size.x ? options.size : (Point){80, 24};
    const char *argv[MAX_WORDS] = {options.program ? options.program : getenv("WOLFWOOD")};
    const char *env[MAX_WORDS] = {0};
    char home[sizeof pty->home.text + 8];

    ck_assert_msg(argv[0] != NULL, "set WOLFWOOD to the game's full path, as `make check` does");
    if (options.home)
        snprintf(pty->home.text, sizeof pty->home.text, "%s", options.home);
    else
        pty->home = scratch_folder();
    snprintf(home, sizeof home, "HOME=%s", pty->home.text);
    append(argv, 1, options.args);
    int count = append(env, 0,
                       PTY_LIST(home, "TERM=xterm-256color", "LANG=C.UTF-8", "LC_ALL", "LC_CTYPE",
                                "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "NO_COLOR",
                                "COLORFGBG", "TMUX", "SSH_AUTH_SOCK"));
    append(env, count, options.env);

    pty->screen = emulator_new(size, options.mute);
    pty->down.bytes_per_second = options.bytes_per_second;
    pty->down.delay_us = pty->up.delay_us = CLOCK_MS(options.round_trip_ms) / 2;
    buffer_add(&pty->output, "", 0);
    job_start(&pty->job, argv, env, pty->home.text, size);
    pty->next = open_ptys;
    return open_ptys = pty;
}

void pty_free(Pty *pty)
{
    Pty **place = &open_ptys;

    while (*place != pty)
        place = &(*place)->next;
    *place = pty->next;
    job_free(&pty->job);
    emulator_free(pty->screen);
    buffer_free(&pty->output);
    cable_free(&pty->down);
    cable_free(&pty->up);
    free(pty);
}

static void pass_on_replies(Pty *pty)
{
    char bytes[256];

    for (size_t length; (length = emulator_read(pty->screen, bytes, sizeof bytes)) > 0;)
        cable_put(&pty->up, bytes, length, clock_now_us());
}

static int64_t next_due_us(const Pty *pty)
{
    return int64_min(cable_due_us(&pty->up), pty->frozen ? CLOCK_NEVER : cable_due_us(&pty->down));
}

static void carry(Pty *pty)
{
    char bytes[4096];

    for (ssize_t length; (length = read(pty->job.master, bytes, sizeof bytes)) > 0;)
        cable_put(&pty->down, bytes, length, clock_now_us());
    while (!pty->frozen && cable_due_us(&pty->down) <= clock_now_us()) {
        CablePacket packet = cable_take(&pty->down);

        buffer_add(&pty->output, packet.bytes, packet.length);
        emulator_write(pty->screen, packet.bytes, packet.length);
        pass_on_replies(pty);
    }
    while (cable_due_us(&pty->up) <= clock_now_us()) {
        CablePacket packet = cable_take(&pty->up);

        if (pty->job.master >= 0)
            ck_assert(write(pty->job.master, packet.bytes, packet.length) == packet.length);
    }
}

/* Sleep until any terminal has something to do, and do it. */
static void turn(int64_t until_us)
{
    struct pollfd watched[2 * MAX_PTYS], *pair = watched;

    for (Pty *pty = open_ptys; pty && pair < watched + 2 * MAX_PTYS; pty = pty->next) {
        *pair++ = (struct pollfd){pty->job.reports, POLLIN, 0};
        *pair++ = (struct pollfd){pty->job.master, POLLIN, 0};
        until_us = int64_min(until_us, next_due_us(pty));
    }
    int64_t sleep_us = int64_max(until_us - clock_now_us(), 0);
    poll(watched, pair - watched, (int)((sleep_us + 999) / 1000));

    const struct pollfd *reports = watched;
    for (Pty *pty = open_ptys; pty && reports < pair; pty = pty->next, reports += 2) {
        if (reports->revents)
            job_read_report(&pty->job);
        carry(pty);
    }
}

void pty_run_for(int milliseconds)
{
    for (int64_t until_us = clock_now_us() + CLOCK_MS(milliseconds); clock_now_us() < until_us;)
        turn(until_us);
}

void pty_keep_waiting(Pty *pty, int64_t since_us, const char *what, const char *file, int line)
{
    if (clock_now_us() > since_us + PATIENCE_US) {
        fputs(pty_screen(pty), stderr);
        ck_abort_msg("%s:%d: waited in vain for %s%s", file, line, what,
                     pty->job.ended ? "; the program has ended" : "");
    }
    turn(clock_now_us() + CLOCK_MS(LOOK_EVERY_MS));
}

void pty_send(Pty *pty, const char *bytes)
{
    cable_put(&pty->up, bytes, strlen(bytes), clock_now_us());
    carry(pty);
}

void pty_signal(Pty *pty, int number)
{
    ck_assert_msg(!pty->job.ended, "it has ended already:\n%.2000s", pty_screen(pty));
    pty->job.stopped &= number != SIGCONT;
    kill(pty->job.pid, number);
}

void pty_resize(Pty *pty, int columns, int rows)
{
    emulator_resize(pty->screen, (Point){columns, rows});
    job_resize(&pty->job, (Point){columns, rows});
}

void pty_drag(Pty *pty, Point from, Point to)
{
    emulator_move_mouse(pty->screen, from);
    emulator_hold_button(pty->screen, true);
    emulator_move_mouse(pty->screen, to);
    emulator_hold_button(pty->screen, false);
    pass_on_replies(pty);
    carry(pty);
}

void pty_click(Pty *pty, Point at)
{
    pty_drag(pty, at, at);
}

const char *pty_screen(Pty *pty)
{
    return emulator_text(pty->screen);
}

Point pty_find(Pty *pty, const char *text)
{
    return emulator_find(pty->screen, text);
}

bool pty_has(Pty *pty, const char *text)
{
    return pty_find(pty, text).x >= 0;
}

Glyph pty_glyph(const Pty *pty, Point at)
{
    return emulator_glyph(pty->screen, at);
}

int pty_wait_exit(Pty *pty)
{
    PTY_WAIT(pty, pty->job.ended && next_due_us(pty) == CLOCK_NEVER);
    return pty->job.status;
}

int pty_hang_up(Pty *pty)
{
    job_hang_up(&pty->job);
    return pty_wait_exit(pty);
}

void pty_suspend(Pty *pty)
{
    pty_send(pty, PTY_CTRL_Z);
    PTY_WAIT(pty, pty->job.stopped && next_due_us(pty) == CLOCK_NEVER);
}

void pty_assert_restored(Pty *pty)
{
    const struct termios *first = &pty->job.first_modes;
    const char *odd_mode = emulator_odd_mode(pty->screen);
    struct termios modes;
    char leaked[64];

    ck_assert_msg(!odd_mode, "the terminal was left with %s", odd_mode);
    ck_assert_int_eq(tcgetattr(pty->job.slave, &modes), 0);
    ck_assert_msg(modes.c_iflag == first->c_iflag && modes.c_oflag == first->c_oflag &&
                      modes.c_lflag == first->c_lflag &&
                      memcmp(modes.c_cc, first->c_cc, sizeof modes.c_cc) == 0,
                  "the line's modes were left changed");

    /* Read as a shell's line editor would, without waiting for Enter. */
    modes.c_lflag &= ~(tcflag_t)ICANON;
    modes.c_cc[VMIN] = modes.c_cc[VTIME] = 0;
    tcsetattr(pty->job.slave, TCSANOW, &modes);
    ssize_t length = read(pty->job.slave, leaked, sizeof leaked);
    tcsetattr(pty->job.slave, TCSANOW, first);
    ck_assert_msg(length <= 0, "%zd bytes of input were left for the shell", length);
}

void pty_quit(Pty *pty)
{
    pty_signal(pty, SIGTERM);
    ck_assert_msg(pty_wait_exit(pty) == 0, "status %d:\n%.2000s", pty->job.status, pty_screen(pty));
    pty_assert_restored(pty);
    pty_free(pty);
}
