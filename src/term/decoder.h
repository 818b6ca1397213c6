/*
 * Bytes from a terminal, turned into keys and clicks. Curses' own getch() will not do: it blocks
 * after an Esc, and hands over a sequence that terminfo lacks as the letters in it. Here every
 * sequence is first cut out by the grammar of ECMA-48, and then either known or dropped whole.
 */
#ifndef WOLFWOOD_TERM_DECODER_H
#define WOLFWOOD_TERM_DECODER_H

#include <stddef.h>

#include "term/input.h"

typedef enum DecoderState {
    DECODER_GROUND,
    DECODER_UTF8,
    DECODER_ESCAPE,
    DECODER_SEQUENCE, /* up to a final byte */
    DECODER_STRING,   /* up to a terminator */
    DECODER_OLD_MOUSE,
} DecoderState;

/* A zeroed Decoder is ready. */
typedef struct Decoder {
    KeyCode (*look_up)(const char *sequence); /* for keys of this terminal's own, or NULL */
    unsigned char bytes[256];
    int next, count;
    int64_t added_us;
    DecoderState state;
    char sequence[32];
    int length;
    bool lone_escape; /* the last thing decoded was an Esc that nothing followed in time */
    bool after_return;
} Decoder;

/* Whether bytes remain for decoder_next(). Add no more until none do. */
bool decoder_busy(const Decoder *decoder);
void decoder_add(Decoder *decoder, const void *bytes, size_t count, int64_t now_us);

/* The next input, or INPUT_NONE. The terminal's answer to a status request is an INPUT_LINK. */
Input decoder_next(Decoder *decoder);

/* When to stop waiting for the rest of a sequence, and call decoder_give_up(). */
int64_t decoder_deadline_us(const Decoder *decoder);
Input decoder_give_up(Decoder *decoder);

#endif
