/* One run as a list shows it: what it is called, how it is told apart and how it went. */
#ifndef WOLFWOOD_STORE_RUN_H
#define WOLFWOOD_STORE_RUN_H

#include "map/map.h"
#include "store/store.h"

typedef int64_t RunId; /* from 1, and never used twice */

typedef enum RunMode { RUN_FOREST, RUN_DAILY, RUN_MAP, RUN_MODE_COUNT } RunMode;

enum { RUN_WORD_SIZE = 32 };

/* All its text is clean UTF-8. */
typedef struct Run {
    RunId id;
    char player[STORE_NAME_SIZE]; /* empty for the local player */
    RunMode mode;
    uint64_t seed;
    char day[RUN_WORD_SIZE];     /* YYYY-MM-DD, for RUN_DAILY */
    char map[MAP_NAME_SIZE];     /* the title, for RUN_MAP */
    char map_key[RUN_WORD_SIZE]; /* tells apart maps that share a title */
    int64_t played_at;           /* when it was last saved, in seconds since 1970 */
    int ticks, depth, score;
    int level, level_count;
    int place;                   /* in a list of the best: from 1, within its day or map */
    bool slow;                   /* some of it was played at a slower speed */
    char outcome[RUN_WORD_SIZE]; /* the name of an Outcome; empty while it is unfinished */
    char killer[RUN_WORD_SIZE];  /* the name of an ActorKind, if Sam died */
    bool own;                    /* it is this player's */
    bool in_play;                /* another copy of the game is playing it now */
} Run;

extern const Words run_mode_words;

/* Make a run one on these maps: set its mode, title and key. */
void run_set_maps(Run *run, const Map *maps, int map_count);

/* How far Sam got: the depth, or in a campaign the number of the map. */
int run_reach(const Run *run);

/* Words for a list. Each returns `out`. */
const char *run_title(const Run *run, char *out, size_t size); /* "Daily 2027-01-04", "Classic" */
const char *run_fate(const Run *run, char *out, size_t size);  /* "killed by a grey wolf" */
const char *run_clock(int ticks, char *out, size_t size);      /* "12:05" */
const char *run_date(const Run *run, char *out, size_t size);  /* "2027-01-04", in local time */

#endif
