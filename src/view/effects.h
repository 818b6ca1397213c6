/* Sparks, trails and points, drawn over the ground for a moment. Play can do without them. */
#ifndef WOLFWOOD_VIEW_EFFECTS_H
#define WOLFWOOD_VIEW_EFFECTS_H

#include "view/painter.h"

void effects_draw(Painter *painter);

#endif
