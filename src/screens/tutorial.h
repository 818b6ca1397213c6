/* Four small forests that teach the game in about a minute. Nothing of them is stored. */
#ifndef WOLFWOOD_SCREENS_TUTORIAL_H
#define WOLFWOOD_SCREENS_TUTORIAL_H

#include "screens/app.h"

/* True if the player finished it and wants to start a run. */
bool tutorial_play(App *app);

#endif
