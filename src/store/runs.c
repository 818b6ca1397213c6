#include "store/runs.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "store/bounds.h"
#include "store/lease.h"
#include "store/transaction.h"

#define SELECT_RUNS                                                                         \
    "SELECT runs.id, name, mode, seed, day, map, map_key, played_ms / 1000, ticks, depth, " \
    "score, level, level_count, slow, outcome, killer, player = ?1, lease "                 \
    "FROM runs LEFT JOIN guests ON guests.id = player WHERE "
#define FINISHED "outcome <> '' "

static const char *const run_list_names[] = {"saved", "recent", "run", "day", "map"};
const Words run_list_words = WORDS_OF(run_list_names);

static const char *const list_queries[] = {
    [RUNS_SAVED] =
        SELECT_RUNS "player = ?1 AND outcome = '' ORDER BY played_ms DESC, runs.id DESC LIMIT ?2",
    [RUNS_RECENT] = SELECT_RUNS FINISHED "ORDER BY played_ms DESC, runs.id DESC LIMIT ?2",
    [RUNS_BEST] = SELECT_RUNS FINISHED "AND mode <> 'map' ORDER BY score DESC, runs.id LIMIT ?2",
    [RUNS_BY_DAY] = SELECT_RUNS FINISHED "AND mode = 'daily' "
                                         "ORDER BY day DESC, score DESC, runs.id LIMIT ?2",
    [RUNS_BY_MAP] = SELECT_RUNS FINISHED "AND mode = 'map' ORDER BY map COLLATE NOCASE, map_key, "
                                         "score DESC, runs.id LIMIT ?2",
};

static int column_number(sqlite3_stmt *query, int column, int high)
{
    return int_clamp(sqlite3_column_int(query, column), 0, high);
}

static void read_run(Store *store, sqlite3_stmt *query, Run *run)
{
    char mode[RUN_WORD_SIZE];

    *run = (Run){
        .id = sqlite3_column_int64(query, 0),
        .seed = (uint64_t)sqlite3_column_int64(query, 3),
        .played_at = sqlite3_column_int64(query, 7),
        .ticks = column_number(query, 8, BOUNDS_MAX_TICK),
        .depth = column_number(query, 9, BOUNDS_MAX_SMALL),
        .score = column_number(query, 10, BOUNDS_MAX_SCORE),
        .level = column_number(query, 11, BOUNDS_MAX_LEVELS),
        .level_count = column_number(query, 12, BOUNDS_MAX_LEVELS),
        .slow = column_number(query, 13, 1),
        .own = column_number(query, 16, 1),
    };
    database_text(query, 1, run->player, sizeof run->player);
    database_text(query, 2, mode, sizeof mode);
    database_text(query, 4, run->day, sizeof run->day);
    database_text(query, 5, run->map, sizeof run->map);
    database_text(query, 6, run->map_key, sizeof run->map_key);
    database_text(query, 14, run->outcome, sizeof run->outcome);
    database_text(query, 15, run->killer, sizeof run->killer);
    run->mode = (RunMode)int_max(0, words_find(&run_mode_words, mode));
    run->in_play = !*run->outcome && lease_is_held(store, sqlite3_column_int64(query, 17));
}

static void give_places(Runs *runs, RunList list)
{
    for (int i = 0; i < runs->count && list != RUNS_SAVED && list != RUNS_RECENT; i++) {
        Run *run = &runs->items[i];
        bool follows = i > 0 && (list == RUNS_BEST || (strcmp(run->day, run[-1].day) == 0 &&
                                                       strcmp(run->map_key, run[-1].map_key) == 0));

        run->place = follows ? run[-1].place + 1 : 1;
    }
}

bool runs_list(Store *store, RunList list, int limit, Runs *runs, Error *error)
{
    runs->count = 0;
    transaction_begin(store, ACCESS_READ);

    sqlite3_stmt *query =
        database_query(store, list_queries[list], WITH(NUMBER(store->player), NUMBER(limit)));
    while (database_next(store, query)) {
        runs->items = memory_grow(runs->items, &runs->capacity, runs->count + 1, sizeof(Run));
        read_run(store, query, &runs->items[runs->count++]);
    }
    give_places(runs, list);
    return transaction_end(store, error);
}

void runs_free(Runs *runs)
{
    free(runs->items);
    *runs = (Runs){0};
}

void runs_fetch(Store *store, RunId id, Run *run)
{
    sqlite3_stmt *query =
        database_query(store, SELECT_RUNS "runs.id = ?2 AND (player = ?1 OR " FINISHED ")",
                       WITH(NUMBER(store->player), NUMBER(id)));

    *run = (Run){0};
    while (database_next(store, query))
        read_run(store, query, run);
    if (!run->id)
        database_refuse(store, "there is no run %" PRId64, id);
}

bool runs_find(Store *store, RunId id, Run *run, Error *error)
{
    transaction_begin(store, ACCESS_READ);
    runs_fetch(store, id, run);
    return transaction_end(store, error);
}

bool runs_delete(Store *store, RunId id, Error *error)
{
    static const char *const deletions[] = {
        "DELETE FROM saves WHERE run = ?",
        "DELETE FROM campaigns WHERE run = ?",
        "DELETE FROM chunks WHERE run = ?",
        "DELETE FROM runs WHERE id = ?",
    };
    Run run;

    /* Looking first spares a mistyped number from making a database. */
    if (!runs_find(store, id, &run, error))
        return false;
    transaction_begin(store, ACCESS_WRITE);
    runs_fetch(store, id, &run);
    if (!run.own && store_is_guest(store))
        database_refuse(store, "that run is another player's");
    if (run.in_play)
        database_refuse(store, "that run is being played now");
    for (int i = 0; i < COUNT_OF(deletions); i++)
        database_run(store, deletions[i], WITH(NUMBER(id)));
    return transaction_end(store, error);
}

int runs_best_on(Store *store, const Map *maps, int map_count)
{
    Run run = {0};
    Error ignored;

    run_set_maps(&run, maps, map_count);
    transaction_begin(store, ACCESS_READ);

    /* One more than the score, so that no row at all gives -1. */
    int64_t best = database_run(store,
                                "SELECT score + 1 FROM runs WHERE " FINISHED "AND mode = 'map' "
                                "AND day = '' AND map_key = ? ORDER BY score DESC LIMIT 1",
                                WITH(TEXT(run.map_key)));
    return transaction_end(store, &ignored) ? (int)(best - 1) : -1;
}

int runs_rank(Store *store, RunId id)
{
    Run run;
    Error ignored;
    int64_t ahead;

    transaction_begin(store, ACCESS_READ);
    runs_fetch(store, id, &run);
    if (run.mode == RUN_FOREST)
        ahead = database_run(store,
                             "SELECT count(*) FROM runs WHERE " FINISHED "AND mode <> 'map' "
                             "AND score >= ?1 AND (score > ?1 OR id < ?2)",
                             WITH(NUMBER(run.score), NUMBER(id)));
    else
        ahead = database_run(store,
                             "SELECT count(*) FROM runs WHERE " FINISHED "AND score >= ?1 "
                             "AND (score > ?1 OR id < ?2) AND (mode, day, map_key) = (?, ?, ?)",
                             WITH(NUMBER(run.score), NUMBER(id),
                                  TEXT(words_name(&run_mode_words, run.mode)), TEXT(run.day),
                                  TEXT(run.map_key)));
    return transaction_end(store, &ignored) && *run.outcome ? (int)ahead + 1 : 0;
}
