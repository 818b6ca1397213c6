/* `wolfwood host` and `wolfwood watch` on the real binary, with the test standing in for sshd. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/tap.h"
#include "support/guests.h"
#include "support/player.h"
#include "support/suite.h"

static ScratchPath home;

static void open_host(void)
{
    home = scratch_folder();
    setenv("HOME", home.text, 1);
    unsetenv("XDG_DATA_HOME");
    scratch_write(home.text, ".local/share/wolfwood/maps/Corridor", player_short_map);
}

static Pty *arrive_with(const char *key, const char *command, const char *const *args,
                        const char *setting)
{
    char line[64], auth[sizeof home + 32], wish[128];

    snprintf(line, sizeof line, "publickey ssh-ed25519 %s\n", key);
    snprintf(auth, sizeof auth, "SSH_USER_AUTH=%s",
             scratch_write(scratch_folder().text, "auth", line).text);
    snprintf(wish, sizeof wish, "SSH_ORIGINAL_COMMAND=%s", command);
    return pty_start(
        (PtyOptions){.args = args, .env = PTY_LIST(auth, wish, setting), .home = home.text});
}

static Pty *arrive(const char *key, const char *command)
{
    return arrive_with(key, command, PTY_LIST("host"), NULL);
}

static Pty *sign_up(const char *key, const char *name)
{
    Pty *pty = arrive(key, "");

    guests_give_name(pty, name);
    pty_wait_text(pty, "New run");
    return pty;
}

static void win_the_hosts_map(Pty *pty)
{
    pty_send(pty, "m\033OF" PTY_ENTER);
    pty_wait_text(pty, "Staff");
    pty_send(pty, PTY_RIGHT);
    pty_wait_text(pty, "You won");
}

START_TEST(a_name_is_picked_once_and_is_nobody_elses)
{
    open_host();
    pty_quit(sign_up("A", "  Ada   L "));

    Pty *pty = arrive("B", "");
    guests_give_name(pty, "ADA l");
    pty_wait_text(pty, "is taken");
    guests_give_name(pty, "   ");
    pty_wait_text(pty, "1 to 16 characters");
    guests_give_name(pty, "Ada L\u200b");
    pty_wait_text(pty, "Character 6 of that name");
    guests_give_name(pty, "Seventeen letters");
    pty_send(pty, PTY_ESC);
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
    pty_quit(sign_up("B", "Bo"));

    pty = arrive("A", "");
    pty_wait_text(pty, "New run");
    pty_quit(pty);
}
END_TEST

START_TEST(scores_and_replays_are_shared_but_only_to_look_at)
{
    const char *name = "Zoë'); %n$(id)";

    open_host();

    Pty *pty = sign_up("A", name);
    win_the_hosts_map(pty);
    pty_quit(pty);
    guests_expect_end(arrive("C", "scores"), 0, name);

    pty = sign_up("B", "Bo");
    win_the_hosts_map(pty);
    pty_quit(pty);
    pty = sign_up("D", "Di");
    player_click(pty, "Scores");
    pty_wait_text(pty, "Zoë");
    ck_assert(!pty_has(pty, "export") && !pty_has(pty, "delete"));
    pty_send(pty, "ex" PTY_ENTER);
    pty_wait_text(pty, "faster");
    ck_assert_ptr_null(strstr(pty->output.data, home.text));
    pty_quit(pty);
}
END_TEST

START_TEST(each_guest_has_their_own_settings)
{
    open_host();

    Pty *ada = sign_up("A", "Ada");
    pty_send(ada, "n");
    pty_wait_text(ada, "black forest");
    pty_quit(ada);

    Pty *bo = sign_up("B", "Bo");
    pty_send(bo, "n");
    pty_wait_text(bo, "black forest");
    pty_quit(bo);

    ada = arrive("A", "");
    pty_send(ada, "n");
    pty_wait_text(ada, "Staff");
    pty_quit(ada);
}
END_TEST

START_TEST(a_new_database_hands_on_no_settings)
{
    open_host();

    Pty *pty = sign_up("A", "Ada");
    pty_send(pty, "n");
    pty_wait_text(pty, "black forest");
    pty_quit(pty);
    scratch_write(home.text, ".local/share/wolfwood/wolfwood.db", "");

    pty = sign_up("B", "Bo");
    pty_send(pty, "n");
    pty_wait_text(pty, "black forest");
    pty_quit(pty);
}
END_TEST

START_TEST(asking_for_the_daily_again_goes_on_with_it)
{
    open_host();

    Pty *pty = arrive("A", "daily");
    guests_give_name(pty, "Ada");
    guests_set_out(pty, "Ada");
    pty_send(pty, "p");

    int tick = guests_paused_tick(pty, "Ada");
    pty_quit(pty);
    pty = arrive("A", "daily");
    ck_assert_int_eq(guests_paused_tick(pty, "Ada"), tick);
    pty_quit(pty);
}
END_TEST

/* The first run fills the guest's share, so the second cannot be kept. */
START_TEST(an_idle_guest_is_told_truly_whether_the_run_is_saved)
{
    open_host();
    pty_quit(sign_up("A", "Ada"));
    for (int visit = 0; visit < 2; visit++) {
        Pty *pty = arrive_with("A", "", PTY_LIST("host", "--idle=3", "--guest-storage=100"), NULL);

        if (visit > 0) {
            pty_wait_text(pty, "is full");
            pty_send(pty, PTY_ENTER);
        }
        pty_wait_text(pty, "New run");
        pty_send(pty, "m\033OH" PTY_ENTER);
        pty_wait_text(pty, "Staff");
        pty_send(pty, PTY_RIGHT PTY_UP);
        pty_wait_gone(pty, "Move to begin");
        pty_send(pty, "p");
        pty_wait_exit(pty);
        ck_assert_int_eq(strstr(pty->output.data, "is saved") != NULL, visit == 0);
        guests_expect_end(pty, 0, visit ? "has closed. cannot save" : "has closed. Your run");
    }
}
END_TEST

START_TEST(a_guests_terminal_and_locale_are_only_names)
{
    static const char *const settings[] = {"TERM=../../etc/passwd", "TERM=\033]0;x\a",
                                           "LC_ALL=/usr/lib/locale/C.utf8"};

    open_host();
    for (int at = 0; at < COUNT_OF(settings); at++) {
        Pty *pty = arrive_with("A", "", PTY_LIST("host"), settings[at]);

        pty_wait_text(pty, "What shall we call you?");
        pty_quit(pty);
    }
}
END_TEST

START_TEST(wrong_options_and_a_missing_sshd_are_explained)
{
    open_host();
    guests_expect_end(arrive_with("A", "", PTY_LIST("host", "--guests=0"), NULL), 2, "from 1 to");
    guests_expect_end(arrive_with("A", "", PTY_LIST("host", "--host-storage=1T"), NULL), 2,
                      "such as 500K");
    guests_expect_end(arrive_with("A", "", PTY_LIST("host"), "SSH_USER_AUTH"), 1, "ExposeAuthInfo");
}
END_TEST

START_TEST(a_host_that_cannot_write_names_no_path)
{
    open_host();
    scratch_write(home.text, ".local/share/wolfwood/seats", "");

    Pty *pty = arrive("A", "");
    pty_wait_exit(pty);
    ck_assert_ptr_null(strstr(pty->output.data, home.text));
    guests_expect_end(pty, 1, "the forest is closed");
}
END_TEST

START_TEST(a_run_is_taken_over_from_a_line_that_takes_no_more)
{
    open_host();

    Pty *jammed = arrive("A", "daily");
    guests_give_name(jammed, "Ada");
    guests_set_out(jammed, "Ada");

    /* A watcher hears of every tick, whatever becomes of the screen. */
    Card card = guests_card("Ada");
    Error error;
    Tap tap;
    tap_open(&tap, &card);
    PTY_WAIT(jammed, tap_read(&tap, &error) && tap.scene.staged);
    ck_assert_int_eq(tcflow(jammed->job.slave, TCOOFF), 0);
    pty_send(jammed, "p");

    Pty *fresh = arrive("A", "daily");
    guests_expect_end(jammed, 0, "");
    PTY_WAIT(fresh, tap_read(&tap, &error) && tap.socket < 0);
    ck_assert_int_eq(guests_paused_tick(fresh, "Ada"), tap.card.tick);
    tap_close(&tap);
    pty_quit(fresh);
}
END_TEST

START_TEST(the_lobby_follows_runs_as_they_come_and_go)
{
    open_host();

    Pty *watcher = sign_up("W", "Wyn");
    player_click(watcher, "Watch");
    pty_wait_text(watcher, "Nobody is playing");

    Pty *ada = arrive("A", "daily");
    guests_give_name(ada, "Ada");
    pty_wait_text(watcher, "Ada");
    pty_send(watcher, PTY_ENTER);
    pty_wait_text(watcher, "Ada is about to set out");
    pty_quit(ada);
    pty_wait_text(watcher, "Ada has left");

    ada = arrive("A", "");
    win_the_hosts_map(ada);
    pty_send(ada, "r");
    pty_wait_text(watcher, "Watching Ada");
    pty_send(ada, PTY_RIGHT);
    pty_wait_text(watcher, "Ada has won");
    pty_send(watcher, PTY_ESC);
    pty_wait_text(watcher, "Nobody is playing");
    pty_quit(ada);
    pty_quit(watcher);
}
END_TEST

START_TEST(a_local_game_is_watched_at_the_watchers_own_size)
{
    open_host();

    Pty *player = player_start_map(home.text, player_long_map, NULL);
    Pty *watcher =
        pty_start((PtyOptions){.args = PTY_LIST("watch"), .home = home.text, .size = {120, 40}});
    pty_wait_text(watcher, "Watching");
    ck_assert_int_eq(pty_find(watcher, "Watching").y, 39);

    /* The player goes on while the watcher is stopped, and the watcher then catches up. */
    Point start = pty_find(player, "@"), seen = pty_find(watcher, "@");
    pty_suspend(watcher);
    pty_send(player, PTY_RIGHT);
    PTY_WAIT(player, pty_find(player, "@").x > start.x + 4);
    player_pause(player);
    pty_signal(watcher, SIGCONT);
    pty_wait_text(watcher, "has paused");
    PTY_WAIT(watcher, pty_find(watcher, "@").x - seen.x == pty_find(player, "@").x - start.x);

    pty_resize(watcher, 40, 16);
    PTY_WAIT(watcher, pty_find(watcher, "Watching").y == 15);
    pty_quit(watcher);
    pty_quit(player);
    guests_expect_end(PTY_START("watch", "Nobody"), 1, "Nobody is not playing");
}
END_TEST

SUITE("host", a_name_is_picked_once_and_is_nobody_elses,
      scores_and_replays_are_shared_but_only_to_look_at, each_guest_has_their_own_settings,
      a_new_database_hands_on_no_settings, asking_for_the_daily_again_goes_on_with_it,
      an_idle_guest_is_told_truly_whether_the_run_is_saved,
      a_guests_terminal_and_locale_are_only_names, wrong_options_and_a_missing_sshd_are_explained,
      a_host_that_cannot_write_names_no_path, a_run_is_taken_over_from_a_line_that_takes_no_more,
      the_lobby_follows_runs_as_they_come_and_go, a_local_game_is_watched_at_the_watchers_own_size)
