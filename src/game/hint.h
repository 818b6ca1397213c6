/* The hint: the nearest thing that Sam needs as the crow flies, or else the open exit. */
#ifndef WOLFWOOD_GAME_HINT_H
#define WOLFWOOD_GAME_HINT_H

#include "game/world.h"

/* List in the Cache what the hint may point to. Call it again when the exit opens. */
void hint_index(World *world);

/* Point at the nearest, and report it if that is news. */
void hint_update(World *world);

#endif
