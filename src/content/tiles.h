/* What a cell can hold, apart from a character. */
#ifndef WOLFWOOD_CONTENT_TILES_H
#define WOLFWOOD_CONTENT_TILES_H

#include <stdbool.h>

#include "content/powers.h"

/* Those that block come first, so that the test is one comparison. */
typedef enum Tile {
    TILE_UNKNOWN, /* never seen, or off the map */
    TILE_WALL,
    TILE_ICE, /* blocks the way but not the view, and melts */
    TILE_GROUND,
    TILE_THICKET,
    TILE_WATER,
    TILE_EXIT,
    TILE_SHARD,
    TILE_MUSHROOM,
    TILE_CRYSTAL,  /* as a map has it: its colour is drawn when the level starts */
    TILE_COLOURED, /* the first of the crystals in play, one for each Power */
    TILE_COUNT = TILE_COLOURED + POWER_COUNT
} Tile;

typedef struct TileSpec {
    const char *name;
    char symbol; /* in a map file; 0 if a map cannot hold it */
    const char *text;
} TileSpec;

extern const TileSpec tile_specs[TILE_COUNT];
extern const Words tile_words;

static inline bool tile_blocks(Tile tile)
{
    return tile < TILE_GROUND;
}

static inline bool tile_is_opaque(Tile tile)
{
    return tile < TILE_ICE;
}

static inline bool tile_is_crystal(Tile tile)
{
    return tile >= TILE_CRYSTAL;
}

static inline Tile tile_of_power(Power power)
{
    return (Tile)(TILE_COLOURED + (int)power);
}

static inline Power tile_power(Tile coloured)
{
    return (Power)(coloured - TILE_COLOURED);
}

#endif
