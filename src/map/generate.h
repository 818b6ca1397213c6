/* The forests of a run. */
#ifndef WOLFWOOD_MAP_GENERATE_H
#define WOLFWOOD_MAP_GENERATE_H

#include "map/map.h"

/* Fill `map` with a forest that is ready to play. It depends on the seed and depth alone. */
void generate_forest(Map *map, uint64_t seed, int depth);

#endif
