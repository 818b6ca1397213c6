#include "bot/trial.h"
#include "map/shelf.h"
#include "support/map_text.h"
#include "support/suite.h"

/* The seeds are searched, not pinned, so that tuning the rules does not break this. */
static void expect_winnable(const Map *map)
{
    Trial trial = {0};

    while (trial.won == 0 && trial.games < 2 * TRIAL_GAMES)
        trial_play(&trial, map);
    ck_assert_msg(trial.won, "the careful bot never wins %s", map->name);
}

START_TEST(every_shipped_map_can_be_won)
{
    Shelf shelf;

    shelf_browse(&shelf, NULL);
    for (int i = 0; i < shelf.count; i++)
        expect_winnable(&shelf.maps[i]);
    shelf_free(&shelf);
}
END_TEST

START_TEST(bare_walls_can_be_won)
{
    Map map = map_text_load("###############\n"
                            "#     #       #\n"
                            "# ### # ## ## #\n"
                            "#             #\n"
                            "## ## ### ## ##\n"
                            "#     #       #\n"
                            "###############\n");

    ck_assert_int_gt(map.wolf_count, 0);
    expect_winnable(&map);
    map_free(&map);
}
END_TEST

START_TEST(a_rating_weighs_wins_and_bites)
{
    ck_assert_str_eq(trial_rating(&(Trial){.games = 20, .won = 20, .bites = 10}), "easy");
    ck_assert_str_eq(trial_rating(&(Trial){.games = 20, .won = 20, .bites = 11}), "fair");
    ck_assert_str_eq(trial_rating(&(Trial){.games = 20, .won = 12, .bites = 40}), "hard");
    ck_assert_str_eq(trial_rating(&(Trial){.games = 20, .won = 1, .bites = 79}), "cruel");
    ck_assert_str_eq(trial_rating(&(Trial){.games = 20, .stalled = 20}), "unbeaten");
}
END_TEST

SUITE("winnable", every_shipped_map_can_be_won, bare_walls_can_be_won,
      a_rating_weighs_wins_and_bites)
