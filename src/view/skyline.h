/* The night sky, and two layers of trees that slide past it and loop without a seam. */
#ifndef WOLFWOOD_VIEW_SKYLINE_H
#define WOLFWOOD_VIEW_SKYLINE_H

#include "view/brush.h"

enum {
    SKYLINE_LOOP_COLUMNS = 120, /* each layer repeats after this many */
    SKYLINE_FAR_SLOWNESS = 4,   /* the far layer moves one column for this many of the near one */
};

typedef enum SkylineLayer { SKYLINE_SKY, SKYLINE_FAR, SKYLINE_NEAR, SKYLINE_LAYERS } SkylineLayer;

/*
 * Fill `area`, with the trees standing on its lower edge. They are sized to it: five rows will do,
 * and ten or more look best. `scroll` is how many columns the near layer has moved to the left.
 */
void skyline_draw(Canvas *canvas, Rect area, const Theme *theme, Forest forest, int scroll);

/* One layer of that, over what is there. */
void skyline_draw_layer(Canvas *canvas, Rect area, const Theme *theme, Forest forest, int scroll,
                        SkylineLayer layer);

/* Trees as tall as the brush's area allows, with none in the `clearing` columns at its middle. */
void skyline_draw_trees(Brush brush, Forest forest, SkylineLayer layer, int scroll, int clearing);

#endif
