/* The title and the screens behind it, on the real binary. */
#include <stdio.h>
#include <string.h>

#include "screens/play.h"
#include "support/player.h"
#include "support/suite.h"

static const char config_name[] = ".config/wolfwood/config.ini";

static void assert_config_has(const char *home, const char *wanted, bool expected)
{
    char path[sizeof(ScratchPath) + sizeof config_name];
    Buffer text = {0};
    Error error;

    snprintf(path, sizeof path, "%s/%s", home, config_name);
    ck_assert_msg(buffer_read_file(&text, path, 1 << 20, &error), "%s", error.text);
    ck_assert_msg((strstr(text.data, wanted) != NULL) == expected, "%s", text.data);
    buffer_free(&text);
}

START_TEST(the_mouse_alone_goes_everywhere_and_back)
{
    static const char *const visits[][2] = {
        {"Help", "The aim"}, {"Maps", "Classic"}, {"Scores", "Latest"}};
    Pty *pty = player_start_title(NULL);

    for (int at = 0; at < COUNT_OF(visits); at++) {
        player_click(pty, visits[at][0]);
        pty_wait_text(pty, visits[at][1]);
        player_click(pty, "Esc back");
        PTY_WAIT(pty, pty_has(pty, "Daily forest") && !pty_has(pty, "Esc back"));
    }
    player_click(pty, "Settings");
    pty_wait_text(pty, "Game speed");
    pty_click(pty, (Point){0, 0});
    player_click(pty, "Quit");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(the_story_and_a_hint_show_once)
{
    Pty *pty = player_start_title(NULL);
    ScratchPath home = pty->home;

    pty_send(pty, PTY_ENTER);
    pty_wait_text(pty, "black forest");
    pty_send(pty, PTY_ENTER);
    pty_wait_text(pty, "Run with the arrows");
    pty_quit(pty);

    pty = player_start_title(home.text);
    pty_send(pty, "n");
    pty_wait_text(pty, "Move to begin");
    pty_quit(pty);
}
END_TEST

START_TEST(settings_and_keys_survive_beside_what_the_user_wrote)
{
    ScratchPath home = scratch_folder();

    scratch_write(home.text, config_name, "; my own words\n[game]\ncamera = sideways\n");

    Pty *pty = pty_start((PtyOptions){.args = PTY_LIST("--speed", "slow"), .home = home.text});
    pty_wait_text(pty, "config.ini:3: camera is");
    player_click(pty, "Settings");
    player_click(pty, "Touch buttons");
    player_click(pty, "Keys...");
    player_click(pty, "Run right");
    pty_wait_text(pty, "Press a key");
    pty_send(pty, "X");
    pty_wait_text(pty, "x Right d l 6");
    pty_quit(pty);
    assert_config_has(home.text, "; my own words\n[game]\ncamera = sideways\nbuttons = on\n", true);
    assert_config_has(home.text, "speed", false);

    pty = player_start_map(home.text, player_short_map, NULL);
    pty_wait_text(pty, "Strike");
    pty_send(pty, "x");
    pty_wait_text(pty, "You won");
    pty_quit(pty);
}
END_TEST

START_TEST(the_tutorial_names_the_buttons_when_they_are_on)
{
    ScratchPath home = scratch_folder();
    Pty *pty = pty_start((PtyOptions){.args = PTY_LIST("--buttons"), .home = home.text});

    pty_wait_text(pty, "Tutorial");
    pty_send(pty, "t");
    pty_wait_text(pty, "Press the right arrow once");
    pty_quit(pty);
}
END_TEST

START_TEST(the_maps_menu_shows_a_broken_map_and_a_best_score)
{
    ScratchPath home = scratch_folder();

    scratch_write(home.text, ".local/share/wolfwood/maps/a", "wwwww\nw@@*w\nwwwww\n");
    scratch_write(home.text, ".local/share/wolfwood/maps/b", player_short_map);

    Pty *pty = player_start_title(home.text);
    pty_send(pty, "m");
    player_click(pty, "broken");
    pty_wait_text(pty, "a:2:3");
    player_click(pty, "Stroll");
    pty_wait_text(pty, "6x3, day");
    player_click(pty, "Enter play");
    pty_wait_text(pty, "Staff");
    pty_send(pty, PTY_RIGHT);
    pty_wait_text(pty, "You won");
    player_click(pty, "Quit");
    pty_wait_text(pty, ", best ");
    pty_quit(pty);
}
END_TEST

START_TEST(each_unfinished_run_is_listed_and_can_be_deleted)
{
    ScratchPath home = scratch_folder();

    for (int run = 0; run < 2; run++) {
        Pty *pty = player_start_map(home.text, run ? player_short_map : player_long_map, NULL);

        pty_send(pty, ".");
        player_pause(pty);
        pty_quit(pty);
    }

    Pty *pty = player_start_title(home.text);
    player_click(pty, "All saved runs");
    PTY_WAIT(pty, pty_has(pty, "> Stroll") && pty_has(pty, "Corridor"));
    pty_send(pty, "x");
    player_click(pty, "Delete it for good");
    PTY_WAIT(pty, pty_has(pty, "> Corridor") && !pty_has(pty, "Stroll"));
    pty_send(pty, PTY_ENTER);
    pty_wait_text(pty, "to go on");
    pty_quit(pty);
}
END_TEST

START_TEST(the_daily_forest_goes_on_with_a_run_under_way)
{
    char before[RUN_WORD_SIZE], after[RUN_WORD_SIZE];
    uint64_t seed = play_daily_seed(before);
    Pty *pty = PTY_START("--daily");
    ScratchPath home = pty->home;

    pty_wait_text(pty, "Depth 1");
    pty_send(pty, ".");
    player_pause(pty);
    pty_quit(pty);

    pty = player_start_title(home.text);
    pty_send(pty, "d");
    PTY_WAIT(pty, pty_has(pty, "to go on") || play_daily_seed(after) != seed);
    pty_quit(pty);
}
END_TEST

static void wait_for_lesson(Pty *pty, const char *words)
{
    pty_wait_text(pty, words);
    PTY_WAIT(pty, pty_has(pty, "@") && pty_has(pty, "[]"));
}

/* A bite or a blow ends a journey, so click again until Sam gets there. */
static void click_until(Pty *pty, Point place, const char *words)
{
    int64_t clicked_us = 0;

    for (int64_t since_us = clock_now_us(); !pty_has(pty, words);) {
        if (clock_now_us() > clicked_us + CLOCK_SECOND) {
            pty_click(pty, place);
            clicked_us = clock_now_us();
        }
        pty_keep_waiting(pty, since_us, words, __FILE__, __LINE__);
    }
}

static Point cell_from(Point origin, int across, int down)
{
    return (Point){origin.x + 2 * across, origin.y + down};
}

/* Each key runs Sam to a corner, this many cells from his start. One leg is through the tunnel. */
static void cross_the_dark(Pty *pty)
{
    static const struct {
        const char *key;
        Point corner;
    } legs[] = {{"d", {6, 0}},  {"s", {6, 2}},  {"a", {0, 2}},  {"s", {0, 4}},
                {"d", {-2, 4}}, {"w", {-2, 0}}, {"a", {-6, 0}}, {"s", {-6, 2}},
                {"d", {-5, 2}}, {"a", {-8, 2}}, {"w", {-8, 0}}};

    pty_wait_text(pty, "Lesson 4");

    Point start = pty_find(pty, "@"), crystal = {-5, 2};
    for (int at = 0; at < COUNT_OF(legs); at++) {
        Point corner = cell_from(start, legs[at].corner.x, legs[at].corner.y);

        pty_send(pty, legs[at].key);
        PTY_WAIT(pty, pty_find(pty, "@").y == corner.y &&
                          (unsigned)(pty_find(pty, "@").x - corner.x) <= 1);
        if (point_equal(legs[at].corner, crystal))
            pty_wait_text(pty, "A glimmer");
    }
    pty_send(pty, "a");
}

START_TEST(the_tutorial_can_be_finished_and_stores_no_run)
{
    Pty *pty = pty_start((PtyOptions){.args = PTY_LIST("--ascii")});

    player_click(pty, "Tutorial");
    wait_for_lesson(pty, "You are Sam");

    Point way_out = pty_find(pty, "[]");
    pty_click(pty, cell_from(way_out, 4, 0));
    pty_wait_text(pty, "opens the exit");
    pty_click(pty, way_out);

    wait_for_lesson(pty, "A wolf guards");
    way_out = pty_find(pty, "[]");
    pty_send(pty, PTY_RIGHT);
    pty_wait_text(pty, "Turn off the line");
    pty_send(pty, PTY_DOWN);
    pty_wait_text(pty, "After a leap");
    click_until(pty, cell_from(way_out, 0, -2), "Now the exit");
    click_until(pty, way_out, "No way round");

    wait_for_lesson(pty, "No way round");
    way_out = pty_find(pty, "[]");
    pty_send(pty, PTY_RIGHT);
    pty_wait_text(pty, "swing your staff");
    pty_send(pty, " ");
    pty_wait_text(pty, "The staff is loud");
    pty_send(pty, PTY_RIGHT);
    pty_wait_text(pty, "one use of a power");
    pty_send(pty, PTY_ENTER);
    pty_wait_text(pty, "On to the exit");
    click_until(pty, way_out, "By night");

    cross_the_dark(pty);
    pty_wait_text(pty, "You are ready");

    char *runs = player_runs(pty->home.text, "recent");
    ck_assert_str_eq(runs, "");
    free(runs);
    pty_quit(pty);
}
END_TEST

static Pty *start_lesson(int number)
{
    Pty *pty = player_start_title(NULL);
    char tag[32];

    pty_send(pty, "t");
    for (int lesson = 1; lesson <= number; lesson++) {
        snprintf(tag, sizeof tag, "Lesson %d", lesson);
        pty_wait_text(pty, tag);
        if (lesson < number)
            pty_send(pty, "q" PTY_DOWN PTY_ENTER);
    }
    return pty;
}

START_TEST(a_lesson_waits_for_the_key_that_it_asks_for)
{
    Pty *pty = start_lesson(3);

    pty_send(pty, PTY_RIGHT);
    pty_wait_text(pty, "swing your staff");
    ck_assert(!pty_has(pty, "Turn off the line"));
    pty_send(pty, PTY_UP PTY_ENTER ".");
    player_pause(pty);
    pty_send(pty, "p");
    pty_run_for(1000);
    pty_wait_text(pty, "The forest waits");
    pty_send(pty, " ");
    pty_wait_text(pty, "The staff is loud");
    pty_quit(pty);
}
END_TEST

START_TEST(a_lesson_that_kills_sam_says_so_and_starts_again)
{
    Pty *pty = start_lesson(3);

    click_until(pty, cell_from(pty_find(pty, "@"), 4, 0), "Try that again");
    pty_wait_text(pty, "No way round");
    pty_quit(pty);
}
END_TEST

SUITE("menus", the_tutorial_names_the_buttons_when_they_are_on,
      the_daily_forest_goes_on_with_a_run_under_way, a_lesson_waits_for_the_key_that_it_asks_for,
      a_lesson_that_kills_sam_says_so_and_starts_again, the_mouse_alone_goes_everywhere_and_back,
      the_story_and_a_hint_show_once, settings_and_keys_survive_beside_what_the_user_wrote,
      the_maps_menu_shows_a_broken_map_and_a_best_score,
      each_unfinished_run_is_listed_and_can_be_deleted,
      the_tutorial_can_be_finished_and_stores_no_run)
