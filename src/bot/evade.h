/* Looking a few steps ahead, for the step that best trades progress against the wolves. */
#ifndef WOLFWOOD_BOT_EVADE_H
#define WOLFWOOD_BOT_EVADE_H

#include "bot/course.h"

typedef enum Peril {
    PERIL_NONE,
    PERIL_CORNERED, /* even the best way runs into a wolf */
    PERIL_MARKED,   /* no way leads off the line of a lunge in time */
} Peril;

typedef struct Evasion {
    Dir dir; /* DIR_NONE to stand still */
    Peril peril;
} Evasion;

/* `fear_percent` weighs the wolves against the course. A lunge is always shunned. */
Evasion evade_plan(Course *course, const Scene *scene, const Threats *threats, int fear_percent);

#endif
