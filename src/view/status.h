/* The line of meters above the forest, and the line of words below it. */
#ifndef WOLFWOOD_VIEW_STATUS_H
#define WOLFWOOD_VIEW_STATUS_H

#include "view/painter.h"
#include "view/view.h"

void status_draw_meters(Painter *painter, Rect line, View *view);

/* `threatened` is whether Sam stands on the line of a lunge. */
void status_draw_message(Painter *painter, Rect line, const View *view, bool threatened);

/* What stands for METER_HEARTS, METER_FUEL or METER_TAKEN on that line, for the legend. */
Sprite status_meter_sign(const Theme *theme, Meter meter);

void status_draw_hearts(Painter *painter, Point place, int life, int most);

#endif
