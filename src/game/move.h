/* The one movement core. A character's cell changes as its step starts; the picture catches up. */
#ifndef WOLFWOOD_GAME_MOVE_H
#define WOLFWOOD_GAME_MOVE_H

#include "game/world.h"

/* Whether the ground allows a step this way, whoever may be standing there. */
bool move_is_open(const World *world, Point cell, Dir dir);

/* Whether an open step leaves the grid, to come in at the other edge. */
bool move_is_tunnel(const World *world, Point cell, Dir dir);

/* The length of a step between two cells. */
int move_step_ticks(const World *world, const Actor *actor, Point from, Dir dir, Point to);

/* What water makes of a pace. */
static inline int move_wading_ticks(int pace_ticks)
{
    return pace_ticks * 5 / 3;
}

/* Start a step, shoving past whoever is there if the brain says to. False if nothing came of it. */
bool move_start(World *world, Actor *actor, Dir dir);

/* In mid-step: walk back the part already walked, if the cell left behind is still free. */
bool move_reverse(World *world, Actor *actor);

/* In mid-step: make it a step from the same cell in another direction, if that is free. */
bool move_redirect(World *world, Actor *actor, Dir dir);

/* Be in a free cell at once. */
void move_leap(World *world, Actor *actor, Point cell, Leap how);

/* How many cells, up to `limit`, are free in a straight line. */
int move_free_cells(const World *world, Point from, Dir dir, int limit);

/* The ticks that the current step has lasted so far. */
int move_walked_ticks(const World *world, const Actor *actor);

/* Report the current step. */
void move_report(World *world, const Actor *actor);

#endif
