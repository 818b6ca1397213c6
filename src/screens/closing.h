/* The screen at the end of a run: how it ended, its score and seed, and what to do next. */
#ifndef WOLFWOOD_SCREENS_CLOSING_H
#define WOLFWOOD_SCREENS_CLOSING_H

#include "screens/session.h"

typedef enum Closing { CLOSING_LEAVE, CLOSING_AGAIN, CLOSING_SAME_SEED } Closing;

/* `stored` is false for a run that counts for nothing. */
Closing closing_show(Session *session, bool stored);

#endif
