/* How the parts of the play screen share a window of any size. */
#ifndef WOLFWOOD_VIEW_LAYOUT_H
#define WOLFWOOD_VIEW_LAYOUT_H

#include "view/view.h"

/* A part that there is no room for has no height. */
typedef struct Layout {
    Rect sky, meters, forest, panel, message, buttons;
} Layout;

/* `map` is its size in columns and rows. */
Layout layout_plan(const View *view, Rect area, const Theme *theme, Point map);

#endif
