/* Watching somebody play. When their run ends, it waits for their next. */
#ifndef WOLFWOOD_SCREENS_SPECTATE_H
#define WOLFWOOD_SCREENS_SPECTATE_H

#include "screens/app.h"
#include "store/board.h"

void spectate_show(App *app, const Card *card);

#endif
