/* From a map file to a Map that is ready to play: read, completed, linked and checked. */
#ifndef WOLFWOOD_MAP_LOAD_H
#define WOLFWOOD_MAP_LOAD_H

#include "base/error.h"
#include "map/draft.h"

/*
 * Both fill `map`, or leave it empty and give the first error. `legend` holds the words of
 * --legend, or is NULL. `source` is a path or the name of a shipped map.
 */
bool load_map(Map *map, const char *source, const char *legend, Error *error);
bool load_map_text(Map *map, const char *name, const char *text, size_t length, const char *legend,
                   Error *error);

/* Like load_map(), for finding routes: the tunnels are linked, but only the form is judged. */
bool load_map_as_written(Map *map, const char *source, const char *legend, Error *error);

/*
 * Complete and check a draft, adding to `findings` and sorting them. True if it can be played.
 * Either way `map` is filled, for the caller to free.
 */
bool load_draft(Map *map, const Draft *draft, Findings *findings);

#endif
