/* Sam and the wolves in the forest, and the lines that wolves are about to lunge down. */
#ifndef WOLFWOOD_VIEW_FIGURES_H
#define WOLFWOOD_VIEW_FIGURES_H

#include "view/painter.h"

/* Where the picture of an actor has got to, in columns and rows from the map's corner. */
Point figures_place(Painter *painter, const SceneActor *actor);

/* Draw them over all else. Returns whether Sam stands on the line of a lunge. */
bool figures_draw(Painter *painter);

#endif
