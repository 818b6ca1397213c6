/* The line of meters above the forest, and the line of words below it. */
#ifndef WOLFWOOD_VIEW_STATUS_H
#define WOLFWOOD_VIEW_STATUS_H

#include "view/painter.h"
#include "view/view.h"

void status_draw_meters(Painter *painter, Rect line, View *view);

/* `threatened` is whether Sam stands on the line of a lunge. */
void status_draw_message(Painter *painter, Rect line, const View *view, bool threatened);

/* A row of hearts. Returns the column after it. */
int status_draw_hearts(Painter *painter, Point place, int life, int most);

#endif
