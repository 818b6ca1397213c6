/* A screenful of characters in memory. Everything is drawn on one, and the terminal shows it. */
#ifndef WOLFWOOD_VIEW_CANVAS_H
#define WOLFWOOD_VIEW_CANVAS_H

#include <stdint.h>

#include "base/error.h"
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

/* Rows that look onto a larger picture. When its corner moves, a terminal can scroll them. */
typedef struct Pan {
    int top, rows;
    Point corner;
} Pan;

/* A Canvas owns its glyphs, row after row. A zeroed Canvas is empty and safe to free. */
typedef struct Canvas {
    int width, height;
    Glyph *glyphs;
    bool unicode; /* set by its owner; if false, text beyond ASCII is drawn as '?' */
    Pan pan;      /* only a hint: a wrong one costs nothing */
} Canvas;

/* What a terminal can show. */
typedef struct Display {
    int colours; /* 256, 16, 8 or 0 */
    bool unicode;
} Display;

/* The ink and attributes of one pen, on the paper of another. */
static inline Pen pen_over(Pen ink, Pen paper)
{
    return (Pen){ink.fg, paper.bg,
                 (uint16_t)((ink.flags & ~PEN_OWN_BG) | (paper.flags & PEN_OWN_BG))};
}

/* Leaves it blank, in the terminal's own colours. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* The place must be on the canvas. All the functions after this one clip instead. */
static inline Glyph *canvas_at(const Canvas *canvas, int x, int y)
{
    return &canvas->glyphs[y * canvas->width + x];
}

/* These two take characters of our own, one column wide. Users' text goes by canvas_text(). */
void canvas_put(Canvas *canvas, int x, int y, uint32_t character, Pen pen);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Pen pen);

/*
 * Draw one line of any UTF-8 in at most `width` columns, and return the columns used. Control
 * codes, broken bytes and what the terminal cannot show become '?'.
 */
int canvas_text(Canvas *canvas, int x, int y, int width, Pen pen, const char *text);
PRINTF_LIKE(6)
int canvas_printf(Canvas *canvas, int x, int y, int width, Pen pen, const char *format, ...);

/* The same, but text that is cut short ends in '~', so as not to pass for the whole. */
void canvas_abridge(Canvas *canvas, int x, int y, int width, Pen pen, const char *text);

/* The same, in the middle of the `width` columns from `x`. */
void canvas_centre(Canvas *canvas, int x, int y, int width, Pen pen, const char *text);

/* The columns that canvas_text() would use, given room. */
int canvas_text_width(const Canvas *canvas, const char *text);

/*
 * Draw a paragraph or a few, breaking lines at spaces and at '\n'. Returns the lines that all of
 * it needs, so a `rect` of no height measures.
 */
int canvas_wrap(Canvas *canvas, Rect rect, Pen pen, const char *text);

#endif
