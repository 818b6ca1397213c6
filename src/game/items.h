/* What lies on the ground, and the goal of a level: take what is needed, then reach the exit. */
#ifndef WOLFWOOD_GAME_ITEMS_H
#define WOLFWOOD_GAME_ITEMS_H

#include "game/world.h"

/* Colour the crystals of a new level, and count what Sam needs. */
void items_start(World *world);

/* Sam has come to a cell. If that clears the level, the phase becomes PHASE_CHOOSING. */
void items_arrive(World *world);

#endif
