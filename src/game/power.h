/* The powers of the crystals. */
#ifndef WOLFWOOD_GAME_POWER_H
#define WOLFWOOD_GAME_POWER_H

#include "game/world.h"

/* One at random, each as often as its share says. */
Power power_draw(Rng *rng);

/* Give Sam uses of a power. It becomes the chosen one if he held none. */
void power_grant(World *world, Power power, int uses);

/* A charm gives him one at random. */
void power_gift(World *world);

/* Choose the next power that he holds. */
void power_pick(World *world);

/* Spend a use of the chosen power, unless it can do nothing here. */
void power_use(World *world);

/* Set a power off, held or not. False if it can do nothing here. */
bool power_release(World *world, Power power);

/* Melt old ice. Call it once a tick. */
void power_tick(World *world);

#endif
