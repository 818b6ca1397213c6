/*
 * A map file as it is written: its comments, header, legend and characters, with nothing supplied
 * and nothing judged but its form. reader.h makes one, writer.h turns it back into text, and load.h
 * makes it playable. An editor may change `cells`, `width` and `height` as it likes.
 *
 * A Draft owns its text and cells. A zeroed Draft is empty and safe to free.
 */
#ifndef WOLFWOOD_MAP_DRAFT_H
#define WOLFWOOD_MAP_DRAFT_H

#include "map/header.h"
#include "map/lines.h"

typedef struct Draft {
    Dialect dialect;
    Header header;
    char title[MAP_NAME_SIZE]; /* the line above the grid, or "" */
    char stem[MAP_NAME_SIZE];  /* of the file's name: the last resort for the map's */
    Legend own_legend;         /* what legend lines and --legend say */
    Legend legend;             /* that, over the dialect's */
    Buffer above, below;       /* the lines that are not rows, each ending in '\n' */
    int width, height;
    uint32_t *cells; /* characters, row by row, from memory_new() */
    int *row_lines;  /* where each row was in the file */
    int row_line_count;
    int margin; /* the indent that the header and rows shared there */
    LinesStyle style;
    char wall_legend[160]; /* if it was read without walls: a legend that may give it some */
} Draft;

/* A new native map of bare ground. */
void draft_init(Draft *draft, int width, int height);
void draft_copy(Draft *copy, const Draft *draft);
void draft_free(Draft *draft);

/* How many cells have each meaning. */
void draft_count(const Draft *draft, int counts[MEANING_COUNT]);

/* The same for each ASCII character. Returns how many other cells its own legend makes walls. */
int draft_count_ascii(const Draft *draft, int counts[LEGEND_ASCII]);

/* A Moving AI map needs none, so this is always true of one. */
bool draft_has_walls(const Draft *draft);
void draft_report_no_walls(const Draft *draft, Findings *findings);

/* The dialect that a reader would take these cells for. */
Dialect draft_guess_dialect(const Draft *draft);

/* Where Sam starts for want of an '@': the only 'A', if that has no meaning. Else POINT_NOWHERE. */
Point draft_lone_a(const Draft *draft);

/* Fill `map` with what is written, and report a second Sam or too many wolves. It is not linked. */
void draft_to_map(const Draft *draft, Map *map, Findings *findings);

Place draft_place(const Draft *draft, Point cell);

static inline uint32_t *draft_cell(const Draft *draft, Point p)
{
    return &draft->cells[p.y * draft->width + p.x];
}

static inline Meaning draft_meaning(const Draft *draft, Point p)
{
    return legend_find(&draft->legend, *draft_cell(draft, p));
}

#endif
