/* The six colours of crystal, and the power that each gives one use of. */
#ifndef WOLFWOOD_CONTENT_POWERS_H
#define WOLFWOOD_CONTENT_POWERS_H

#include "base/words.h"

typedef enum Power {
    POWER_ICE,
    POWER_FLARE,
    POWER_BLINK,
    POWER_HEART,
    POWER_HUSH,
    POWER_GLIMPSE,
    POWER_COUNT
} Power;

typedef struct PowerSpec {
    const char *name;
    const char *colour;
    const char *title;
    const char *text;
    int ticks; /* how long it lasts */
    int cells; /* how far it reaches */
    int share; /* of all crystals, in percent */
} PowerSpec;

extern const PowerSpec power_specs[POWER_COUNT];
extern const Words power_words;

#endif
