/* Saving, resuming, scores and seeking, at the usual size and beyond: medians in milliseconds. */
#include <sqlite3.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "bot/bot.h"
#include "content/ticks.h"
#include "store/export.h"
#include "support/rover.h"
#include "term/clock.h"

enum { TRIALS = 21, MINUTE_TICKS = SECONDS(60) };

static double samples[TRIALS];
static Error error;

/* The game's own thread only, so that the scribe's work and a busy machine stay out of it. */
static int64_t thread_us(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_median(const char *what)
{
    qsort(samples, TRIALS, sizeof *samples, compare);
    printf("  %s %.2f", what, samples[TRIALS / 2] / 1000);
}

#define MEASURE(what, clock, before, work, after)          \
    do {                                                   \
        for (int trial = 0; trial < TRIALS; trial++) {     \
            before;                                        \
            int64_t start_us = clock();                    \
            work;                                          \
            samples[trial] = (double)(clock() - start_us); \
            after;                                         \
        }                                                  \
        print_median(what);                                \
    } while (0)

static void require(bool done)
{
    if (!done) {
        fprintf(stderr, "store_bench: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
}

static Store *empty_store(void)
{
    unlink("wolfwood.db");
    unlink("wolfwood.db-leases");
    return store_new(".");
}

/* From a cold start, as Continue does it. */
static Outing resume_latest(Store *store)
{
    Runs runs = {0};

    require(runs_list(store, RUNS_SAVED, -1, &runs, &error));

    Outing outing = outing_resume(store, runs.items[0].id, false, &error);
    require(outing.journal);
    runs_free(&runs);
    return outing;
}

static void time_resuming(void)
{
    Store *store;
    Outing outing;

    MEASURE("resume", clock_now_us, store = store_new("."), outing = resume_latest(store),
            (outing_end(&outing, &error), store_free(store)));
}

static void time_saving(const char *name, int side, int wolves)
{
    Store *store = empty_store();
    Map map = side ? rover_field(name, side, wolves) : (Map){0};
    Outing outing = outing_begin(store, 1, &(RunPlan){NULL, &map, side > 0});

    printf("%-28s", name);
    outing_play(&outing, side ? 1 : 2 * MINUTE_TICKS);
    MEASURE("save", thread_us, outing_play(&outing, 5), journal_save(outing.journal),
            require(journal_flush(outing.journal, &error)));
    MEASURE("until written", clock_now_us, outing_play(&outing, 5),
            require(journal_flush(outing.journal, &error)), );
    require(outing_end(&outing, &error));
    store_free(store);
    map_free(&map);
    time_resuming();
    putchar('\n');
}

/* Finished runs, a third each in the forests, on 100 days and on 20 maps. */
static void add_past_runs(int count)
{
    char *sql = sqlite3_mprintf(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) "
        "INSERT INTO runs (player, mode, seed, day, map, map_key, played_ms, score, outcome, "
        "killer) SELECT 0, iif(i %% 3 = 0, 'forest', iif(i %% 3 = 1, 'daily', 'map')), i, "
        "iif(i %% 3 = 1, date('2030-01-01', (i %% 100) || ' days'), ''), "
        "iif(i %% 3 = 2, 'Map ' || (i %% 20), ''), iif(i %% 3 = 2, i %% 20, ''), i, "
        "i * 7919 %% 30000, 'dead', 'grey' FROM n;"
        "INSERT INTO chunks (run, data) SELECT runs.id, data FROM runs, "
        "(SELECT data FROM chunks LIMIT 1) WHERE runs.id > 1",
        count);
    sqlite3 *db;

    sqlite3_open("wolfwood.db", &db);
    require(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK ||
            error_set(&error, "%s", sqlite3_errmsg(db)));
    sqlite3_close(db);
    sqlite3_free(sql);
}

static void time_scores(int count)
{
    Store *store = empty_store();
    Outing outing = outing_begin(store, 1, NULL);
    Runs runs = {0};

    outing_play(&outing, MINUTE_TICKS);
    require(outing_end(&outing, &error));
    store_free(store);
    add_past_runs(count);
    printf("%6d past runs%12s", count, "");
    time_resuming();

    store = store_new(".");
    MEASURE("best 1000", clock_now_us, , runs_list(store, RUNS_BEST, 1000, &runs, &error), );
    MEASURE("by map", clock_now_us, , runs_list(store, RUNS_BY_MAP, -1, &runs, &error), );
    MEASURE("rank", clock_now_us, , runs_rank(store, 4), );
    putchar('\n');
    runs_free(&runs);
    store_free(store);
}

/* The careful bot's first win of some length, as the store holds it. */
static RunId play_a_win(Store *store)
{
    for (uint64_t seed = 1;; seed++) {
        Outing outing = outing_begin(store, seed, NULL);
        Bot *bot = bot_new(BOT_CAREFUL);
        Command commands[BOT_MAX_COMMANDS];
        Scene scene = {0};
        Standing now;

        scene_apply_all(&scene, game_describe(outing.world));
        while ((now = game_standing(outing.world)).phase != PHASE_OVER) {
            int count = bot_think(bot, &scene, now.tick, commands);
            const Events *events = game_step(outing.world, commands, count);

            scene_apply_all(&scene, events);
            journal_record(outing.journal, events);
            if (now.tick % SECONDS(3) == 0)
                journal_flush(outing.journal, &error);
        }
        scene_free(&scene);
        bot_free(bot);

        RunId id = outing_end(&outing, &error);
        if (now.outcome == OUTCOME_WON)
            return id;
    }
}

static RunId play_a_field(Store *store, int wolves)
{
    Map map = rover_field("Field", 301, wolves);

    /* A crystal in the wall, which Sam can never take, keeps the level going. */
    grid_set(&map.grid, (Point){0, 0}, TILE_CRYSTAL);

    Outing outing = outing_begin(store, 1, &(RunPlan){NULL, &map, 1});
    for (int tick = 0; tick < 20 * MINUTE_TICKS; tick += SECONDS(3)) {
        outing_play(&outing, SECONDS(3));
        journal_flush(outing.journal, &error);
    }
    map_free(&map);
    return outing_end(&outing, &error);
}

static void seek(Replay *replay, Scene *scene, int tick)
{
    Event event;

    replay_rewind(replay);
    while (replay_next(replay, tick, &event))
        scene_apply(scene, &event);
}

static int stored_bytes(RunId id)
{
    sqlite3 *db;
    sqlite3_stmt *query;

    sqlite3_open("wolfwood.db", &db);
    sqlite3_prepare_v2(db, "SELECT bytes FROM runs WHERE id = ?", -1, &query, NULL);
    sqlite3_bind_int64(query, 1, id);
    sqlite3_step(query);

    int bytes = sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    sqlite3_close(db);
    return bytes;
}

static void time_replay(const char *name, int wolves)
{
    Store *store = empty_store();
    RunId id = wolves ? play_a_field(store, wolves) : play_a_win(store);
    Replay *replay = NULL;
    Scene scene = {0};
    Buffer file = {0};

    printf("%-28s", name);
    MEASURE("open", clock_now_us, replay_free(replay), replay = replay_load(store, id, &error),
            require(replay));

    int ticks = replay_last_tick(replay);
    MEASURE("seek", clock_now_us, , seek(replay, &scene, ticks / TRIALS * (trial + 1)), );
    export_encode(replay, &file);
    printf("  %.1f minutes: %d KB stored, %d KB exported\n", (double)ticks / MINUTE_TICKS,
           stored_bytes(id) / 1000, file.length / 1000);
    buffer_free(&file);
    scene_free(&scene);
    replay_free(replay);
    store_free(store);
}

int main(void)
{
    char folder[] = "/tmp/wolfwood-bench-XXXXXX";

    require((mkdtemp(folder) && chdir(folder) == 0) || error_set(&error, "no scratch folder"));
    time_saving("a generated forest", 0, 0);
    time_saving("161x161, 100 wolves", 161, 100);
    time_saving("1023x1023, 10 wolves", 1023, 10);
    time_saving("1023x1023, 10000 wolves", 1023, 10000);
    time_scores(1000);
    time_scores(10000);
    time_scores(100000);
    time_replay("replay of a bot's win", 0);
    time_replay("one level, 10 wolves", 10);
    time_replay("one level, 100 wolves", 100);
    store_free(empty_store());
    return rmdir(folder) != 0;
}
