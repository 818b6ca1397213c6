/* Grids for tests and benchmarks. The caller frees each with grid_free(). */
#ifndef WOLFWOOD_TESTS_GRIDS_H
#define WOLFWOOD_TESTS_GRIDS_H

#include "base/rng.h"
#include "map/grid.h"

/* Visit each cell `p` of a grid in reading order. */
#define EACH_CELL(p, grid)                         \
    for (Point p = {0, 0}; (p).y < (grid)->height; \
         (p).x = ((p).x + 1) % (grid)->width, (p).y += (p).x == 0)

/* A wall for each bit that is set, in reading order. */
Grid grids_of_bits(int width, int height, uint32_t walls);

Grid grids_random(Rng *rng, int width, int height, int wall_percent);

/* From rows of equal length that each end in '\n', where 'w' is a wall and all else ground. */
Grid grids_of_picture(const char *picture);

#endif
