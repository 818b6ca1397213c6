/* The runs being played now, to pick one and watch it. */
#ifndef WOLFWOOD_SCREENS_LOBBY_H
#define WOLFWOOD_SCREENS_LOBBY_H

#include "screens/app.h"

void lobby_show(App *app);

#endif
