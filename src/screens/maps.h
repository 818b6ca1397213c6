/* The Maps menu: the shipped maps and the player's own, each with a preview and its best score. */
#ifndef WOLFWOOD_SCREENS_MAPS_H
#define WOLFWOOD_SCREENS_MAPS_H

#include "screens/app.h"

void maps_show(App *app);

#endif
