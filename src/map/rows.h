/* The rows of a grid, gathered until its size is known. A zeroed Rows is empty. */
#ifndef WOLFWOOD_MAP_ROWS_H
#define WOLFWOOD_MAP_ROWS_H

#include "map/draft.h"

typedef struct Rows {
    uint32_t *characters; /* row after row, without padding */
    int used, capacity;
    int count, width;
    int indent; /* the least of any row */
    int lengths[GRID_MAX_SIDE], lines[GRID_MAX_SIDE];
} Rows;

/* Report any character that cannot be a cell. False if the grid would pass a limit. */
bool rows_add(Rows *rows, Place line, Findings *findings);

/*
 * Give the draft its cells, ending short rows in ground, and release the rows. If every row starts
 * with `margin` spaces, they are not cells.
 */
void rows_lay_out(Rows *rows, int margin, Draft *draft);

#endif
