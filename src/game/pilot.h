/* Sam's brain: it turns the player's commands into steps and strikes, and forgives their timing. */
#ifndef WOLFWOOD_GAME_PILOT_H
#define WOLFWOOD_GAME_PILOT_H

#include "game/world.h"

void pilot_obey(World *world, const Command *command);

/* Drop a turn that has waited too long. Call it once a tick, after Sam has acted. */
void pilot_tick(World *world);

#endif
