/* The six-state body that every character has. */
#ifndef WOLFWOOD_GAME_BODY_H
#define WOLFWOOD_GAME_BODY_H

#include "game/world.h"

/* Give an actor's number to a new character, standing in a free cell. */
void body_spawn(World *world, Actor *actor, ActorKind kind, Point cell);

/* Move on to the next state. Call it when the timer is due. */
void body_act(World *world, Actor *actor);

/* Change state, and set the timer. */
void body_enter(World *world, Actor *actor, BodyState state, int ticks);

/* Take life, breaking off a step or a wind-up. */
void body_hurt(World *world, Actor *actor, int life, const Actor *attacker);

/* Break off a wind-up, if there is one, without harm. */
void body_startle(World *world, Actor *actor);

/* Report an actor from scratch: where it is, and what it is in the middle of. */
void body_describe(World *world, const Actor *actor);

#endif
