#include "bot/autoplay.h"
#include "game/arena.h"

static Standing play_seed(uint64_t seed, BotKind kind)
{
    World *played = game_new(seed, NULL, 0);
    Standing end = autoplay_run(played, kind, SECONDS(3600));

    game_free(played);
    return end;
}

START_TEST(careful_outlives_reckless_and_the_camper_dies)
{
    int careful_depths = 0, reckless_depths = 0;

    for (uint64_t seed = 1; seed <= 4; seed++) {
        careful_depths += play_seed(seed, BOT_CAREFUL).depth;
        reckless_depths += play_seed(seed, BOT_RECKLESS).depth;
        ck_assert_int_eq(play_seed(seed, BOT_CAMPER).outcome, OUTCOME_DEAD);
    }
    ck_assert_int_gt(careful_depths, 2 * reckless_depths);
}
END_TEST

START_TEST(careful_needs_250_ms_to_react)
{
    static const char *const maps[] = {
        "wwwwwwwwwwwww\nw@         *w\nw wwwwwwwww w\nw           w\nwwwwwwwwwwwww\n",
        "wwwwwwwwwwwww\nw@    d    *w\nw wwwwwwwww w\nw           w\nwwwwwwwwwwwww\n",
    };
    Point cells[2][40];

    for (int hunted = 0; hunted <= 1; hunted++) {
        Autoplay autoplay;
        arena_open(maps[hunted]);
        autoplay_start(&autoplay, world, BOT_CAREFUL);
        for (int tick = 0; tick < COUNT_OF(cells[0]); tick++) {
            autoplay_step(&autoplay);
            cells[hunted][tick] = body(SAM)->cell;
        }
        autoplay_free(&autoplay);
    }
    for (int tick = 0; tick < MILLISECONDS(250); tick++)
        ck_assert(point_equal(cells[0][tick], cells[1][tick]));
    ck_assert(!point_equal(cells[0][39], cells[1][39]));
}
END_TEST

START_TEST(a_bot_finds_its_way_along_a_border_with_no_trees)
{
    arena_open(NIGHT "tunnels: off\n#          #\n@wwwwwwwwww*\nwwwwwwwwwwww\n");
    ck_assert_int_eq(autoplay_run(world, BOT_CAREFUL, SECONDS(30)).outcome, OUTCOME_WON);
}
END_TEST

START_TEST(or_through_a_tunnel_into_the_dark_once_all_near_is_taken)
{
    arena_open(NIGHT "wwwwwwwwww\n @*wwww*  \nwwwwwwwwww\n");
    ck_assert_int_eq(autoplay_run(world, BOT_RECKLESS, SECONDS(30)).outcome, OUTCOME_WON);
}
END_TEST

START_TEST(and_gives_up_on_a_gap_that_leads_nowhere)
{
    arena_open(NIGHT "wwwwwwwwww\nw* wwww@  \nww wwww ww\n   wwww   \nwwwwwwwwww\n");
    ck_assert_int_eq(autoplay_run(world, BOT_RECKLESS, SECONDS(30)).outcome, OUTCOME_WON);
}
END_TEST

SUITE("bots", careful_outlives_reckless_and_the_camper_dies, careful_needs_250_ms_to_react,
      a_bot_finds_its_way_along_a_border_with_no_trees,
      or_through_a_tunnel_into_the_dark_once_all_near_is_taken,
      and_gives_up_on_a_gap_that_leads_nowhere)
