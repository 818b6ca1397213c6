#include "game/stage.h"

#include <string.h>

void stage_copy(Stage *copy, const Stage *stage)
{
    *copy = *stage;
    grid_copy(&copy->terrain, &stage->terrain);
    grid_copy(&copy->memory, &stage->memory);
}

void stage_free(Stage *stage)
{
    grid_free(&stage->terrain);
    grid_free(&stage->memory);
}

void stage_set(Stage *stage, Point cell, Tile tile)
{
    grid_set(&stage->terrain, cell, tile);
    if (grid_at(&stage->memory, cell) != TILE_UNKNOWN)
        grid_set(&stage->memory, cell, tile);
}

void stage_reveal(Stage *stage)
{
    memcpy(stage->memory.tiles, stage->terrain.tiles, grid_slots(&stage->terrain));
}
