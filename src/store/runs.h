/* The runs in a store: those unfinished are saves, and those finished are scores. */
#ifndef WOLFWOOD_STORE_RUNS_H
#define WOLFWOOD_STORE_RUNS_H

#include "store/run.h"

/* A zeroed Runs is empty. Each function that fills one replaces what it held. */
typedef struct Runs {
    Run *items;
    int count, capacity;
} Runs;

typedef enum RunList {
    RUNS_SAVED,  /* this player's unfinished runs, the latest first */
    RUNS_RECENT, /* everyone's finished runs, the latest first */
    RUNS_BEST,   /* runs through the nine forests, dailies too, the best first */
    RUNS_BY_DAY, /* dailies: the latest day first, and the best first within it */
    RUNS_BY_MAP, /* runs on maps: by title, and the best first within it */
} RunList;

extern const Words run_list_words;

/* At most `limit` runs, or all of them for -1. */
bool runs_list(Store *store, RunList list, int limit, Runs *runs, Error *error);
void runs_free(Runs *runs);

/* A finished run, or one of this player's saves. */
bool runs_find(Store *store, RunId id, Run *run, Error *error);

/* The same, for the rest of this folder, inside a transaction. */
void runs_fetch(Store *store, RunId id, Run *run);

/* Delete a run with its save, score and replay, unless it is in play or another guest's. */
bool runs_delete(Store *store, RunId id, Error *error);

/* The best score on a map or a campaign, or -1 if there is none or it cannot be read. */
int runs_best_on(Store *store, const Map *maps, int map_count);

/* The place of a finished run among those of its day, its map or the forests, from 1; else 0. */
int runs_rank(Store *store, RunId id);

#endif
