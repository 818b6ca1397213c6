/* All that knows curses: the terminal's description, its modes, and the cells on its screen. */
#ifndef WOLFWOOD_TERM_TTY_H
#define WOLFWOOD_TERM_TTY_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/keycode.h"
#include "term/piece.h"

typedef struct Tty {
    Display display;
    bool ansi; /* it can be sent a status request without printing it */
    bool slides_sideways;
} Tty;

/* Find the terminal's description, or the nearest there is. This sends and changes nothing. */
const char *tty_identify(Error *error);

/* Start curses with that description. Keys are then read raw, but nothing is yet drawn. */
bool tty_open(Tty *tty, const char *name, Error *error);

/* Put the user's screen and modes back. */
void tty_leave(void);

/* Take the screen over if need be, clear it, and return its present size. */
Point tty_fit(void);

void tty_report_mouse(bool wanted);
void tty_send(const char *text);
void tty_send_bytes(const char *bytes, size_t count);

/* Returns its bytes, or a guess. Given an empty `unsent`, it may leave them there, shortened. */
int tty_draw(const Piece *piece, Buffer *unsent);

/* The key for which terminfo lists this sequence, or KEYCODE_NONE. */
KeyCode tty_key(const char *sequence);

#endif
