/* What the wolves do together: call each other, come in waves, sleep and scatter. */
#ifndef WOLFWOOD_GAME_PACK_H
#define WOLFWOOD_GAME_PACK_H

#include "game/world.h"

/* Set the pack up for a level whose actors are in place. */
void pack_start(World *world);

/* Raise and calm the waves, and let wolves in from the dark. Call it once a tick. */
void pack_tick(World *world);

/* Call the pack, unless it was called a moment ago. */
void pack_howl(World *world, const Actor *howler);

/* Put to flight the wolves within `cells` of Sam, as the crow flies. */
void pack_rout(World *world, int cells, int ticks);

void pack_sleep(World *world, int ticks);
void pack_lose_trail(World *world);

/* Start a wave that lasts until the alpha falls. */
void pack_last_wave(World *world, const Actor *alpha);

/* The alpha has fallen. */
void pack_scatter(World *world);

/* Whether any wolf is hunting close to Sam. */
bool pack_is_close(const World *world);

#endif
