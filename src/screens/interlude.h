/* The walk between depths, on which Sam picks a charm. */
#ifndef WOLFWOOD_SCREENS_INTERLUDE_H
#define WOLFWOOD_SCREENS_INTERLUDE_H

#include "screens/app.h"

/* The number of the charm picked from the scene's offers, or -1 if the player wants the menu. */
int interlude_choose(App *app, const Scene *scene, Forest ahead);

#endif
