/*
 * The terminal on standard input and output. A process has one, so there is no handle. A loop is:
 *
 *     if (!term_link().held)
 *         run the ticks that are due;
 *     if (something changed && term_can_draw())
 *         draw a canvas, and term_present() it;
 *     input = term_wait(the next time that anything will change, NULL, 0);
 */
#ifndef WOLFWOOD_TERM_TERM_H
#define WOLFWOOD_TERM_TERM_H

#include "base/error.h"
#include "term/clock.h"
#include "term/input.h"
#include "view/canvas.h"

enum { TERM_MAX_DESCRIPTORS = 4 };

/* How the line to the player is doing. It changes only inside term_wait(). */
typedef struct TermLink {
    bool held;   /* the player's screen is frozen: stop the game's clock, and never make it up */
    bool silent; /* and has been for long: pause */
    bool lean;   /* the link cannot carry the rich look */
} TermLink;

/* Take over the terminal, once. If it is missing or cannot serve, fail without touching it. */
bool term_open(Error *error);

/*
 * Give it back as it was; exit() and crashes do so too. Harmless if it is not open. Save first:
 * this waits for the terminal's last answers, so that none lands in the shell.
 */
void term_close(void);

/* What the terminal can do. NO_COLOR and the settings are for the caller to apply. */
Display term_display(void);

/* Columns in `x`, rows in `y`. */
Point term_size(void);

/* The mouse is reported from the start. Turned off, it selects text as usual. */
void term_use_mouse(bool wanted);

/* Have term_wait() call this before Ctrl-Z stops the process. NULL for nothing. */
void term_before_suspend(void (*prepare)(void *context), void *context);

/* Whether the link has room for a frame. If not, INPUT_LINK comes when it has. */
bool term_can_draw(void);

/*
 * Show a canvas of term_size(). On a slow link only the changes nearest to `focus` go at once, and
 * INPUT_LINK asks for a new frame when there is room for more. The focus is the column and row that
 * matter most: Sam, the word "Paused", or a menu's chosen line.
 */
void term_present(const Canvas *canvas, Point focus);

/* Sleep until something happens, or until clock_now_us() reaches a deadline or CLOCK_NEVER. */
Input term_wait(int64_t deadline_us, const int *descriptors, int descriptor_count);

TermLink term_link(void);

#endif
