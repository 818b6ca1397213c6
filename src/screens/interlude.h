/* The walk between depths, on which Sam picks a charm. */
#ifndef WOLFWOOD_SCREENS_INTERLUDE_H
#define WOLFWOOD_SCREENS_INTERLUDE_H

#include "screens/app.h"

enum { INTERLUDE_ASK = -1, INTERLUDE_MENU = -1 };

/*
 * The number of the charm picked from the scene's offers, or INTERLUDE_MENU. Unless `decided` is
 * INTERLUDE_ASK, a bot has picked that one, and it is only shown for a moment.
 */
int interlude_choose(App *app, const Scene *scene, Forest ahead, int decided);

#endif
