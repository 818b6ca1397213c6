/* The help: the aim of the game, the keys as they are bound, and the legend. */
#ifndef WOLFWOOD_SCREENS_HELP_H
#define WOLFWOOD_SCREENS_HELP_H

#include "screens/app.h"

void help_show(App *app);

#endif
