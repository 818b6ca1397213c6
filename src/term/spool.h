/* Holds back what goes to standard output, so that a frame can be shortened and sent whole. */
#ifndef WOLFWOOD_TERM_SPOOL_H
#define WOLFWOOD_TERM_SPOOL_H

#include "base/buffer.h"

/* False if this system has nowhere to hold it. Output then goes straight out, as before. */
bool spool_begin(void);

/* Add what was held to `held`, and let output through again. */
void spool_end(Buffer *held);

/* Let output through, and forget what was held. Harmless at any time, in a signal handler too. */
void spool_drop(void);

/* Send standard output to this descriptor for good. It too is safe in a signal handler. */
void spool_divert(int descriptor);

#endif
