/* A screenful of characters in memory. Everything is drawn on one, and the terminal shows it. */
#ifndef WOLFWOOD_VIEW_CANVAS_H
#define WOLFWOOD_VIEW_CANVAS_H

#include <stdint.h>

#include "base/geometry.h"

enum { PEN_BOLD = 1 << 0, PEN_DIM = 1 << 1, PEN_REVERSE = 1 << 2, PEN_UNDERLINE = 1 << 3 };

/* The terminal's own ink and paper, whatever colours they are, in place of `fg` and `bg`. */
enum { PEN_OWN_FG = 1 << 4, PEN_OWN_BG = 1 << 5 };

typedef struct Pen {
    uint8_t fg, bg; /* of the terminal's palette, below its count of colours */
    uint16_t flags;
} Pen;

/* Eight bytes with no padding, so that rows compare with memcmp(). */
typedef struct Glyph {
    uint32_t character; /* 0 in the second column of a wide one */
    Pen pen;
} Glyph;

/* A Canvas owns its glyphs, row after row. A zeroed Canvas is empty and safe to free. */
typedef struct Canvas {
    int width, height;
    Glyph *glyphs;
} Canvas;

/* What a terminal can show. */
typedef struct Display {
    int colours; /* 256, 16, 8 or 0 */
    bool unicode;
} Display;

#endif
