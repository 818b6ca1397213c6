/* The "key: value" lines above a grid. A Header is a plain value; zeroed, it has none. */
#ifndef WOLFWOOD_MAP_HEADER_H
#define WOLFWOOD_MAP_HEADER_H

#include "base/error.h"
#include "map/legend.h"
#include "map/map.h"

typedef enum HeaderKey {
    HEADER_NAME,
    HEADER_AUTHOR,
    HEADER_LIGHT,
    HEADER_DEPTH,
    HEADER_FOREST,
    HEADER_TUNNELS,
    HEADER_GOAL,
    HEADER_LEGEND, /* it may come many times, and is kept in a Legend */
    HEADER_KEY_COUNT
} HeaderKey;

typedef struct HeaderSpec {
    const char *name;
    const Words *choices; /* NULL for free text */
} HeaderSpec;

extern const HeaderSpec header_specs[HEADER_KEY_COUNT];
extern const Words header_words;

typedef struct Header {
    char values[HEADER_LEGEND][MAP_NAME_SIZE]; /* clean UTF-8; "" if not written */
} Header;

/*
 * Whether a line has the form "word: ...". If so, *key is the word's HeaderKey or -1, and `line`
 * moves to the value. A known key followed by '=' counts too, with `line` left at the '='.
 */
bool header_split(Place *line, int *key);

/* Refuses a value that is not one of the key's choices. "" takes the value away. */
bool header_set(Header *header, HeaderKey key, const char *value, Error *error);

/* For a key with choices: the number of the one written, or else of the dialect's default. */
int header_choice(const Header *header, HeaderKey key, Dialect dialect);

#endif
