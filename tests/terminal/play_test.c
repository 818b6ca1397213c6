/* A game on the real binary: keys and clicks in, the screen read back. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "support/player.h"
#include "support/suite.h"

static void assert_runs(const char *home, const char *list, const char *wanted)
{
    char *runs = player_runs(home, list);

    ck_assert_msg(wanted ? strstr(runs, wanted) != NULL : !*runs, "the runs are: %s", runs);
    free(runs);
}

static void run_a_little(Pty *pty)
{
    Point start = pty_find(pty, "@");

    pty_send(pty, PTY_RIGHT);
    PTY_WAIT(pty, pty_find(pty, "@").x > start.x + 2);
}

START_TEST(a_game_is_won_and_played_again)
{
    Pty *pty = player_start_map(NULL, player_short_map, PTY_LIST("--speed", "slow"));

    pty_send(pty, "D");
    pty_wait_text(pty, "You won");
    pty_wait_text(pty, "(slow)");
    assert_runs(pty->home.text, "recent", "\"slow\":true");
    player_click(pty, "Play again");
    pty_wait_text(pty, "Move to begin");
    pty_send(pty, "qq");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(a_game_is_lost_and_its_end_is_replayed)
{
    Pty *pty =
        player_start_map(NULL, "wwwwwww\nw@d d*w\nwdwwwww\nwwwwwww\n", PTY_LIST("--seed=42"));

    pty_send(pty, ".");
    pty_wait_text(pty, "killed by a grey wolf");
    pty_wait_text(pty, "Seed 42");
    pty_wait_text(pty, "turn off it");
    assert_runs(pty->home.text, "saved", NULL);
    player_click(pty, "The last ten seconds");
    pty_wait_text(pty, "x1");
    pty_send(pty, "q");
    pty_wait_text(pty, "Play again");
    pty_quit(pty);
}
END_TEST

START_TEST(pause_stops_sam_until_a_key)
{
    Pty *pty = player_start_map(NULL, player_long_map, NULL);

    run_a_little(pty);
    player_pause(pty);
    pty_wait_text(pty, "Paused");

    Point sam = pty_find(pty, "@");
    pty_run_for(600);
    ck_assert(point_equal(pty_find(pty, "@"), sam));
    pty_send(pty, PTY_LEFT);
    PTY_WAIT(pty, !pty_has(pty, "Paused") && pty_find(pty, "@").x < sam.x);
    pty_send(pty, PTY_UP);
    pty_wait_text(pty, "No way through");
    player_pause(pty);
    pty_quit(pty);
}
END_TEST

/* Larger than the window, with a mushroom as a landmark at 38,23 and Sam at 34,21. */
static Buffer wide_field(void)
{
    Buffer map = {0};

    for (int y = 0; y < 50; y++)
        for (int x = 0; x <= 90; x++)
            buffer_printf(&map, "%c",
                          x == 90                      ? '\n'
                          : x % 89 == 0 || y % 49 == 0 ? 'w'
                          : x == 34 && y == 21         ? '@'
                          : x == 38 && y == 23         ? '+'
                          : x == 88 && y == 48         ? '*'
                                                       : ' ');
    return map;
}

static void click_by_landmark(Pty *pty, Point cells)
{
    Point mark = pty_find(pty, "+");

    pty_click(pty, (Point){mark.x + 2 * cells.x + 1, mark.y + cells.y});
}

static bool sam_is_by_landmark(Pty *pty, Point cells)
{
    Point mark = pty_find(pty, "+"), sam = pty_find(pty, "@");
    int column = sam.x - (mark.x + 2 * cells.x);

    return mark.x >= 0 && (column == 0 || column == 1) && sam.y == mark.y + cells.y;
}

static void assert_sam_stops_at(Pty *pty, Point cells)
{
    PTY_WAIT(pty, sam_is_by_landmark(pty, cells));
    pty_run_for(500);
    player_pause(pty);
    pty_send(pty, "p");
    PTY_WAIT(pty, !pty_has(pty, "Paused") && sam_is_by_landmark(pty, cells));
}

START_TEST(a_click_arrives_at_the_clicked_cell_under_each_camera)
{
    static const char *const cameras[] = {"fixed", "centred", "edge", "clamped"};
    Buffer map = wide_field();

    for (int at = 0; at < COUNT_OF(cameras); at++) {
        Pty *pty = player_start_map(NULL, map.data, PTY_LIST("--camera", cameras[at]));

        pty_wait_text(pty, "+");
        click_by_landmark(pty, (Point){-1, 1});
        assert_sam_stops_at(pty, (Point){-1, 1});
        click_by_landmark(pty, (Point){-3, -1});
        assert_sam_stops_at(pty, (Point){-3, -1});
        pty_quit(pty);
    }
    buffer_free(&map);
}
END_TEST

START_TEST(a_second_click_takes_over)
{
    Pty *pty = player_start_map(NULL, player_long_map, NULL);
    Point start = pty_find(pty, "@");

    pty_click(pty, (Point){start.x + 66, start.y});
    PTY_WAIT(pty, pty_find(pty, "@").x > start.x + 2);
    pty_click(pty, (Point){start.x, start.y + 1});
    PTY_WAIT(pty, pty_find(pty, "@").y == start.y + 1 && pty_find(pty, "@").x <= start.x + 1);
    pty_run_for(300);
    ck_assert_int_eq(pty_find(pty, "@").y, start.y + 1);
    pty_quit(pty);
}
END_TEST

START_TEST(a_finger_can_play_and_reach_the_menu)
{
    Pty *pty = player_start_map(NULL, player_short_map, PTY_LIST("--buttons", "--no-hints"));

    player_click(pty, "[menu]");
    player_click(pty, "Resume");
    pty_wait_gone(pty, "Resume");
    player_click(pty, "Right");
    pty_wait_text(pty, "You won");
    pty_quit(pty);
}
END_TEST

START_TEST(the_camera_map_and_help_keys_answer)
{
    Pty *pty = player_start_map(NULL, player_long_map, NULL);

    pty_send(pty, "c");
    pty_wait_text(pty, "Camera: centred");
    pty_send(pty, "m");
    PTY_WAIT(pty, pty_has(pty, "Corridor") && pty_has(pty, "Esc back"));
    pty_send(pty, "m?");
    pty_wait_text(pty, "Left a h 4");
    pty_send(pty, "?");
    pty_wait_text(pty, "Camera: centred");
    pty_quit(pty);
}
END_TEST

START_TEST(keys_meant_for_the_forest_do_not_pick_a_charm)
{
    ScratchPath second = scratch_write(scratch_folder().text, "second", player_long_map);
    Pty *pty = player_start_map(NULL, player_short_map, PTY_LIST(second.text));

    pty_send(pty, PTY_RIGHT);
    PTY_WAIT(pty, pty_has(pty, "You are through") || pty_has(pty, "Choose a charm"));
    if (!pty_has(pty, "Choose a charm"))
        pty_send(pty, " \r \r");
    pty_wait_text(pty, "Choose a charm");

    /* The offer is part of the save. */
    ScratchPath home = pty->home;
    pty_quit(pty);
    pty = player_start_title(home.text);
    pty_send(pty, PTY_ENTER);
    pty_wait_text(pty, "Choose a charm");
    pty_send(pty, "2");
    pty_wait_text(pty, "Corridor. Move");
    run_a_little(pty);
    pty_quit(pty);
}
END_TEST

START_TEST(the_menu_shows_the_map_and_the_charms_held)
{
    ScratchPath second = scratch_write(scratch_folder().text, "second", player_long_map);
    Pty *pty = player_start_map(NULL, player_short_map, PTY_LIST(second.text));
    char charm[8];

    pty_send(pty, PTY_RIGHT);
    pty_wait_text(pty, "Next, 2 of 2: Corridor");
    pty_wait_text(pty, "take it");
    snprintf(charm, sizeof charm, "%.5s", strstr(pty_screen(pty), "  3  ") + 5);
    pty_send(pty, "3q");
    pty_wait_text(pty, "Corridor, map 2 of 2");
    player_click(pty, "Your charms");
    pty_wait_text(pty, charm);
    player_click(pty, "Esc back");
    player_click(pty, "Map");
    PTY_WAIT(pty, pty_has(pty, "Esc back") && pty_has(pty, "@"));
    pty_quit(pty);
}
END_TEST

START_TEST(after_a_hangup_continue_comes_back_paused_in_the_same_place)
{
    Pty *pty = player_start_map(NULL, player_long_map, PTY_LIST("--no-hints"));
    ScratchPath home = pty->home;

    run_a_little(pty);
    player_pause(pty);

    Point sam = pty_find(pty, "@");
    ck_assert_int_eq(pty_hang_up(pty), 0);
    pty_free(pty);

    pty = player_start_title(home.text);
    ck_assert(pty_has(pty, "> Continue"));
    pty_send(pty, PTY_ENTER);
    pty_wait_text(pty, "to go on");
    ck_assert_int_le(abs(pty_find(pty, "@").x - sam.x), 1);
    pty_send(pty, "p");
    PTY_WAIT(pty, pty_find(pty, "@").x > sam.x + 2);
    pty_quit(pty);
}
END_TEST

START_TEST(a_run_killed_while_suspended_loses_nothing)
{
    Pty *pty = player_start_map(NULL, player_long_map, PTY_LIST("--no-hints"));
    ScratchPath home = pty->home;
    Point start = pty_find(pty, "@");

    pty_send(pty, PTY_RIGHT);
    PTY_WAIT(pty, pty_find(pty, "@").x >= start.x + 8);
    pty_suspend(pty);
    pty_free(pty);

    pty = player_start_title(home.text);
    ck_assert(pty_has(pty, "> Continue"));
    pty_send(pty, PTY_ENTER);
    pty_wait_text(pty, "to go on");
    ck_assert_int_ge(pty_find(pty, "@").x, start.x + 7);
    pty_quit(pty);
}
END_TEST

START_TEST(a_second_copy_takes_a_run_over)
{
    Pty *first = player_start_map(NULL, player_long_map, NULL);

    run_a_little(first);
    pty_send(first, "q");
    pty_wait_text(first, "Save and quit");

    Pty *second = player_start_title(first->home.text);
    pty_send(second, PTY_ENTER);
    player_click(second, "Take it over");
    ck_assert_int_eq(pty_wait_exit(first), 0);
    pty_assert_restored(first);
    pty_wait_text(second, "to go on");
    pty_free(first);
    pty_quit(second);
}
END_TEST

START_TEST(with_nowhere_to_save_it_plays_and_says_so)
{
    ScratchPath home = scratch_folder();

    scratch_write(home.text, ".local", "a file where a folder should be");

    Pty *pty = player_start_map(home.text, player_long_map, NULL);
    run_a_little(pty);
    pty_send(pty, "q");
    pty_wait_text(pty, "annot save");
    player_click(pty, "Quit, unsaved");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
}
END_TEST

START_TEST(a_bot_ignores_the_keys_and_stores_nothing)
{
    Pty *pty = player_start_map(NULL, player_short_map, PTY_LIST("--bot", "careful"));

    pty_send(pty, PTY_LEFT ".");
    pty_wait_text(pty, "You won");
    assert_runs(pty->home.text, "recent", NULL);
    pty_quit(pty);
}
END_TEST

START_TEST(the_daily_run_goes_by_utc)
{
    char before[32], after[32];
    time_t now = time(NULL);
    Pty *pty =
        pty_start((PtyOptions){.args = PTY_LIST("--daily"), .env = PTY_LIST("TZ=FAR-23:59")});

    strftime(before, sizeof before, "Seed %Y%m%d", gmtime(&now));
    pty_wait_text(pty, "Depth 1");
    pty_send(pty, "q");
    now = time(NULL);
    strftime(after, sizeof after, "Seed %Y%m%d", gmtime(&now));
    PTY_WAIT(pty, pty_has(pty, before) || pty_has(pty, after));
    pty_quit(pty);
}
END_TEST

START_TEST(bad_arguments_fail_before_the_screen_is_touched)
{
    static const struct {
        const char *argument, *cause;
        int status;
    } cases[] = {
        {"no-such-map", "no-such-map", 1}, {"/dev/null", "/dev/null", 1},
        {"--camera=up", "--camera is", 2}, {"--seed=-1", "--seed takes", 2},
        {"--bot=clever", "careful", 2},    {"--legend=A=sam", "needs a MAP", 2},
    };

    for (int at = 0; at < COUNT_OF(cases); at++) {
        Pty *pty = PTY_START(cases[at].argument);

        ck_assert_int_eq(pty_wait_exit(pty), cases[at].status);
        ck_assert_ptr_nonnull(strstr(pty->output.data, cases[at].cause));
        ck_assert_ptr_null(strchr(pty->output.data, '\033'));
        pty_free(pty);
    }
}
END_TEST

SUITE("play", a_game_is_won_and_played_again, a_game_is_lost_and_its_end_is_replayed,
      pause_stops_sam_until_a_key, a_click_arrives_at_the_clicked_cell_under_each_camera,
      a_second_click_takes_over, a_finger_can_play_and_reach_the_menu,
      the_camera_map_and_help_keys_answer, keys_meant_for_the_forest_do_not_pick_a_charm,
      the_menu_shows_the_map_and_the_charms_held,
      after_a_hangup_continue_comes_back_paused_in_the_same_place,
      a_run_killed_while_suspended_loses_nothing, a_second_copy_takes_a_run_over,
      with_nowhere_to_save_it_plays_and_says_so, a_bot_ignores_the_keys_and_stores_nothing,
      the_daily_run_goes_by_utc, bad_arguments_fail_before_the_screen_is_touched)
