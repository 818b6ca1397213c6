/* The picture that ends a run: Sam against the sunrise, or a wolf against a red moon. */
#ifndef WOLFWOOD_VIEW_VISTA_H
#define WOLFWOOD_VIEW_VISTA_H

#include "view/theme.h"

/* Whether this theme can paint it in so many rows. If not, art.h has sketches. */
bool vista_fits(const Theme *theme, int rows);

/* Fill `area`. Its ground runs into the plain paper below. */
void vista_draw(Canvas *canvas, Rect area, const Theme *theme, Forest forest, bool won);

#endif
