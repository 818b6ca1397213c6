/* The wolves that a bot has seen. It notices all they do a quarter of a second late. */
#ifndef WOLFWOOD_BOT_LOOKOUT_H
#define WOLFWOOD_BOT_LOOKOUT_H

#include "content/ticks.h"
#include "view/scene.h"

enum { LOOKOUT_REACTION_TICKS = MILLISECONDS(250), LOOKOUT_MAX_THREATS = 2 };

typedef struct Threat {
    int number; /* tells one wolf on screen from another */
    int tick;   /* when it was like this */
    ActorKind kind;
    Mood mood;
    Point cell;
    Dir dir;
    int aim_cells;  /* if it winds up */
    int busy_until; /* the end of its wind-up, or of whatever else keeps it in place */
} Threat;

typedef struct Threats {
    Threat items[LOOKOUT_MAX_THREATS];
    int count;
} Threats;

/* A zeroed Lookout has noticed nothing. */
typedef struct Lookout {
    Threats glances[LOOKOUT_REACTION_TICKS]; /* a ring, by tick: seen, but not yet noticed */
    Threats noticed;
} Lookout;

/* Call it once a tick. */
void lookout_watch(Lookout *lookout, const Scene *scene, int tick);

/* The way from Sam to a noticed wolf that is awake and within `cells` in a line, or DIR_NONE. */
Dir lookout_in_line(const Lookout *lookout, const Scene *scene, int cells);

#endif
