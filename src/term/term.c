#include "term/term.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <unistd.h>

#include "term/decoder.h"
#include "term/link.h"
#include "term/signals.h"
#include "term/spool.h"
#include "term/tty.h"

/* How long a late answer is waited for on the way out. After a hangup, nobody may be there. */
#define PARTING_US CLOCK_MS(2500)
#define HASTY_PARTING_US CLOCK_MS(600)

enum { WATCH_KEYS, WATCH_SIGNALS, WATCH_CALLERS };

static struct {
    Tty tty;
    Point size;
    Decoder decoder;
    Link link;
    Piece piece;
    TermLink reported;
    void (*prepare_to_suspend)(void *context);
    void *suspend_context;
    bool open, entered;
    bool mouse;
    bool wants_room; /* a frame is waiting for the link */
    bool quitting, ended_from_outside, hung_up;
} term;

static void start_link(int64_t now_us)
{
    link_start(&term.link, getenv("SSH_CONNECTION") != NULL);
    if (link_time_trip(&term.link, now_us) && term.tty.ansi)
        tty_send(LINK_PROBE);
}

static void fit(void)
{
    signals_take(SIGNAL_RESIZE);
    term.size = tty_fit();
    piece_restart(&term.piece, term.size);
    term.piece.slides_sideways = term.tty.slides_sideways;
}

/* Rounded up, so that a sleep never ends just short of its deadline. */
static int timeout_ms(int64_t deadline_us, int64_t now_us)
{
    if (deadline_us == CLOCK_NEVER)
        return -1;
    return deadline_us <= now_us ? 0 : (int)int64_min((deadline_us - now_us + 999) / 1000, INT_MAX);
}

static void read_keys(int events)
{
    unsigned char bytes[sizeof term.decoder.bytes];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);

    if (count > 0)
        decoder_add(&term.decoder, bytes, count, clock_now_us());
    else if (events != POLLIN || (count < 0 && errno != EINTR && errno != EAGAIN))
        term.hung_up = term.quitting = true;
}

/* Answers and mouse reports still on their way would be typed into the shell. */
static void swallow_answers(void)
{
    struct pollfd keys = {STDIN_FILENO, POLLIN, 0};
    int64_t start_us = clock_now_us(), now_us = start_us;
    int64_t grace_us = term.ended_from_outside ? HASTY_PARTING_US : PARTING_US;

    if (link_fence(&term.link, now_us))
        tty_send(LINK_PROBE);
    while (!term.hung_up) {
        while (decoder_busy(&term.decoder))
            if (decoder_next(&term.decoder).kind == INPUT_LINK)
                link_answered(&term.link, now_us);

        int patience_ms = timeout_ms(link_settled_us(&term.link, start_us, grace_us), now_us);
        if (patience_ms == 0)
            break;
        if (poll(&keys, 1, patience_ms) > 0)
            read_keys(keys.revents);
        now_us = clock_now_us();
    }
    decoder_give_up(&term.decoder);
}

/* The one way out: for a return, exit(), a crash and a suspend alike. */
static void leave(void)
{
    if (!term.entered)
        return;
    term.entered = false;
    spool_drop();
    tty_report_mouse(false);
    swallow_answers();
    tty_leave();
}

static void enter(void)
{
    term.entered = true;
    fit();
    tty_report_mouse(term.mouse);
}

bool term_open(Error *error)
{
    assert(!term.open);
    term.mouse = true;

    /* Curses catches only the signals that nobody else has. */
    const char *name = tty_identify(error);
    if (!name || !signals_catch(leave, error) || !tty_open(&term.tty, name, error))
        return false;
    atexit(term_close);
    term.decoder.look_up = tty_key;
    start_link(clock_now_us());
    enter();
    return term.open = true;
}

void term_close(void)
{
    leave();
    piece_free(&term.piece);
    term.open = false;
}

Display term_display(void)
{
    return term.tty.display;
}

Point term_size(void)
{
    return term.size;
}

TermLink term_link(void)
{
    return term.reported;
}

void term_use_mouse(bool wanted)
{
    term.mouse = wanted;
    tty_report_mouse(wanted && term.entered);
}

void term_before_suspend(void (*prepare)(void *context), void *context)
{
    term.prepare_to_suspend = prepare;
    term.suspend_context = context;
}

static int room_bytes(int64_t now_us)
{
    if (!term.entered || term.hung_up)
        return 0;
    return term.tty.ansi ? link_room(&term.link, now_us) : INT_MAX;
}

bool term_can_draw(void)
{
    /* Keys that came together get one frame between them. */
    bool can = !decoder_busy(&term.decoder) && room_bytes(clock_now_us()) > 0;

    term.wants_room |= !can;
    return can;
}

void term_present(const Canvas *canvas, Point focus)
{
    int64_t now_us = clock_now_us();
    int room = room_bytes(now_us);

    term.wants_room = room == 0;
    if (room == 0)
        return;
    piece_choose(&term.piece, canvas, focus, room);
    term.wants_room = term.piece.cut;
    if (term.piece.bytes == 0)
        return;

    /*
     * One write for it all: each wakes the reader, and over SSH makes a packet. Left to itself,
     * curses would make several of a scroll.
     */
    Buffer out = {0};
    bool rushed = link_is_rushed(&term.link, term.piece.bytes) && term.piece.slide.rows == 0;
    int bytes = tty_draw(&term.piece, rushed ? NULL : &out);
    int padding = term.tty.ansi ? link_padding(&term.link, bytes, now_us) : 0;

    for (int i = 0; i < padding; i++)
        buffer_add(&out, "", 1); /* a NUL does nothing */
    if (term.tty.ansi && link_sent(&term.link, bytes + padding, term.piece.cut, now_us))
        buffer_add(&out, LINK_PROBE, sizeof LINK_PROBE - 1);
    tty_send_bytes(out.data, out.length);
    buffer_free(&out);
}

static bool must_quit(void)
{
    term.ended_from_outside |= signals_take(SIGNAL_END);
    term.quitting |= signals_take(SIGNAL_INTERRUPT) || term.ended_from_outside;
    return term.quitting;
}

static bool in_background(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);

    return foreground > 0 && foreground != getpgrp();
}

/* A stopped job that is killed, even after `bg`, must go without asking for the terminal. */
static void suspend(void)
{
    if (term.prepare_to_suspend)
        term.prepare_to_suspend(term.suspend_context);
    leave();
    do
        signals_suspend();
    while (signals_take(SIGNAL_CONTINUE) && !must_quit() && in_background());
}

static InputKind resume(void)
{
    leave();
    if (must_quit())
        return INPUT_QUIT;
    enter();
    if (term.link.answered < term.link.asked)
        start_link(clock_now_us());
    signals_take(SIGNAL_CONTINUE);
    return INPUT_RESUMED;
}

static InputKind take_signal(void)
{
    if (must_quit())
        return INPUT_QUIT;
    if (signals_take(SIGNAL_SUSPEND)) {
        suspend();
        return resume();
    }
    if (signals_take(SIGNAL_CONTINUE))
        return resume();
    if (!signals_take(SIGNAL_RESIZE))
        return INPUT_NONE;
    fit();
    return INPUT_RESIZE;
}

static Input take_keys(void)
{
    int64_t arrived_us = term.decoder.added_us;
    Input input = decoder_next(&term.decoder);

    for (; input.kind == INPUT_LINK; input = decoder_next(&term.decoder))
        link_answered(&term.link, arrived_us);
    if (input.kind == INPUT_NONE)
        return input;

    /* Someone is there, though nothing answers: the session has moved to another terminal. */
    if (link_lost(&term.link, arrived_us))
        start_link(arrived_us);
    piece_hurry(&term.piece);
    link_hurry(&term.link);
    if (input.key == KEYCODE_CTRL('l')) {
        fit();
        return (Input){.kind = INPUT_RESIZE};
    }
    return input;
}

static TermLink link_state(int64_t now_us)
{
    return (TermLink){link_held(&term.link, now_us), link_silent(&term.link, now_us),
                      term.link.gauge.lean};
}

static bool link_has_news(int64_t now_us)
{
    TermLink was = term.reported, is = link_state(now_us);

    return is.held != was.held || is.silent != was.silent || is.lean != was.lean ||
           (term.wants_room && room_bytes(now_us) > 0);
}

static Input report_link(int64_t now_us)
{
    term.reported = link_state(now_us);
    term.wants_room &= room_bytes(now_us) == 0;
    return (Input){.kind = INPUT_LINK};
}

static Input take_input(void)
{
    InputKind kind = take_signal();

    return kind != INPUT_NONE ? (Input){.kind = kind} : take_keys();
}

typedef struct Waking {
    bool timed_out;
    int readable; /* one of the caller's descriptors, or -1 */
} Waking;

static Waking sleep_until(int64_t wake_us, int64_t now_us, const int *descriptors, int count)
{
    struct pollfd watched[WATCH_CALLERS + TERM_MAX_DESCRIPTORS] = {
        [WATCH_KEYS] = {STDIN_FILENO, POLLIN, 0},
        [WATCH_SIGNALS] = {signals_descriptor(), POLLIN, 0},
    };

    assert(count <= TERM_MAX_DESCRIPTORS);
    for (int at = 0; at < count; at++)
        watched[WATCH_CALLERS + at] = (struct pollfd){descriptors[at], POLLIN, 0};

    int ready = poll(watched, WATCH_CALLERS + count, timeout_ms(wake_us, now_us));
    if (ready <= 0)
        return (Waking){ready == 0, -1};

    if (watched[WATCH_SIGNALS].revents)
        signals_acknowledge();
    if (watched[WATCH_KEYS].revents)
        read_keys(watched[WATCH_KEYS].revents);
    for (int at = 0; at < count; at++)
        if (watched[WATCH_CALLERS + at].revents)
            return (Waking){false, descriptors[at]};
    return (Waking){false, -1};
}

static int64_t next_wake_us(int64_t deadline_us, int64_t now_us)
{
    if (link_has_news(now_us))
        return now_us;

    int64_t change_us = link_next_change_us(&term.link, term.wants_room, now_us);
    return int64_min(deadline_us, int64_min(change_us, decoder_deadline_us(&term.decoder)));
}

Input term_wait(int64_t deadline_us, const int *descriptors, int descriptor_count)
{
    assert(term.open);
    Input input = take_input();

    while (input.kind == INPUT_NONE) {
        int64_t now_us = clock_now_us();

        if (link_time_trip(&term.link, now_us))
            tty_send(LINK_PROBE);

        /* Nothing is judged late for time that passed while we were not listening. */
        int64_t wake_us = next_wake_us(deadline_us, now_us);
        Waking waking = sleep_until(wake_us, now_us, descriptors, descriptor_count);
        int64_t heard_us = waking.timed_out ? int64_max(wake_us, now_us) : now_us;

        input = take_input();
        if (input.kind == INPUT_NONE && heard_us >= decoder_deadline_us(&term.decoder))
            input = decoder_give_up(&term.decoder);
        if (input.kind != INPUT_NONE)
            break;
        if (link_has_news(heard_us))
            return report_link(heard_us);
        if (waking.readable >= 0)
            return (Input){.kind = INPUT_READABLE, .descriptor = waking.readable};
        if (heard_us >= deadline_us)
            break;
    }
    return input;
}
