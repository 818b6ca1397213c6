/* Paints scenery: in solid colour where there are shades and Unicode, else in ASCII. */
#ifndef WOLFWOOD_VIEW_BRUSH_H
#define WOLFWOOD_VIEW_BRUSH_H

#include "view/theme.h"

enum { DRAWING_MAX_ROWS = 12 };

/*
 * Rows of strokes, from the top. '#' is solid, '/' and '\' are upper slopes, '(' and ')' lower
 * ones, '|' is a stem, and commas, stops and quotes are specks in the corners. A space leaves what
 * is there.
 */
typedef const char *const Drawing[DRAWING_MAX_ROWS];

typedef struct Brush {
    Canvas *canvas;
    const Theme *theme;
    Rect area;    /* nothing is painted outside it */
    Pen pen;      /* its ink is the paint */
    char texture; /* of what is solid, in ASCII */
} Brush;

static inline bool brush_is_solid(const Theme *theme)
{
    return theme_is_shaded(theme) && theme->display.unicode;
}

int brush_rows(Drawing drawing);

void brush_dab(const Brush *brush, Point place, char stroke);
void brush_stamp(const Brush *brush, Point corner, Drawing drawing);

/* A moon or a sun, twice as many columns wide as it has rows. The pen's paper softens its rim. */
void brush_disc(const Brush *brush, Point corner, int rows);

#endif
