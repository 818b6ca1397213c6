/*
 * A box laid over another picture. Where there are shades it is a tinted panel, since the glyphs
 * for drawing lines have no certain width. Elsewhere it has a rim of ASCII.
 */
#ifndef WOLFWOOD_VIEW_BOX_H
#define WOLFWOOD_VIEW_BOX_H

#include "view/theme.h"

/* Clear it, for the caller to draw inside its rim. `title` may be NULL. */
void box_open(Canvas *canvas, Rect box, const Theme *theme, const char *title);

/* Put the panel's tint behind what was drawn there. */
void box_close(Canvas *canvas, Rect box, const Theme *theme);

#endif
