/* The forests of a run. */
#ifndef WOLFWOOD_MAP_GENERATE_H
#define WOLFWOOD_MAP_GENERATE_H

#include "map/map.h"

enum {
    GENERATE_MAX_RUN_CELLS = 4, /* in a straight line with no opening to either side */
    GENERATE_SAFE_STEPS = 14,   /* no wolf starts nearer to Sam than this, or in his sight */
};

/* Fill `map` with a forest that is ready to play. It depends on the seed and depth alone. */
void generate_forest(Map *map, uint64_t seed, int depth);

/* The same, with another size, kind or pack than the depth's own. */
void generate_to_spec(Map *map, uint64_t seed, int depth, const DepthSpec *spec);

#endif
