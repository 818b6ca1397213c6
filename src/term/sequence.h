/*
 * The escape sequences that mean the same everywhere. Terminals often differ from what their TERM
 * promises, so all the common spellings of a key are taken, whatever terminfo says.
 */
#ifndef WOLFWOOD_TERM_SEQUENCE_H
#define WOLFWOOD_TERM_SEQUENCE_H

#include "term/input.h"

/* The meaning of one whole sequence, its Esc included, or INPUT_NONE. */
Input sequence_read(const char *sequence);

#endif
