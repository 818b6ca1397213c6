/*
 * A program on a pseudo-terminal, with libvterm at the far end. Bytes move only inside the calls
 * that wait, and there for every open Pty at once. A wait that runs out fails the test and prints
 * the screen.
 *
 *     Pty *pty = PTY_START("--seed", "7");
 *     pty_wait_text(pty, "Depth 1");
 *     pty_send(pty, PTY_RIGHT "p");
 *     pty_wait_text(pty, "Paused");
 *     pty_quit(pty);
 */
#ifndef WOLFWOOD_TESTS_PTY_H
#define WOLFWOOD_TESTS_PTY_H

#include <signal.h>

#include "base/buffer.h"
#include "support/cable.h"
#include "support/emulator.h"
#include "support/job.h"
#include "support/scratch.h"
#include "term/clock.h"

#define PTY_UP "\033OA"
#define PTY_DOWN "\033OB"
#define PTY_RIGHT "\033OC"
#define PTY_LEFT "\033OD"
#define PTY_ENTER "\r"
#define PTY_ESC "\033" /* wait for its effect: a letter sent straight after makes it Alt */
#define PTY_CTRL_C "\003"
#define PTY_CTRL_Z "\032"

#define PTY_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Zero means the usual. */
typedef struct PtyOptions {
    const char *program;     /* $WOLFWOOD; or a path, or a name in $PATH */
    const char *const *args; /* a PTY_LIST() */
    const char *const *env;  /* a PTY_LIST() of "NAME=VALUE", or "NAME" to unset */
    const char *home;        /* $HOME and the working folder: a new scratch folder */
    Point size;              /* 80 columns by 24 rows, of xterm-256color in C.UTF-8 */
    bool mute;               /* the terminal never answers a status request */
    int bytes_per_second, round_trip_ms;
} PtyOptions;

typedef struct Pty {
    Job job;
    Emulator *screen;
    ScratchPath home;
    Buffer output; /* every byte that has reached the terminal */
    Cable down, up;
    bool frozen; /* while set, nothing reaches the terminal */
    struct Pty *next;
} Pty;

Pty *pty_start(PtyOptions options);
#define PTY_START(...) pty_start((PtyOptions){.args = PTY_LIST(__VA_ARGS__)})

/* Kills the program if it still runs. Its home stays, for another to start in. */
void pty_free(Pty *pty);

/* Send SIGTERM, require status 0 and a restored terminal, and free. */
void pty_quit(Pty *pty);

void pty_send(Pty *pty, const char *bytes);
void pty_signal(Pty *pty, int number);
void pty_resize(Pty *pty, int columns, int rows);

/* The left button. As in a real terminal, nothing is sent unless the program has asked. */
void pty_click(Pty *pty, Point at);
void pty_drag(Pty *pty, Point from, Point to);

/* All the rows, each ending in '\n'. It lasts until the next call. */
const char *pty_screen(Pty *pty);
bool pty_has(Pty *pty, const char *text);

/* The column and row where the text first stands, or POINT_NOWHERE. */
Point pty_find(Pty *pty, const char *text);
Glyph pty_glyph(const Pty *pty, Point at);

/* Wait until a condition holds. It is evaluated again and again. */
#define PTY_WAIT(pty, condition)                            \
    for (int64_t since_us_ = clock_now_us(); !(condition);) \
    pty_keep_waiting(pty, since_us_, #condition, __FILE__, __LINE__)

#define pty_wait_text(pty, text) PTY_WAIT(pty, pty_has(pty, text))
#define pty_wait_gone(pty, text) PTY_WAIT(pty, !pty_has(pty, text))

void pty_keep_waiting(Pty *pty, int64_t since_us, const char *what, const char *file, int line);

/* Wait for the program to end and its last byte to arrive, and return its status. */
int pty_wait_exit(Pty *pty);

/* Drop the line, and do the same. */
int pty_hang_up(Pty *pty);

/* Press Ctrl-Z and wait until it has stopped. SIGCONT brings it back. */
void pty_suspend(Pty *pty);

/* Let time pass: only for showing that something does not happen, or for spacing keys. */
void pty_run_for(int milliseconds);

/* Require that a stopped or ended program left every mode as it was, and nothing for the shell. */
void pty_assert_restored(Pty *pty);

#endif
