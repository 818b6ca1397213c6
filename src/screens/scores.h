/* Past runs by score, day and map, to watch, export or delete. */
#ifndef WOLFWOOD_SCREENS_SCORES_H
#define WOLFWOOD_SCREENS_SCORES_H

#include "screens/app.h"

void scores_show(App *app);

#endif
