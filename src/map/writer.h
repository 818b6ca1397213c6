/* Maps as text. What is written reads back as the same map. */
#ifndef WOLFWOOD_MAP_WRITER_H
#define WOLFWOOD_MAP_WRITER_H

#include "map/draft.h"

/*
 * Add the draft's comments, header and rows to `out`, with the line ends that it had. Where bare
 * ground would be lost in reading, as in an empty row or last column, one cell gets a visible
 * character that a legend makes ground.
 */
void writer_add_draft(Buffer *out, const Draft *draft);

/* Add a native file. A cell holds one thing, so a character hides the tile that it stands on. */
void writer_add_map(Buffer *out, const Map *map);

#endif
