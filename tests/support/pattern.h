/* Seeded scribbles in many pens, to hold what is drawn against what is shown. */
#ifndef WOLFWOOD_TESTS_PATTERN_H
#define WOLFWOOD_TESTS_PATTERN_H

#include "view/canvas.h"

/* Scribble over part of what is there. */
void pattern_draw(Canvas *canvas, int seed, int colours);

/* Whether an eye could not tell them apart. */
bool pattern_looks_same(Glyph a, Glyph b);

/* Fill all rows but the first and last with the part of an endless pattern that is at `corner`. */
void pattern_pan(Canvas *canvas, Point corner, int colours);

/* Where a letter takes that corner: from 'a' to 'i', near and far in each direction. */
Point pattern_steer(Point corner, int letter);

#endif
