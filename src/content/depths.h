/* The nine depths of a run: what grows there, who lives there and how fast they are. */
#ifndef WOLFWOOD_CONTENT_DEPTHS_H
#define WOLFWOOD_CONTENT_DEPTHS_H

#include "content/actors.h"

enum { DEPTH_COUNT = 9 };

typedef enum Forest { FOREST_PINES, FOREST_FEN, FOREST_OLDWOOD, FOREST_COUNT } Forest;

typedef struct DepthSpec {
    const char *title;
    Forest forest;
    int width, height;
    int crystals, mushrooms;
    int pulse_ticks; /* a prowling wolf takes one step a pulse */
    int hunt_tenths; /* a hunting wolf crosses a cell in this many tenths of a tick, on average */
    int wave_seconds, lull_seconds;
    int band;     /* the most wolves that a wave or a howl sets on Sam */
    int sleepers; /* grey wolves that start asleep, on top of the pack */
    int pack[ACTOR_KIND_COUNT];
} DepthSpec;

extern const Words forest_words;

/* Deeper wolves spring from farther off, and farther: cells added to trigger and reach alike. */
static inline int depth_boldness_cells(int depth)
{
    return depth / 4;
}

/* How close Sam must be for a wolf of this kind to wind up. */
static inline int depth_trigger_cells(int depth, ActorKind kind)
{
    return actor_specs[kind].trigger_cells + depth_boldness_cells(depth);
}

/* Depths count from 1. */
const DepthSpec *depth_spec(int depth);

#endif
