/* What each thing on the play screen means, as a list for the help to lay out and scroll. */
#ifndef WOLFWOOD_VIEW_LEGEND_H
#define WOLFWOOD_VIEW_LEGEND_H

#include "view/theme.h"

enum { LEGEND_WIDTH = 38 }; /* every line fits in this */

int legend_count(void);

/* One line, from 0: a picture, a name and a few words. Some are headings, or empty. */
void legend_draw_line(Canvas *canvas, int x, int y, int width, const Theme *theme, int line);

#endif
