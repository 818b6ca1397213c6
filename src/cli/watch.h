/* Watching live runs, for `wolfwood watch` and for guests. */
#ifndef WOLFWOOD_CLI_WATCH_H
#define WOLFWOOD_CLI_WATCH_H

#include "screens/app.h"

/* Open the App and show this player's run, or for "" the lobby. The caller ends the App. */
void watch_show(App *app, const char *player);

#endif
