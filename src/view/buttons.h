/* The row of on-screen buttons, for phones and tablets. */
#ifndef WOLFWOOD_VIEW_BUTTONS_H
#define WOLFWOOD_VIEW_BUTTONS_H

#include "game/command.h"
#include "view/theme.h"

void buttons_draw(Canvas *canvas, Rect bar, const Theme *theme);

/* The command of the button at a place in the bar. A gap counts as the button on its left. */
Command buttons_command(Rect bar, Point place);

#endif
