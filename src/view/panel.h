/* The column beside the forest on a wide screen: wolves in sight, powers, charms and news. */
#ifndef WOLFWOOD_VIEW_PANEL_H
#define WOLFWOOD_VIEW_PANEL_H

#include "view/painter.h"

enum { PANEL_WIDTH = 38 };

void panel_draw(Painter *painter, Rect area);

#endif
