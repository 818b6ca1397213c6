/* How large a stored number may be: far beyond any real game, and far short of overflow. */
#ifndef WOLFWOOD_STORE_BOUNDS_H
#define WOLFWOOD_STORE_BOUNDS_H

enum {
    BOUNDS_MAX_TICK = 1 << 28, /* 51 days of play */
    BOUNDS_MAX_SCORE = 1 << 30,
    BOUNDS_MAX_SMALL = 1000, /* life, cells, and the like */
    BOUNDS_MAX_LEVELS = 100000,
    BOUNDS_MAX_ACTORS = 40000,
};

#endif
