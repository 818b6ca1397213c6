/* Watching a recorded run: pause, speed, seeking and jumps, at any window size. */
#ifndef WOLFWOOD_SCREENS_REPLAY_SCREEN_H
#define WOLFWOOD_SCREENS_REPLAY_SCREEN_H

#include "screens/app.h"
#include "store/journal.h"

void replay_screen_show(App *app, Replay *replay, int from_tick);

/* For the death screen. The journal must still be open; it need not have stored anything. */
void replay_screen_last_moments(App *app, Journal *journal);

#endif
