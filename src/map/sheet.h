/*
 * Sorting the lines of a map file into comments, header, title and rows. Every dialect is laid out
 * in this way but Moving AI's, whose first line hands the rest to movingai.h.
 */
#ifndef WOLFWOOD_MAP_SHEET_H
#define WOLFWOOD_MAP_SHEET_H

#include "map/draft.h"

/* Fill an empty draft from text that has passed lines_check(). `option` is from --legend. */
void sheet_read(Draft *draft, const char *text, size_t length, const Legend *option,
                Findings *findings);

#endif
