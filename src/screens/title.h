/* The title screen, from which every other is reached. It returns when the player quits. */
#ifndef WOLFWOOD_SCREENS_TITLE_H
#define WOLFWOOD_SCREENS_TITLE_H

#include "screens/app.h"

void title_show(App *app);

#endif
