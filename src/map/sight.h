/*
 * What can be seen from a cell, by symmetric shadowcasting: if A sees the open cell B, then B sees
 * A. The result is a small window round the eye, so its cost does not grow with the grid.
 */
#ifndef WOLFWOOD_MAP_SIGHT_H
#define WOLFWOOD_MAP_SIGHT_H

#include "map/grid.h"

enum { SIGHT_MAX_RADIUS = 15, SIGHT_SPAN = 2 * SIGHT_MAX_RADIUS + 1 };

typedef struct Sight {
    Point eye;
    int radius;
    uint32_t rows[SIGHT_SPAN]; /* a bit a cell, with the eye in the middle */
} Sight;

/* The circle holds the cells with dx*dx + dy*dy <= radius*radius + radius. */
void sight_cast(Sight *sight, const Grid *grid, Point eye, int radius);

/* Copy the tiles in sight from `grid` into `memory`. */
void sight_remember(const Sight *sight, const Grid *grid, Grid *memory);

static inline bool sight_has(const Sight *sight, Point p)
{
    unsigned column = (unsigned)(p.x - sight->eye.x + SIGHT_MAX_RADIUS);
    unsigned row = (unsigned)(p.y - sight->eye.y + SIGHT_MAX_RADIUS);
    return column < SIGHT_SPAN && row < SIGHT_SPAN && (sight->rows[row] >> column & 1);
}

#endif
