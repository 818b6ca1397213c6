/*
 * Shortens what curses sends to an ANSI terminal, leaving the picture the same.
 *
 * Three bytes in four of a frame set colours: at each change of pair curses sends both ink and
 * paper, as two sequences, and a third for any change of style. One sequence with only what
 * differs does as well.
 */
#ifndef WOLFWOOD_TERM_SQUEEZE_H
#define WOLFWOOD_TERM_SQUEEZE_H

#include "base/buffer.h"

/* Add the short form to `out`. The frame must start in the plain pen, as each of curses' does. */
void squeeze_frame(Buffer *out, const Buffer *frame);

#endif
