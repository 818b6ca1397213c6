#include "content/tiles.h"

const TileSpec tile_specs[TILE_COUNT] = {
    [TILE_UNKNOWN] = {"unknown", 0, ""},
    [TILE_WALL] = {"wall", 'w', "trees block the way"},
    [TILE_ICE] = {"ice", 0, "blocks the way until it melts"},
    [TILE_GROUND] = {"ground", ' ', ""},
    [TILE_THICKET] = {"thicket", '#', "hides you"},
    [TILE_WATER] = {"water", '~', "slows all, breaks the scent"},
    [TILE_EXIT] = {"exit", '>', "opens with the last crystal"},
    [TILE_SHARD] = {"shard", '.', "feeds the lantern"},
    [TILE_MUSHROOM] = {"mushroom", '+', "puts wolves to sleep"},
    [TILE_CRYSTAL] = {"crystal", '*', "take them all; each is a power"},
    [TILE_COLOURED + POWER_ICE] = {"blue_crystal", 0, ""},
    [TILE_COLOURED + POWER_FLARE] = {"orange_crystal", 0, ""},
    [TILE_COLOURED + POWER_BLINK] = {"purple_crystal", 0, ""},
    [TILE_COLOURED + POWER_HEART] = {"red_crystal", 0, ""},
    [TILE_COLOURED + POWER_HUSH] = {"teal_crystal", 0, ""},
    [TILE_COLOURED + POWER_GLIMPSE] = {"yellow_crystal", 0, ""},
};
const Words tile_words = WORDS_OF(tile_specs);
