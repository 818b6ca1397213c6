/* A whole map at a glance, shrunk as far as it must be. No crystal or exit is lost in it. */
#ifndef WOLFWOOD_VIEW_OVERVIEW_H
#define WOLFWOOD_VIEW_OVERVIEW_H

#include "view/scene.h"
#include "view/theme.h"

/* What Sam knows, with himself, the wolves that he sees and the place that the hint points to. */
void overview_draw(Canvas *canvas, Rect area, const Theme *theme, const Scene *scene);

/* A map before play, as a preview. */
void overview_draw_map(Canvas *canvas, Rect area, const Theme *theme, const Map *map);

#endif
