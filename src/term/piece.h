/* The part of a frame to send next: what has changed, or as much of it as the link has room for. */
#ifndef WOLFWOOD_TERM_PIECE_H
#define WOLFWOOD_TERM_PIECE_H

#include "view/canvas.h"

enum { PIECE_LONGEST_SPAN = 32 };

/* Changed columns of one row that share a pen. A word is never split, unless it is very long. */
typedef struct Span {
    Point at;
    int length;
    Pen pen;
    bool changed; /* false if it only fills a short gap between others */
    int text_bytes;
    int rank; /* the lowest goes first */
} Span;

/* Rows that the terminal scrolls before the spans are drawn. What comes into view is blank. */
typedef struct Slide {
    int top, rows;
    Point by; /* how far the picture goes left and up; zero for no slide */
} Slide;

/* A zeroed Piece is ready for piece_restart(). It owns all it points to. */
typedef struct Piece {
    bool slides_sideways; /* set by its owner, if the terminal can */

    Slide slide;
    Span *spans; /* in reading order */
    int count, capacity;
    int bytes; /* about what curses will send for them */
    bool cut;  /* some changes were left for later */

    Canvas shown; /* the screen once these spans are on it */
    int cuts_in_a_row, sweep_row;
} Piece;

/* The screen is blank, and of this size. */
void piece_restart(Piece *piece, Point size);

/* Pick spans of about `room_bytes`, at least one, and count them as shown. */
void piece_choose(Piece *piece, const Canvas *wanted, Point focus, int room_bytes);

/* The player has acted: the next piece starts at the focus, whatever else has been waiting. */
void piece_hurry(Piece *piece);

void piece_free(Piece *piece);

#endif
