/* Setting a level up. */
#ifndef WOLFWOOD_GAME_LEVEL_H
#define WOLFWOOD_GAME_LEVEL_H

#include "game/world.h"

/* Put Sam, with all that he carries, at the start of a level, and report it. They count from 1. */
void level_start(World *world, int number);

/* Release all that belongs to the level. */
void level_free(World *world);

#endif
