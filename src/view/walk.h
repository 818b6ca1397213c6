/* Sam walking past a skyline: behind the title and the story, and between depths. */
#ifndef WOLFWOOD_VIEW_WALK_H
#define WOLFWOOD_VIEW_WALK_H

#include "view/theme.h"

/*
 * Fill `area` with the walk, `elapsed_ms` after he set out. Returns the milliseconds until the
 * picture changes, or -1 if the theme is calm and it never does.
 */
int walk_draw(Canvas *canvas, Rect area, const Theme *theme, Forest forest, int64_t elapsed_ms);

#endif
