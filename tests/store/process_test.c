/* Copies of the game that share a database, take over from each other and get killed. */
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/world.h"
#include "support/rover.h"
#include "support/scratch.h"
#include "support/suite.h"

enum { UNSAVED_TICKS = 100 };

static Runs runs;
static Error error;
static int reports[2];

/* `make check-kills` asks for more. */
static int how_many(int usual)
{
    const char *wanted = getenv("WOLFWOOD_KILLS");

    return wanted ? (int)strtol(wanted, NULL, 10) : usual;
}

static void report(int number)
{
    if (write(reports[1], &number, sizeof number) != sizeof number)
        _exit(EXIT_FAILURE);
}

/* -1 once the child has gone. */
static int next_report(void)
{
    int number;

    return read(reports[0], &number, sizeof number) == sizeof number ? number : -1;
}

/* SQLite must not be carried across a fork, so the caller has no Store open. */
static pid_t start(int (*child)(Store *store, int number), int number)
{
    ck_assert_int_eq(pipe(reports), 0);

    pid_t pid = fork();
    ck_assert_int_ge(pid, 0);
    if (pid == 0) {
        Store *store = store_new(".");
        int status = child(store, number);

        if (status != EXIT_SUCCESS)
            fprintf(stderr, "child %d: %s\n", number, error.text);
        store_free(store);
        _exit(status);
    }
    close(reports[1]);
    return pid;
}

static int status_of(pid_t pid)
{
    int status;

    ck_assert_int_eq(waitpid(pid, &status, 0), pid);
    return status;
}

/* Play past the last save, wait for a signal, then play one tick more and leave. */
static int play_until_signal(Store *store, int awaited)
{
    Outing outing = outing_begin(store, 1, NULL);
    sigset_t signals;

    sigemptyset(&signals);
    sigaddset(&signals, SIGHUP);
    sigaddset(&signals, awaited);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    outing_play(&outing, 1);
    journal_flush(outing.journal, &error);
    outing_play(&outing, UNSAVED_TICKS - 1);
    report(0);

    sigemptyset(&signals);
    sigaddset(&signals, awaited);
    sigwait(&signals, &awaited);
    journal_flush(outing.journal, &error);
    report(journal_state(outing.journal, &error));
    outing_end(&outing, &error);
    return EXIT_SUCCESS;
}

static Store *beside_a_player(int awaited, pid_t *player)
{
    ck_assert_int_eq(chdir(scratch_folder().text), 0);
    *player = start(play_until_signal, awaited);
    ck_assert_int_eq(next_report(), 0);
    return store_new(".");
}

START_TEST(a_lease_keeps_others_out_until_its_holder_dies)
{
    pid_t player;
    Store *store = beside_a_player(SIGHUP, &player);

    ck_assert(runs_list(store, RUNS_SAVED, -1, &runs, &error) && runs.items[0].in_play);
    ck_assert_ptr_null(outing_resume(store, 1, false, &error).journal);
    ck_assert_str_eq(error.text, "that run is being played in another window");
    ck_assert(!runs_delete(store, 1, &error));

    kill(player, SIGKILL);
    status_of(player);

    Outing outing = outing_resume(store, 1, false, &error);
    ck_assert_msg(outing.journal, "%s", error.text);
    outing_end(&outing, &error);
    store_free(store);
}
END_TEST

START_TEST(taking_over_loses_nothing_even_from_a_suspended_game)
{
    pid_t player;
    Store *store = beside_a_player(SIGHUP, &player);

    kill(player, SIGSTOP);

    Outing outing = outing_resume(store, 1, true, &error);
    ck_assert_int_eq(outing.world->tick, UNSAVED_TICKS);
    ck_assert_int_eq(next_report(), JOURNAL_SAFE);
    ck_assert_int_eq(status_of(player), 0);
    outing_end(&outing, &error);
    store_free(store);
}
END_TEST

START_TEST(a_holder_that_will_not_go_can_write_no_more)
{
    pid_t player;
    Store *store = beside_a_player(SIGUSR1, &player);
    Outing outing = outing_resume(store, 1, true, &error);
    Run run;

    outing_play(&outing, 5);
    ck_assert(journal_flush(outing.journal, &error));
    kill(player, SIGUSR1);
    ck_assert_int_eq(next_report(), JOURNAL_LEASE_LOST);
    ck_assert_int_eq(status_of(player), 0);
    ck_assert(runs_find(store, 1, &run, &error) && run.ticks == 6);
    outing_end(&outing, &error);
    store_free(store);
}
END_TEST

static int save_often_then_die(Store *store, int number)
{
    Outing outing = outing_begin(store, number, NULL);

    for (int save = 0; save < 20; save++) {
        outing_play(&outing, 30);
        if (!journal_flush(outing.journal, &error))
            return EXIT_FAILURE;
    }
    outing_die(&outing, number);
    return outing_end(&outing, &error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

START_TEST(a_crowd_makes_one_database_and_loses_nothing)
{
    int crowd = how_many(24), status;

    ck_assert_int_eq(chdir(scratch_folder().text), 0);
    for (int i = 0; i < crowd; i++) {
        start(save_often_then_die, i);
        close(reports[0]);
    }
    while (wait(&status) > 0)
        ck_assert_int_eq(status, 0);

    Store *store = store_new(".");
    ck_assert(runs_list(store, RUNS_BEST, -1, &runs, &error));
    ck_assert_int_eq(runs.count, crowd);
    for (int i = 0; i < crowd; i++)
        ck_assert_int_eq(runs.items[i].score, crowd - 1 - i);
    store_free(store);
}
END_TEST

/* Spend nearly all the time saving. Each score is reported once it is stored, and 0 for a save. */
static int play_for_ever(Store *store, int number)
{
    for (int score = 1000 * number + 1; runs_list(store, RUNS_SAVED, 1, &runs, &error); score++) {
        Outing outing = runs.count ? outing_resume(store, runs.items[0].id, false, &error)
                                   : outing_begin(store, score, NULL);

        for (int save = 0; outing.journal && save < 6; save++) {
            outing_play(&outing, 40);
            report(0);
            journal_flush(outing.journal, &error);
        }
        if (outing.journal)
            outing_die(&outing, score);
        if (!outing.journal || !outing_end(&outing, &error))
            break;
        report(runs_list(store, RUNS_RECENT, 1, &runs, &error) ? runs.items[0].score : 0);
    }
    return EXIT_FAILURE;
}

static void require_integrity(void)
{
    sqlite3 *db;
    sqlite3_stmt *query;

    ck_assert_int_eq(sqlite3_open("wolfwood.db", &db), SQLITE_OK);
    sqlite3_prepare_v2(db, "PRAGMA integrity_check", -1, &query, NULL);
    ck_assert_int_eq(sqlite3_step(query), SQLITE_ROW);
    ck_assert_str_eq((const char *)sqlite3_column_text(query, 0), "ok");
    sqlite3_finalize(query);
    sqlite3_close(db);
}

/* The recording of a save ends where the save stands. */
static void require_agreement(Store *store, const Run *run)
{
    Replay *replay = replay_load(store, run->id, &error);
    Outing outing = outing_resume(store, run->id, false, &error);
    Point sam = POINT_NOWHERE;
    Event event;

    ck_assert_msg(replay && outing.journal, "%s", error.text);
    while (replay_next(replay, INT32_MAX, &event))
        if (event.actor == SAM &&
            (event.kind == EVENT_SPAWN || event.kind == EVENT_STEP || event.kind == EVENT_LEAP))
            sam = event.cell;
    ck_assert_int_eq(outing.world->tick, run->ticks);
    ck_assert_int_le(replay_last_tick(replay), run->ticks);
    ck_assert(point_equal(sam, world_sam(outing.world)->body.cell));
    replay_free(replay);
    outing_end(&outing, &error);
}

static void require_scores(const int *scores, int count)
{
    Store *store = store_new(".");

    ck_assert_msg(runs_list(store, RUNS_RECENT, -1, &runs, &error), "%s", error.text);
    for (int i = 0; i < count; i++) {
        bool found = false;

        for (int at = 0; at < runs.count; at++)
            found |= runs.items[at].score == scores[i];
        if (!found)
            ck_abort_msg("the score %d is lost", scores[i]);
    }
    ck_assert(runs_list(store, RUNS_SAVED, -1, &runs, &error) && runs.count <= 1);
    if (runs.count)
        require_agreement(store, &runs.items[0]);
    store_free(store);
}

START_TEST(kills_at_random_moments_lose_no_score)
{
    Rng rng = rng_new(1, RNG_DECOR, 0);
    int scores[4096], count = 0;

    ck_assert_int_eq(chdir(scratch_folder().text), 0);
    for (int kills = 0; kills < how_many(12); kills++) {
        pid_t player = start(play_for_ever, kills);
        int reports_left = kills ? rng_between(&rng, 1, 16) : 1;

        for (int number; (number = next_report()) >= 0;) {
            if (number > 0 && count < COUNT_OF(scores))
                scores[count++] = number;
            if (--reports_left == 0) {
                usleep(rng_below(&rng, 2000)); /* to land anywhere in a save */
                kill(player, SIGKILL);
            }
        }
        close(reports[0]);
        ck_assert(WIFSIGNALED(status_of(player)) && reports_left <= 0);
        require_scores(scores, count);
        require_integrity();
    }
    ck_assert_int_gt(count, 0);
}
END_TEST

SUITE("processes", a_lease_keeps_others_out_until_its_holder_dies,
      taking_over_loses_nothing_even_from_a_suspended_game,
      a_holder_that_will_not_go_can_write_no_more, a_crowd_makes_one_database_and_loses_nothing,
      kills_at_random_moments_lose_no_score)
