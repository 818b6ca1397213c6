/* The charms that Sam picks between depths. He keeps each for the rest of the run. */
#ifndef WOLFWOOD_CONTENT_CHARMS_H
#define WOLFWOOD_CONTENT_CHARMS_H

#include "base/words.h"

typedef enum Charm {
    CHARM_MOSS_BOOTS,
    CHARM_OTTER_SKIN,
    CHARM_OWL_FEATHER,
    CHARM_LODESTONE,
    CHARM_ASH_POLE,
    CHARM_THUNDER_KNOT,
    CHARM_BRAMBLE_CLOAK,
    CHARM_RED_RIBBON,
    CHARM_LAST_EMBER,
    CHARM_PRISM,
    CHARM_TRUFFLE_KNIFE,
    CHARM_FROST_KEY,
    CHARM_HUNTERS_TOOTH,
    CHARM_BRIAR_SEED,
    CHARM_FIREFLY_JAR,
    CHARM_COUNT
} Charm;

enum { CHARM_OFFERS = 3, ASH_POLE_CELLS = 3 };

typedef struct CharmSpec {
    const char *name;
    const char *title;
    const char *text;
} CharmSpec;

extern const CharmSpec charm_specs[CHARM_COUNT];
extern const Words charm_words;

#endif
