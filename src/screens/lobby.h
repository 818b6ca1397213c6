/* The runs being played now, to pick one and watch it. */
#ifndef WOLFWOOD_SCREENS_LOBBY_H
#define WOLFWOOD_SCREENS_LOBBY_H

#include "screens/app.h"

void lobby_show(App *app);

/* Open the App and show this player's run, or for "" the lobby. The caller ends the App. */
void lobby_watch(App *app, const char *player);

#endif
