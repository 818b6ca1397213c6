/* The ground that a level is played on, and what Sam knows of it. A Stage owns its grids. */
#ifndef WOLFWOOD_GAME_STAGE_H
#define WOLFWOOD_GAME_STAGE_H

#include "map/map.h"

typedef struct Stage {
    char name[MAP_NAME_SIZE];
    Forest forest;
    int depth;
    int number, count; /* this is level `number` of `count`, from 1 */
    bool night;
    Goal goal;
    Grid terrain;
    Grid memory; /* the terrain as Sam last saw it; by day, all of it as it is */
} Stage;

void stage_copy(Stage *copy, const Stage *stage);
void stage_free(Stage *stage);

/* Change a tile, and Sam's memory of it if he has one. */
void stage_set(Stage *stage, Point cell, Tile tile);

/* Copy all the terrain into memory. */
void stage_reveal(Stage *stage);

/* Whether Sam must take this before the exit opens. */
static inline bool stage_needs(const Stage *stage, Tile tile)
{
    return tile_is_crystal(tile) || (tile == TILE_SHARD && stage->goal == GOAL_ALL);
}

#endif
