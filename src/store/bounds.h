/* How large a stored number may be: far beyond any real game, and far short of overflow. */
#ifndef WOLFWOOD_STORE_BOUNDS_H
#define WOLFWOOD_STORE_BOUNDS_H

#include "game/event.h"

enum {
    BOUNDS_MAX_TICK = 1 << 28,  /* 51 days of play */
    BOUNDS_MAX_SCORE = 1 << 30,
    BOUNDS_MAX_TIMER = 1 << 20, /* in ticks: nearly five hours */
    BOUNDS_MAX_SMALL = 1000,    /* life, uses, and the like */
    BOUNDS_MAX_LEVELS = 100000,
    BOUNDS_MAX_ACTORS = 2 * MAP_MAX_WOLVES,
};

/* Whether an event from outside, other than EVENT_LEVEL, is safe for a scene of this grid. */
bool bounds_hold(const Event *event, const Grid *grid);

#endif
