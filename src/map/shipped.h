/* The files of maps/, compiled in so that they are found wherever the program is. */
#ifndef WOLFWOOD_MAP_SHIPPED_H
#define WOLFWOOD_MAP_SHIPPED_H

#include "base/words.h"

typedef struct Shipped {
    const char *name;
    const char *text;
} Shipped;

/* From easy to cruel. build-aux/embed-maps.awk writes both. */
extern const Shipped shipped_maps[];
extern const Words shipped_words;

#endif
