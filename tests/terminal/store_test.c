/* Saves, scores and replays, through the real program. */
#include <string.h>
#include <unistd.h>

#include "content/ticks.h"
#include "store/transaction.h"
#include "support/pty.h"
#include "support/rover.h"
#include "support/suite.h"

#define DATA ".local/share/wolfwood"

static ScratchPath home;
static Error error;

static Store *move_in(void)
{
    home = scratch_folder();
    ck_assert_int_eq(chdir(home.text), 0);
    return store_new(DATA);
}

#define START(...) pty_start((PtyOptions){.args = PTY_LIST(__VA_ARGS__), .home = home.text})

/* Run a command to its end, and require its status and some of what it prints. */
static void require(Pty *pty, int status, const char *words)
{
    ck_assert_int_eq(pty_wait_exit(pty), status);
    buffer_add(&pty->output, "", 0);
    ck_assert_msg(strstr(pty->output.data, words), "'%s' lacks '%s'", pty->output.data, words);
    pty_free(pty);
}

static int saved_ticks(Store *store)
{
    Runs runs = {0};

    ck_assert_msg(runs_list(store, RUNS_SAVED, 1, &runs, &error), "%s", error.text);

    int ticks = runs.count ? runs.items[0].ticks : 0;
    runs_free(&runs);
    return ticks;
}

/* Sam runs down a long corridor, and has gone well past the first save when this returns. */
static Pty *start_running(void)
{
    scratch_write(home.text, "road",
                  "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n"
                  "w*@                               w\n"
                  "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n");

    Pty *pty = START("./road");
    pty_wait_text(pty, "@");

    int start = pty_find(pty, "@").x;
    pty_send(pty, PTY_RIGHT);
    PTY_WAIT(pty, pty_find(pty, "@").x >= start + 8);
    return pty;
}

/* Require that the run is saved once the signal has ended the game, and return its status. */
static int end_by_signal(Pty *pty, Store *store, int number)
{
    pty_signal(pty, number);

    int status = pty_wait_exit(pty);
    ck_assert_int_ge(saved_ticks(store), 3 * SAM_STEP_TICKS);
    return status;
}

START_TEST(every_way_out_saves)
{
    static const int signals[] = {SIGHUP, SIGTERM, SIGINT};

    for (int i = 0; i < COUNT_OF(signals); i++) {
        Store *store = move_in();
        Pty *pty = start_running();

        end_by_signal(pty, store, signals[i]);
        pty_free(pty);
        store_free(store);
    }
}
END_TEST

START_TEST(a_kill_on_a_jammed_line_saves_and_restores_the_modes)
{
    Store *store = move_in();
    Pty *pty = start_running();
    struct termios modes;

    ck_assert_int_eq(tcflow(pty->job.slave, TCOOFF), 0);
    pty_send(pty, "p");
    ck_assert_int_eq(end_by_signal(pty, store, SIGTERM), 0);
    ck_assert_int_eq(tcgetattr(pty->job.slave, &modes), 0);
    ck_assert(modes.c_lflag == pty->job.first_modes.c_lflag &&
              modes.c_oflag == pty->job.first_modes.c_oflag);
    pty_free(pty);
    store_free(store);
}
END_TEST

START_TEST(the_menu_opens_while_another_program_holds_the_database)
{
    Store *store = move_in();
    Pty *pty = start_running();

    transaction_begin(store, ACCESS_WRITE);
    pty_send(pty, "q");
    pty_wait_text(pty, "still saving");
    ck_assert(pty_has(pty, "Save and quit"));
    ck_assert(transaction_end(store, &error));
    pty_quit(pty);
    ck_assert_int_ge(saved_ticks(store), 3 * SAM_STEP_TICKS);
    store_free(store);
}
END_TEST

START_TEST(play_saves_by_itself_before_a_kill)
{
    Store *store = move_in();
    Pty *pty = start_running();

    PTY_WAIT(pty, saved_ticks(store) > SECONDS(1));
    pty_signal(pty, SIGKILL);
    pty_wait_exit(pty);
    pty_free(pty);
    ck_assert_int_eq(unlink("road"), 0);

    pty = START(NULL);
    pty_wait_text(pty, "Continue");
    pty_send(pty, PTY_ENTER);
    pty_wait_text(pty, "Paused");
    pty_quit(pty);
    store_free(store);
}
END_TEST

/* Run 1 dies on the third depth, and run 2 is a short daily. */
static void store_two_scores(void)
{
    Store *store = move_in();
    Outing outing = outing_begin(store, 7, NULL);

    while (game_standing(outing.world).depth < 3)
        outing_play(&outing, SECONDS(5));
    outing_play(&outing, SECONDS(5));
    journal_mark_slow(outing.journal);
    outing_die(&outing, 4321);
    ck_assert_int_eq(outing_end(&outing, &error), 1);
    ck_assert_int_eq(outing_score(store, UINT64_MAX, &(RunPlan){.day = "2030-01-02"}, 55), 2);
    store_free(store);
}

static void press(Pty *pty, const char *keys, const char *result)
{
    pty_send(pty, keys);
    pty_wait_text(pty, result);
}

START_TEST(a_replay_pauses_seeks_and_jumps)
{
    store_two_scores();

    Pty *pty = START("replay", "1");
    pty_wait_text(pty, "Space pause");
    press(pty, " ", "Paused");
    press(pty, "3", "Depth 3");
    press(pty, "\033[5~", "Depth 2");
    press(pty, "1", " 0:00 ");
    press(pty, PTY_RIGHT PTY_RIGHT PTY_RIGHT PTY_LEFT, " 0:10 ");
    press(pty, "c?", "Watching a replay");
    press(pty, "q", "Paused");

    pty_resize(pty, 40, 16);
    PTY_WAIT(pty, pty_find(pty, "Esc back").y == 15);
    pty_click(pty, (Point){pty_find(pty, "-2-").x + 2, 14});
    pty_wait_text(pty, "=2@");
    pty_resize(pty, 80, 24);
    pty_wait_text(pty, "Depth 2");

    press(pty, "3+++++-+", "x16");
    press(pty, " ", "The end: killed by a grey wolf");
    press(pty, "------ ", "Depth 1");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(the_scores_screen_watches_exports_and_deletes)
{
    store_two_scores();

    Pty *pty = START(NULL);
    pty_wait_text(pty, "Scores");
    pty_click(pty, pty_find(pty, "Scores"));
    pty_wait_text(pty, "4321* Seed 7");
    press(pty, PTY_ENTER, "Space pause");
    press(pty, "q", "[Best]");
    press(pty, "e", "wolfwood-1.wolfrun");
    press(pty, PTY_ENTER, "Exported");
    pty_send(pty, PTY_ENTER);
    press(pty, "\t", "[Daily]");
    pty_wait_text(pty, "Seed 18446744073709551615");
    press(pty, "x", "Delete this run?");
    press(pty, "y", "Nobody has finished a daily");
    pty_click(pty, pty_find(pty, "Latest"));
    pty_wait_text(pty, "killed by a grey wolf");
    pty_quit(pty);

    pty = START("replay", "wolfwood-1.wolfrun");
    pty_wait_text(pty, "Depth 1");
    pty_quit(pty);
}
END_TEST

START_TEST(the_commands_list_export_and_delete)
{
    store_two_scores();
    require(START("scores"), 0, "Daily 2030-01-02, seed 18446744073709551615");
    require(START("scores", "--by", "run"), 0, "  1   4321*     3");
    require(START("scores", "--json"), 0, "\"outcome\":\"dead\",\"cause\":\"grey\"");
    require(START("scores", "--by", "moon"), 2, "saved, recent, run, day or map");
    require(START("replay", "--export", "last"), 0, "");
    require(START("replay", "1", "--export", "last", "--delete"), 1, "last: File exists");
    require(START("replay", "last", "--delete"), 2, "--delete needs the ID");
    require(START("replay", "1", "--delete"), 0, "");
    require(START("replay", "2", "--delete"), 0, "");
    require(START("replay", "2"), 1, "there is no run 2");
    require(START("replay"), 1, "no run has been recorded yet");
    require(START("scores"), 0, "No scores yet.");
    ck_assert_int_eq(truncate("last", 300), 0);
    require(START("replay", "last"), 1, "last: the replay is damaged");
}
END_TEST

START_TEST(with_a_damaged_database_the_game_plays_and_says_why)
{
    Buffer kept = {0};

    store_free(move_in());
    scratch_write(home.text, DATA "/wolfwood.db", "not a database at all");
    require(START("scores"), 1, "the database is damaged, and is left as it is");

    Pty *pty = start_running();
    pty_wait_text(pty, "cannot save: the database is damaged");
    pty_signal(pty, SIGTERM);
    pty_wait_exit(pty);
    pty_free(pty);
    ck_assert(buffer_read_file(&kept, DATA "/wolfwood.db", 100, &error));
    ck_assert_str_eq(kept.data, "not a database at all");
    buffer_free(&kept);
}
END_TEST

SUITE("store", every_way_out_saves, a_kill_on_a_jammed_line_saves_and_restores_the_modes,
      the_menu_opens_while_another_program_holds_the_database, play_saves_by_itself_before_a_kill,
      a_replay_pauses_seeks_and_jumps, the_scores_screen_watches_exports_and_deletes,
      the_commands_list_export_and_delete, with_a_damaged_database_the_game_plays_and_says_why)
