/* What a guest does at a Pty. The test's own $XDG_DATA_HOME must be the host's. */
#ifndef WOLFWOOD_TESTS_GUESTS_H
#define WOLFWOOD_TESTS_GUESTS_H

#include "store/board.h"
#include "support/pty.h"

/* Answer the question that a new guest is asked. */
void guests_give_name(Pty *pty, const char *name);

/* The card of this player's live run. Its slot is -1 if there is none. */
Card guests_card(const char *name);

/* From a run's first frame, play until the board shows it moving. */
void guests_set_out(Pty *pty, const char *name);

/* Wait until the run is paused, on the screen and on the board, and return its tick. */
int guests_paused_tick(Pty *pty, const char *name);

/* Require that it ends with this status, having said this, and free it. */
void guests_expect_end(Pty *pty, int status, const char *text);

#endif
