/* Telling a screen how things stand. */
#ifndef WOLFWOOD_GAME_REPORT_H
#define WOLFWOOD_GAME_REPORT_H

#include "game/world.h"

/* Report the meters that have changed. */
void report_meters(World *world);

void report_offers(World *world);

/* Report everything, starting with EVENT_LEVEL. */
void report_world(World *world);

#endif
