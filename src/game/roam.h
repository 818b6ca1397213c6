/* The steps that a wolf finds by nose and by chance. Each is DIR_NONE if there is none to take. */
#ifndef WOLFWOOD_GAME_ROAM_H
#define WOLFWOOD_GAME_ROAM_H

#include "game/world.h"

/* Toward the freshest scent that it has not followed yet. */
Dir roam_track(World *world, Actor *wolf);

/* Onward at random, turning back only when it must. */
Dir roam_wander(World *world, const Actor *wolf);

/* Away from where Sam was last known to be. */
Dir roam_flee(World *world, const Actor *wolf);

#endif
