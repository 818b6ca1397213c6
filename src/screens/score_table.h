/* Runs in columns, with as many of them as the window has room for. */
#ifndef WOLFWOOD_SCREENS_SCORE_TABLE_H
#define WOLFWOOD_SCREENS_SCORE_TABLE_H

#include "store/run.h"
#include "view/canvas.h"

enum { SCORE_TABLE_COLUMNS = 8 };

typedef struct ScoreTable {
    int widths[SCORE_TABLE_COLUMNS]; /* 0 for a column that is left out */
} ScoreTable;

/* The runs may have players' names, and places in a list of the best. */
ScoreTable score_table_lay_out(int room, bool named, bool placed);

/* One run, or the heading for NULL. */
void score_table_draw_row(const ScoreTable *table, Canvas *canvas, Point at, const Run *run,
                          Pen pen);

#endif
