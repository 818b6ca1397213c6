/* A wolf's brain: its moods, and the step that each calls for. It knows only what it senses. */
#ifndef WOLFWOOD_GAME_WOLF_H
#define WOLFWOOD_GAME_WOLF_H

#include "game/world.h"

/* The mood wears off after `ticks`, or never if that is 0. No noise breaks a timed sleep. */
void wolf_set_mood(World *world, Actor *wolf, Mood mood, int ticks);

/* It has Sam in view. */
void wolf_spot(World *world, Actor *wolf);

/* It has walked into Sam, or he into it. That finds him, even in a thicket. */
void wolf_bump(World *world, Actor *wolf);

/* A noise reaches it, from the end of `route`. */
void wolf_hear(World *world, Actor *wolf, int route, bool loud);

#endif
