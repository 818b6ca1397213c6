/* The Moving AI benchmark format: "type octile", "height N", "width N", "map", and the rows. */
#ifndef WOLFWOOD_MAP_MOVINGAI_H
#define WOLFWOOD_MAP_MOVINGAI_H

#include "map/lines.h"
#include "map/rows.h"

/* Whether this line is "type octile". */
bool movingai_starts(Place line);

/* Read all that follows that line. The rows must be as many and as long as the file says. */
void movingai_read(Lines *lines, Rows *rows, Buffer *comments, Findings *findings);

void movingai_write_head(Buffer *out, int width, int height);

#endif
