/* What the characters of a map file mean. A Legend is a plain value; zeroed, it knows nothing. */
#ifndef WOLFWOOD_MAP_LEGEND_H
#define WOLFWOOD_MAP_LEGEND_H

#include <stdint.h>

#include "content/actors.h"
#include "content/tiles.h"
#include "map/findings.h"

typedef enum Meaning {
    MEANING_NONE, /* an unknown character, which is read as ground */
    MEANING_WALL,
    MEANING_GROUND,
    MEANING_THICKET,
    MEANING_WATER,
    MEANING_EXIT,
    MEANING_SHARD,
    MEANING_MUSHROOM,
    MEANING_CRYSTAL,
    MEANING_SAM,
    MEANING_WOLF, /* from here on, all are wolves */
    MEANING_SLEEPER,
    MEANING_STALKER,
    MEANING_HOWLER,
    MEANING_DIRE,
    MEANING_ALPHA,
    MEANING_COUNT
} Meaning;

typedef struct MeaningSpec {
    const char *name; /* as a legend spells it */
    char symbol;      /* its own up to MEANING_WOLF; after that, the one that we would choose */
    Tile tile;
    ActorKind actor; /* from MEANING_SAM on */
} MeaningSpec;

extern const MeaningSpec meaning_specs[MEANING_COUNT];

/* The kinds of file, which differ in what their characters mean before any legend is read. */
typedef enum Dialect {
    DIALECT_NATIVE,
    DIALECT_MAZE, /* walls of '#' or '%' */
    DIALECT_BERKELEY,
    DIALECT_MOVINGAI,
    DIALECT_COUNT
} Dialect;

extern const Words dialect_words;

enum { LEGEND_ASCII = 128, LEGEND_MAX_OTHERS = 128 };

typedef struct LegendEntry {
    uint32_t character;
    Meaning meaning;
} LegendEntry;

typedef struct Legend {
    uint8_t ascii[LEGEND_ASCII];               /* of Meaning, in both cases */
    LegendEntry others[2 * LEGEND_MAX_OTHERS]; /* in lower case, in order; room to merge two */
    int other_count;
} Legend;

/* Add words such as "A=sam 1=wolf", which start at `place`. False if any of them is wrong. */
bool legend_parse(Legend *legend, Place place, Findings *findings);

/* The same for the words of --legend. */
bool legend_parse_text(Legend *legend, const char *words, Error *error);

/* `own`, with the dialect's meaning for each character that it leaves out. */
Legend legend_over(const Legend *own, Dialect dialect);

/* Give `legend` all the meanings of `later`, in place of those it has. */
void legend_merge(Legend *legend, const Legend *later);

/* A character with this meaning, a visible one if there is one, or 0. */
uint32_t legend_symbol(const Legend *legend, Meaning meaning);

Meaning legend_find_other(const Legend *legend, uint32_t character);

static inline Meaning legend_find(const Legend *legend, uint32_t character)
{
    return character < LEGEND_ASCII ? (Meaning)legend->ascii[character]
                                    : legend_find_other(legend, character);
}

#endif
