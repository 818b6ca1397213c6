/* The wolf's lunge and Sam's staff. */
#ifndef WOLFWOOD_GAME_COMBAT_H
#define WOLFWOOD_GAME_COMBAT_H

#include "game/world.h"

/* How far an actor's attack goes with nothing in the way. */
int combat_reach_cells(const World *world, const Actor *actor);

/* How far it goes the way that the actor faces, before trees or ice stop it. */
int combat_line_cells(const World *world, const Actor *actor);

/* How long it winds up for that line. */
int combat_windup_ticks(const World *world, const Actor *actor);

/* The first living character within `cells` in a straight, clear line, or NULL. */
Actor *combat_target(const World *world, Point from, Dir dir, int cells);

void combat_lunge(World *world, Actor *wolf);
void combat_strike(World *world, Actor *sam);

#endif
