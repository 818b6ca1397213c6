/* The legend of the play screen: what each thing means, as a list for the help to lay out. */
#ifndef WOLFWOOD_VIEW_GUIDE_H
#define WOLFWOOD_VIEW_GUIDE_H

#include "view/theme.h"

enum { GUIDE_WIDTH = 38 }; /* every line fits in this */

int guide_count(void);

/* One line, from 0: a picture, a name and a few words. Some are headings, or empty. */
void guide_draw_line(Canvas *canvas, int x, int y, int width, const Theme *theme, int line);

#endif
