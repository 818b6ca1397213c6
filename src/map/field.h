/*
 * A distance field: the steps between one cell and all others, a tunnel being one step to any of
 * its exits. It is a breadth-first search that runs only as far as the questions asked of it, and
 * clears only what it touched, so its cost follows the distances and not the size of the grid.
 * No answer depends on what was asked before.
 *
 * The field borrows its grid. Start it again after a tile changes between open and blocking.
 */
#ifndef WOLFWOOD_MAP_FIELD_H
#define WOLFWOOD_MAP_FIELD_H

#include "map/grid.h"

enum { FIELD_FAR = GRID_MAX_CELLS + 1 };

/* The two differ only because some tunnels do not lead back. */
typedef enum FieldSense { FIELD_TO_SOURCE, FIELD_FROM_SOURCE } FieldSense;

typedef struct Field Field;

Field *field_new(const Grid *grid);
void field_free(Field *field);

/* The source may be a cell that blocks. If it is off the grid, every cell is far. */
void field_start(Field *field, Point source, FieldSense sense);

/* Keep routes out of a cell other than the source. Call it between a start and any question. */
void field_bar(Field *field, Point cell);

/* The steps, or FIELD_FAR if there are more than `limit` or the cell is barred or off the grid. */
int field_distance(Field *field, Point cell, int limit);

/* The cells in order of distance, the source being 0. False when there are no more. */
bool field_nth(Field *field, int n, Point *cell);

/* In a field to its source: a first step of a shortest route, `prefer` if it is one. */
Dir field_downhill(Field *field, Point cell, Dir prefer, int limit);

/* The exit of a step that is nearest the source. The step must have an exit. */
Point field_best_exit(Field *field, Point cell, Dir dir, int limit);

#endif
