/* The walk to a clicked cell, by the shortest route that Sam knows. */
#ifndef WOLFWOOD_GAME_TRAVEL_H
#define WOLFWOOD_GAME_TRAVEL_H

#include "game/world.h"

/* Set out for any point. Sam looks for a way if he knows none, and gets as near as he can. */
void travel_start(World *world, Point target);
void travel_cancel(World *world);

/* The next step, or DIR_NONE when the walk is over. */
Dir travel_next(World *world);

/* Sam has started that step. */
void travel_advance(World *world);

/* Report the route that remains. */
void travel_describe(World *world);

#endif
