/* All that checking learns about one file, and the two ways of telling it. */
#ifndef WOLFWOOD_MAP_REPORT_H
#define WOLFWOOD_MAP_REPORT_H

#include "map/draft.h"

/* A Report borrows `source` and owns the rest. */
typedef struct Report {
    const char *source;
    Draft draft; /* empty, like the map, if the grid could not be read */
    Map map;
    int written[MEANING_COUNT]; /* how many cells of the file have each meaning */
    Findings findings;
} Report;

/* True if the map can be played. `source` and `legend` are as for load_map(). */
bool report_make(Report *report, const char *source, const char *legend);
void report_free(Report *report);

/* The verdict, and how the file was understood: its title, its tunnels and what was supplied. */
void report_add_summary(const Report *report, Buffer *out);

/* The members of a JSON object, without its braces. */
void report_add_json(const Report *report, Buffer *out);

#endif
