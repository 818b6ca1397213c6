#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "content/ticks.h"
#include "support/rover.h"
#include "support/scratch.h"
#include "support/suite.h"

#define DATABASE "wolfwood.db"

static Runs runs;
static Error error;

/* Go into a new folder that holds one score, which is run 1, and one save, which is run 2. */
static void enter_used_folder(void)
{
    ck_assert_int_eq(chdir(scratch_folder().text), 0);

    Store *store = store_new(".");
    ck_assert_int_eq(outing_score(store, 1, NULL, 77), 1);

    Outing outing = outing_begin(store, 2, NULL);
    outing_play(&outing, SECONDS(4));
    ck_assert_int_eq(outing_end(&outing, &error), 2);
    store_free(store);
}

static void run_sql(const char *sql)
{
    sqlite3 *db;

    ck_assert_int_eq(sqlite3_open(DATABASE, &db), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

static void require_words(const char *words)
{
    ck_assert_msg(strstr(error.text, words), "'%s' lacks '%s'", error.text, words);
}

/* A whole game can be played and its end watched, with the fault named. */
static void play_unsaved(Store *store, const char *words)
{
    Outing outing = outing_begin(store, 3, NULL);

    outing_play(&outing, SECONDS(7));
    ck_assert(!journal_flush(outing.journal, &error));
    ck_assert_int_eq(journal_state(outing.journal, &error), JOURNAL_FAILING);
    require_words("cannot save: ");
    require_words(words);
    outing_die(&outing, 1);

    Replay *replay = journal_replay(outing.journal, &error);
    ck_assert_ptr_nonnull(replay);
    replay_free(replay);
    ck_assert_int_eq(outing_end(&outing, &error), 0);
}

static bool same_files(const char *first, const char *second)
{
    Buffer a = {0}, b = {0};
    bool same = buffer_read_file(&a, first, 1 << 24, &error) &&
                buffer_read_file(&b, second, 1 << 24, &error) && a.length == b.length &&
                memcmp(a.data, b.data, a.length) == 0;

    buffer_free(&a);
    buffer_free(&b);
    return same;
}

static void copy_file(const char *from, const char *to)
{
    Buffer bytes = {0};

    ck_assert(buffer_read_file(&bytes, from, 1 << 24, &error));
    ck_assert(file_replace(to, bytes.data, bytes.length, &error));
    buffer_free(&bytes);
}

static void require_untouched(const char *words)
{
    Store *store = store_new(".");

    copy_file(DATABASE, "before");
    play_unsaved(store, words);
    ck_assert(!runs_list(store, RUNS_BEST, -1, &runs, &error));
    require_words(words);
    ck_assert(!runs_delete(store, 1, &error));
    store_free(store);
    ck_assert(same_files(DATABASE, "before"));
}

static void scribble_at(off_t offset)
{
    static const char junk[] = "Lorem ipsum dolor sit amet";
    int file = open(DATABASE, O_WRONLY);

    ck_assert_int_eq(pwrite(file, junk, sizeof junk, offset), sizeof junk);
    close(file);
}

START_TEST(a_damaged_database_is_left_as_it_is)
{
    for (int page = 0; page < 12; page++) {
        enter_used_folder();
        scribble_at(page * 4096);
        require_untouched("is damaged");
    }
    enter_used_folder();
    ck_assert_int_eq(truncate(DATABASE, 10000), 0);
    require_untouched("is damaged");
}
END_TEST

START_TEST(so_is_a_large_one_with_damage_where_no_save_goes)
{
    enter_used_folder();
    run_sql("INSERT INTO chunks (run, data) VALUES (1, zeroblob(4000000))");
    scribble_at(500 * 4096);
    copy_file(DATABASE, "before");

    for (int ticks = 0; ticks <= SECONDS(4); ticks += SECONDS(4)) {
        Store *store = store_new(".");
        Outing outing = outing_resume(store, 2, false, &error);

        ck_assert_ptr_nonnull(outing.journal);
        outing_play(&outing, ticks);
        ck_assert_int_eq(outing_end(&outing, &error), ticks ? 0 : 2);
        store_free(store);
    }
    require_words("is damaged");
    ck_assert(same_files(DATABASE, "before"));
}
END_TEST

START_TEST(so_is_the_log_of_one_that_has_been_emptied)
{
    enter_used_folder();

    Store *store = store_new(".");
    ck_assert(outing_score(store, 1, NULL, 1));
    copy_file(DATABASE "-wal", "log");
    store_free(store);
    copy_file("log", DATABASE "-wal");
    ck_assert_int_eq(truncate(DATABASE, 0), 0);
    require_untouched("is damaged");
    ck_assert(same_files(DATABASE "-wal", "log"));
}
END_TEST

START_TEST(so_is_a_newer_or_a_foreign_one)
{
    enter_used_folder();
    run_sql("PRAGMA user_version = 1000");
    require_untouched("is from a newer Wolfwood");
    unlink(DATABASE);
    run_sql("CREATE TABLE recipes (name)");
    require_untouched("is not Wolfwood's");
}
END_TEST

START_TEST(a_database_that_is_taken_away_in_play_is_missed)
{
    enter_used_folder();

    Store *store = store_new(".");
    ck_assert(outing_score(store, 1, NULL, 1));
    ck_assert_int_eq(rename(DATABASE, "aside"), 0);
    play_unsaved(store, "moved or deleted");
    ck_assert_int_eq(rename("aside", DATABASE), 0);
    ck_assert(outing_score(store, 1, NULL, 1));
    store_free(store);
}
END_TEST

START_TEST(one_that_cannot_be_reached_does_not_pass_for_empty)
{
    ck_assert(chdir(scratch_folder().text) == 0 && symlink("loop", "loop") == 0);

    Store *store = store_new("loop");
    ck_assert(!runs_list(store, RUNS_BEST, -1, &runs, &error));
    require_words("loop/" DATABASE);
    store_free(store);
}
END_TEST

START_TEST(an_upgrade_under_a_running_game_stops_its_saves)
{
    enter_used_folder();

    Store *store = store_new(".");
    ck_assert(outing_score(store, 1, NULL, 1));
    run_sql("PRAGMA user_version = 1000");
    play_unsaved(store, "is from a newer Wolfwood");
    store_free(store);
}
END_TEST

START_TEST(one_damaged_run_spoils_no_other)
{
    enter_used_folder();
    run_sql("UPDATE saves SET data = substr(data, 1, 99); UPDATE chunks SET data = x'00'");

    Store *store = store_new(".");
    ck_assert_ptr_null(outing_resume(store, 2, false, &error).journal);
    require_words("the save is damaged");
    ck_assert_ptr_null(replay_load(store, 1, &error));
    require_words("the recording of run 1 is damaged");
    ck_assert(runs_list(store, RUNS_SAVED, -1, &runs, &error) && runs.count == 1);
    ck_assert_int_eq(outing_score(store, 1, NULL, 5), 3);
    store_free(store);
}
END_TEST

static void limit_files_to(rlim_t bytes)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

/* Check reports through a file, so nothing is asserted while the limit holds. */
START_TEST(a_full_disk_harms_nothing_and_saving_resumes)
{
    enter_used_folder();

    Store *store = store_new(".");
    Outing outing = outing_begin(store, 5, NULL);

    limit_files_to(1);
    outing_play(&outing, SECONDS(7));

    bool saved = journal_flush(outing.journal, &error);
    bool listed = runs_list(store, RUNS_BEST, -1, &runs, &error);
    limit_files_to(0);
    ck_assert(!saved && listed && runs.items[0].score == 77);
    require_words("cannot save: the disk is full");
    ck_assert(journal_flush(outing.journal, &error));

    limit_files_to(1);
    outing_play(&outing, SECONDS(7));
    saved = journal_flush(outing.journal, &error);
    limit_files_to(0);
    ck_assert(!saved);
    outing_die(&outing, 88);

    int ticks = game_standing(outing.world).tick;
    Replay *replay = replay_load(store, outing_end(&outing, &error), &error);
    ck_assert_msg(replay, "%s", error.text);
    ck_assert_int_eq(replay_first_tick(replay), 0);
    ck_assert_int_eq(replay_last_tick(replay), ticks - 1);
    ck_assert(runs_list(store, RUNS_BEST, -1, &runs, &error) && runs.count == 2);
    replay_free(replay);
    store_free(store);
}
END_TEST

START_TEST(a_read_only_home_still_shows_its_scores)
{
    bool root = geteuid() == 0;

    enter_used_folder();
    ck_assert(chmod(DATABASE, 0444) == 0 && chmod(".", 0555) == 0);

    /* Permissions mean nothing to root. SQLite walks the whole path, so it must all be open. */
    if (root)
        ck_assert(chmod("..", 0755) == 0 && seteuid(65534) == 0);

    Store *store = store_new(".");
    play_unsaved(store, "read-only");
    ck_assert_msg(runs_list(store, RUNS_BEST, -1, &runs, &error), "%s", error.text);
    ck_assert_int_eq(runs.items[0].score, 77);
    store_free(store);
    ck_assert((!root || seteuid(0) == 0) && chmod(".", 0755) == 0);
}
END_TEST

START_TEST(a_missing_home_is_named)
{
    char name[STORE_NAME_SIZE];

    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");

    Store *store = store_new(NULL);
    play_unsaved(store, "there is no home folder");
    ck_assert(runs_list(store, RUNS_SAVED, -1, &runs, &error) && runs.count == 0);
    store_free(store);

    store = store_new("/dev/null/wolfwood");
    play_unsaved(store, "/dev/null/wolfwood: Not a directory");
    ck_assert(store_admit_guest(store, "key", (Quota){0}, name, &error));
    ck_assert(!store_name_guest(store, "Ann", &error));
    ck_assert_ptr_null(strchr(error.text, '/'));
    store_free(store);
}
END_TEST

START_TEST(it_is_made_on_first_use_and_private)
{
    static const char *const made[] = {"", DATABASE, DATABASE "-wal", DATABASE "-shm",
                                       DATABASE "-leases"};
    ScratchPath home = scratch_folder();
    char path[1024];
    struct stat file;

    umask(0);
    setenv("XDG_DATA_HOME", home.text, 1);
    ck_assert_int_eq(chdir(home.text), 0);

    Store *store = store_new(NULL);
    ck_assert(runs_list(store, RUNS_SAVED, -1, &runs, &error) && !runs_delete(store, 1, &error));
    ck_assert_int_ne(access("wolfwood", F_OK), 0);
    ck_assert(outing_score(store, 1, NULL, 1));
    for (int i = 0; i < COUNT_OF(made); i++) {
        snprintf(path, sizeof path, "wolfwood/%s", made[i]);
        ck_assert_msg(stat(path, &file) == 0 && (file.st_mode & 077) == 0, "%s", path);
    }
    store_free(store);
}
END_TEST

SUITE("faults", a_damaged_database_is_left_as_it_is,
      so_is_a_large_one_with_damage_where_no_save_goes, so_is_the_log_of_one_that_has_been_emptied,
      so_is_a_newer_or_a_foreign_one, a_database_that_is_taken_away_in_play_is_missed,
      one_that_cannot_be_reached_does_not_pass_for_empty,
      an_upgrade_under_a_running_game_stops_its_saves, one_damaged_run_spoils_no_other,
      a_full_disk_harms_nothing_and_saving_resumes, a_read_only_home_still_shows_its_scores,
      a_missing_home_is_named, it_is_made_on_first_use_and_private)
