/* Every screen of the game, each in a process of its own, so that a test can hold for them all. */
#ifndef WOLFWOOD_TESTS_TOUR_H
#define WOLFWOOD_TESTS_TOUR_H

#include "support/pty.h"

typedef struct Stop {
    const char *name;
    const char *sign; /* text that shows on this screen, and not on the one that Esc leads to */
    Pty *pty;
    Pty *watched; /* the game that a watcher sees, or NULL */
} Stop;

/* Reach them all, on terminals with these options. The list ends with a NULL `pty`. */
Stop *tour_start(PtyOptions options);

/* Quit those that still run, requiring a restored terminal, and free them all. */
void tour_end(Stop *stops);

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `stop` is being declared */
#define TOUR_EACH(stop, stops) for (Stop *stop = (stops); (stop)->pty; (stop)++)

#endif
