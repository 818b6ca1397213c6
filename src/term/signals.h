/* Signals, turned into flags and a descriptor that poll() can wait on. */
#ifndef WOLFWOOD_TERM_SIGNALS_H
#define WOLFWOOD_TERM_SIGNALS_H

#include "base/error.h"

typedef enum Signal {
    SIGNAL_END,       /* a hangup, or the like */
    SIGNAL_INTERRUPT, /* from the keyboard */

    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE,
    SIGNAL_RESIZE,
    SIGNAL_COUNT
} Signal;

/* Start catching, for the rest of the process's life. After a crash, `last_words` runs. */
bool signals_catch(void (*last_words)(void), Error *error);

/* A write past the limit on a file's size then fails, as on a full disk. */
void signals_survive_file_limit(void);

/* Readable after a signal, until signals_acknowledge(). */
int signals_descriptor(void);
void signals_acknowledge(void);

/* Whether this one has come since the last call. */
bool signals_take(Signal which);

/* Stop as Ctrl-Z would have, and return when continued: at once, if no shell is there to do it. */
void signals_suspend(void);

#endif
