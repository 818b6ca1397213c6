#include "screens/score_table.h"

#include <stdio.h>
#include <string.h>

typedef enum Column { PLACE, SCORE, PLAYER, TITLE, DEPTH, TIME, FATE, DATE, COLUMN_COUNT } Column;
_Static_assert((int)COLUMN_COUNT == (int)SCORE_TABLE_COLUMNS, "each column has a width");

static const struct {
    const char *title;
    int width; /* the title takes whatever the others leave */
    bool numeric;
    int least_room; /* in a narrower list it is left out */
} columns[COLUMN_COUNT] = {
    [PLACE] = {"#", 3, true, 0},         [SCORE] = {"Score ", 7, true, 0},
    [PLAYER] = {"Player", 12, false, 0}, [TITLE] = {"Run", 0, false, 0},
    [DEPTH] = {"Depth", 5, true, 48},    [TIME] = {"Time ", 7, true, 56},
    [FATE] = {"Fate", 22, false, 72},    [DATE] = {"Date", 10, false, 92},
};

static void cell_text(const Run *run, Column column, char *out, size_t size)
{
    char clock[16];

    *out = '\0';
    if (column == PLACE && run->place)
        snprintf(out, size, "%d", run->place);
    else if (column == SCORE)
        snprintf(out, size, "%d%c", run->score, run->slow ? '*' : ' ');
    else if (column == PLAYER)
        snprintf(out, size, "%s", run->player);
    else if (column == TITLE)
        run_title(run, out, size);
    else if (column == DEPTH)
        snprintf(out, size, "%d", run_reach(run));
    else if (column == TIME)
        snprintf(out, size, "%s ", run_clock(run->ticks, clock, sizeof clock));
    else if (column == FATE)
        run_fate(run, out, size);
    else if (column == DATE)
        run_date(run, out, size);
}

ScoreTable score_table_lay_out(int room, bool named, bool placed)
{
    ScoreTable table;
    int *widths = table.widths;
    int left = room;

    for (Column column = 0; column < COLUMN_COUNT; column++) {
        int needed = columns[column].least_room + (named ? columns[PLAYER].width : 0);
        bool shown = columns[column].least_room == 0 || room >= needed;

        if (column == PLAYER || column == PLACE)
            shown = column == PLAYER ? named : placed;
        widths[column] = shown ? columns[column].width : 0;
        left -= widths[column] ? widths[column] + 1 : 0;
    }
    widths[TITLE] = left;
    return table;
}

void score_table_draw_row(const ScoreTable *table, Canvas *canvas, Point at, const Run *run,
                          Pen pen)
{
    char text[MAP_NAME_SIZE];

    for (Column column = 0; column < COLUMN_COUNT; column++) {
        int width = table->widths[column];

        if (width == 0)
            continue;
        if (run)
            cell_text(run, column, text, sizeof text);
        else
            snprintf(text, sizeof text, "%s", columns[column].title);

        int indent = columns[column].numeric ? int_max(width - (int)strlen(text), 0) : 0;
        canvas_fill(canvas, (Rect){at.x, at.y, indent, 1}, ' ', pen);
        canvas_abridge(canvas, at.x + indent, at.y, width - indent, pen, text);
        at.x += width + 1;
    }
}
