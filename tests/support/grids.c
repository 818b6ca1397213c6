#include "support/grids.h"

#include <string.h>

Grid grids_of_bits(int width, int height, uint32_t walls)
{
    Grid grid;

    grid_init(&grid, width, height, TILE_GROUND);
    EACH_CELL (p, &grid)
        if (walls >> (p.y * width + p.x) & 1)
            grid_set(&grid, p, TILE_WALL);
    return grid;
}

Grid grids_random(Rng *rng, int width, int height, int wall_percent)
{
    Grid grid;

    grid_init(&grid, width, height, TILE_GROUND);
    EACH_CELL (p, &grid)
        if (rng_percent(rng, wall_percent))
            grid_set(&grid, p, TILE_WALL);
    return grid;
}

Grid grids_of_picture(const char *picture)
{
    int line = (int)strcspn(picture, "\n") + 1;
    Grid grid;

    grid_init(&grid, line - 1, (int)strlen(picture) / line, TILE_GROUND);
    EACH_CELL (p, &grid)
        if (picture[p.y * line + p.x] == 'w')
            grid_set(&grid, p, TILE_WALL);
    return grid;
}
