/* Pictures for the screens around play. */
#ifndef WOLFWOOD_VIEW_ART_H
#define WOLFWOOD_VIEW_ART_H

#include "view/theme.h"

typedef enum Art {
    ART_LOGO, /* five rows and 58 columns at its largest */
    ART_WON,  /* this and the next are at most eight rows and 36 columns */
    ART_DEAD,
    ART_COUNT
} Art;

/*
 * Draw the largest version that fits, at the top of `area` and in its middle, over what is there.
 * Returns the rows used, which is 0 if none fits.
 */
int art_draw(Canvas *canvas, Rect area, const Theme *theme, Art art);

#endif
