/* How hunters find their way: they share one quarry, and spread over the routes to it. */
#ifndef WOLFWOOD_GAME_CHASE_H
#define WOLFWOOD_GAME_CHASE_H

#include "game/world.h"

/* The pack learns where Sam is. */
void chase_locate(World *world);

/* The steps to where it last knew him to be. All the wolves share this one field. */
Field *chase_field(World *world);

/* A hunter's next step, or DIR_NONE if it has reached the quarry or cannot. */
Dir chase_step(World *world, const Actor *wolf);

/* The nearest hunter leads, and the others look for another way. */
void chase_choose_leader(World *world);

#endif
