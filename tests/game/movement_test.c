#include <stdio.h>

#include "game/arena.h"
#include "map/generate.h"

static const char *const side_road = "wwwwwwwwww\n"
                                     "w@       w\n"
                                     "wwww wwwww\n"
                                     "wwww wwwww\n"
                                     "wwwwwwwwww\n";

static const char *const forked_tunnel = "wwwww\n"
                                         "   ww\n"
                                         "ww@  \n"
                                         "   ww\n"
                                         "wwwww\n";

START_TEST(a_level_waits_for_the_first_command)
{
    arena_open("wwwwwwwwww\nw@      dw\nwwwwwwwwww\n");
    arena_play("300 right", 300);
    ck_assert_int_eq(game_standing(world).phase, PHASE_WAITING);
    ck_assert_int_eq(arena_count(EVENT_STEP, ANY, ANY), 0);
    arena_play("300 right", 301);
    ck_assert_str_eq(arena_steps(SAM), "300:2,1");
    ck_assert_str_eq(arena_steps(WOLF), "300:7,1");
}
END_TEST

START_TEST(sam_takes_12_ticks_a_cell_until_a_wall)
{
    ck_assert_int_eq(TICKS_PER_SECOND, 60);
    arena_open("wwwwww\nw@   w\nwwwwww\n");
    arena_play("0 right", 100);
    ck_assert_str_eq(arena_steps(SAM), "0:2,1 12:3,1 24:4,1");
    ck_assert_str_eq(arena_states(SAM), "0:moving 36:stay");
    assert_notices(NOTICE_NO_WAY, 0);
}
END_TEST

START_TEST(stop_ends_the_step_and_takes_no_other)
{
    arena_open(side_road);
    arena_play("0 right\n13 stop", 100);
    ck_assert_str_eq(arena_steps(SAM), "0:2,1 12:3,1");
}
END_TEST

START_TEST(a_direction_into_a_wall_neither_moves_nor_stops_him)
{
    arena_open(side_road);
    arena_play("0 up", 5);
    assert_at(SAM, 1, 1);
    assert_notices(NOTICE_NO_WAY, 1);
    arena_play("10 right\n15 up", 200);
    ck_assert_str_eq(arena_steps(SAM), "10:2,1 22:3,1 34:4,1 46:5,1 58:6,1 70:7,1 82:8,1");
    assert_notices(NOTICE_NO_WAY, 2);
}
END_TEST

/* He reaches the opening at tick 36. */
START_TEST(a_turn_may_be_24_ticks_early_or_8_late)
{
    for (int tick = 1; tick < 60; tick++) {
        char script[32];
        snprintf(script, sizeof script, "0 right\n%d down", tick);
        arena_open(side_road);
        arena_play(script, 200);
        bool taken = tick >= 36 - 24 && tick <= 36 + 8;
        assert_at(SAM, taken ? 4 : 8, taken ? 3 : 1);
        assert_notices(NOTICE_NO_WAY, !taken);
        if (taken)
            ck_assert_int_eq(arena_nth(EVENT_STATE, SAM, BODY_STAY, 0)->tick, 5 * 12);
    }
}
END_TEST

START_TEST(a_late_turn_prefers_an_opening_ahead)
{
    arena_open("wwwwww\nw@   w\nww  ww\nwwwwww\n");
    arena_play("0 right\n14 down", 100);
    ck_assert_str_eq(arena_steps(SAM), "0:2,1 12:3,1 24:3,2");
}
END_TEST

START_TEST(a_late_turn_needs_the_opening_free)
{
    arena_open(NIGHT "wwwwwwww\nw@     w\nwwwzwwww\nwwwwwwww\n");
    world->hero.charms[CHARM_MOSS_BOOTS] = true;
    arena_play("0 right\n26 down", 100);
    assert_at(SAM, 6, 1);
}
END_TEST

START_TEST(two_quick_turns_both_happen)
{
    static const char *const bend = "wwwwwwww\nw@     w\nwwww www\nw      w\nwwwwwwww\n";

    arena_open(bend);
    arena_play("0 right\n20 down\n22 left", 200);
    assert_at(SAM, 1, 3);
    arena_open(bend);
    arena_play("0 right\n20 down\n20 right", 200);
    assert_at(SAM, 6, 3);
}
END_TEST

START_TEST(two_quick_turns_both_happen_beyond_a_tunnel)
{
    arena_open("wwwwww\n @ww  \nwwww w\nw    w\nwwwwww\n");
    arena_play("0 left\n12 down\n12 left", 200);
    assert_at(SAM, 1, 3);
}
END_TEST

START_TEST(in_water_a_turn_that_is_too_early_does_not_delay_a_reversal)
{
    arena_open("wwwwww\nw@~~~w\nwww ww\nwwwwww\n");
    arena_play("0 right\n10 down\n11 left", 12);
    ck_assert_str_eq(arena_steps(SAM), "0:2,1 11:1,1");
}
END_TEST

START_TEST(reversing_starts_at_once_and_walks_back_the_part_walked)
{
    arena_open(side_road);
    arena_play("0 right\n17 left", 100);
    ck_assert_str_eq(arena_steps(SAM), "0:2,1 12:3,1 17:2,1 22:1,1");
}
END_TEST

START_TEST(a_turn_with_no_opening_does_not_delay_a_reversal)
{
    arena_open(side_road);
    arena_play("0 right\n15 up\n17 left", 18);
    ck_assert_str_eq(arena_steps(SAM), "0:2,1 12:3,1 17:2,1");
}
END_TEST

START_TEST(held_keys_never_pile_up)
{
    arena_open("wwwwwww\nw@    w\nw www w\nw     w\nwwwwwww\n");
    arena_play("0 right\n1 right\n2 right\n3 right\n30 down\n31 down\n32 down\n33 down", 400);
    assert_at(SAM, 5, 3);
    assert_notices(NOTICE_NO_WAY, 0);
}
END_TEST

START_TEST(a_tunnel_comes_in_at_the_facing_cell)
{
    arena_open("wwwww\n @   \nw w w\n  #  \nwwwww\n");
    arena_play("0 left", 25);
    ck_assert_str_eq(arena_steps(SAM), "0:0,1 12:4,1 24:3,1");
}
END_TEST

START_TEST(a_tunnel_facing_a_wall_comes_in_at_a_random_opening)
{
    int rows[5] = {0};

    for (int seed = 0; seed < 40; seed++) {
        arena_open_seeded(forked_tunnel, seed);
        arena_play("0 right", 25);
        ck_assert_int_eq(body(SAM)->cell.x, 0);
        rows[body(SAM)->cell.y]++;
    }
    ck_assert(rows[1] >= 10 && rows[3] >= 10 && rows[1] + rows[3] == 40);
    arena_open(forked_tunnel);
    arena_play("0 up\n1 left", 37);
    assert_at(SAM, 4, 2);
}
END_TEST

START_TEST(reversing_in_a_tunnel_goes_back_where_he_was)
{
    for (int seed = 0; seed < 10; seed++) {
        arena_open_seeded(forked_tunnel, seed);
        arena_play("0 down\n1 left\n40 right", 41);
        assert_at(SAM, 0, 3);
    }
}
END_TEST

START_TEST(an_edge_with_no_opening_opposite_is_a_wall)
{
    arena_open("wwww\n  @w\nwwww\n");
    arena_play("0 left", 100);
    ck_assert_str_eq(arena_steps(SAM), "0:1,1 12:0,1");
}
END_TEST

START_TEST(wolves_use_tunnels_more_slowly)
{
    arena_open("wwwwwwwwwwwwww\n d          @ \nwwwwwwwwwwwwww\n");
    arena_wait(55);
    ck_assert_str_eq(arena_steps(WOLF), "0:0,1 18:13,1");
    ck_assert_int_eq(arena_nth(EVENT_STEP, WOLF, ANY, 1)->total, 36);
}
END_TEST

START_TEST(water_slows_everyone)
{
    arena_open("wwwwwwwwwwwwww\nw@~        ~dw\nwwwwwwwwwwwwww\n");
    arena_play("0 right", 1);
    ck_assert_int_eq(arena_nth(EVENT_STEP, SAM, ANY, 0)->total, 20);
    ck_assert_int_eq(arena_nth(EVENT_STEP, WOLF, ANY, 0)->total, 30);
}
END_TEST

START_TEST(sam_shoves_past_a_sleeper_but_not_a_wolf_awake)
{
    arena_open(NIGHT "wwwwwww\nw@ z  w\nwwwwwww\n");
    world->hero.charms[CHARM_MOSS_BOOTS] = true;
    arena_play("0 right", 60);
    assert_at(SAM, 5, 1);
    assert_at(WOLF, 2, 1);
    ck_assert_int_eq(arena_count(EVENT_LEAP, WOLF, LEAP_SHOVED), 1);

    arena_open("wwwwwww\nw@ d  w\nwwwwwww\n");
    arena_play("0 right", 30);
    assert_at(SAM, 2, 1);
}
END_TEST

START_TEST(sam_shoves_past_in_the_safe_moment_after_a_bite)
{
    arena_open("wwwwwwww\nw@ dd  w\nwwwwwwww\n");
    arena_play("0 right", 140);
    ck_assert_int_eq(body(SAM)->life, 3);
    assert_at(SAM, 6, 1);
}
END_TEST

START_TEST(a_wolf_at_the_far_end_does_not_plug_a_tunnel)
{
    arena_open("wwwwwwwww\n @ww*  d \nwwwwwwwww\n");
    arena_play("0 left", 100);
    ck_assert_int_eq(arena_count(EVENT_LEAP, WOLF, LEAP_SHOVED), 1);
    ck_assert_int_eq(arena_count(EVENT_END, ANY, OUTCOME_WON), 1);
}
END_TEST

START_TEST(nor_does_a_stalker_plug_a_thicket_that_hides_sam_from_it)
{
    arena_open(NIGHT "wwwwwwww\nw@####sw\nwwwwwwww\n");
    grid_set(&world->stage.terrain, (Point){1, 1}, TILE_THICKET);
    grid_set(&world->stage.terrain, (Point){6, 1}, TILE_THICKET);
    arena_play("0 right", 200);
    assert_at(SAM, 6, 1);
}
END_TEST

START_TEST(a_wolf_gets_past_one_that_sleeps)
{
    arena_open("wwwwwwwwwwwwww\nw@       z  dw\nwwwwwwwwwwwwww\n");
    arena_await(EVENT_HURT, SAM, ANY);
    ck_assert_int_eq(mood(1), MOOD_SLEEP);
}
END_TEST

START_TEST(a_click_goes_by_the_shortest_route)
{
    arena_open("wwwwwww\nw@    w\nw www w\nw     w\nwwwwwww\n");
    arena_play("0 goto 2,3", 200);
    ck_assert_str_eq(arena_steps(SAM), "0:1,2 12:1,3 24:2,3");
    ck_assert_int_eq(arena_nth(EVENT_ROUTE, ANY, ANY, 1)->amount, 2);
}
END_TEST

START_TEST(a_new_click_or_a_key_takes_over_at_once)
{
    arena_open(side_road);
    arena_play("0 goto 8,1\n17 goto 1,1", 200);
    ck_assert_str_eq(arena_steps(SAM), "0:2,1 12:3,1 17:2,1 22:1,1");
    arena_open(side_road);
    arena_play("0 goto 8,1\n30 down", 200);
    assert_at(SAM, 4, 3);
}
END_TEST

START_TEST(a_click_on_a_wall_or_in_the_dark_gets_as_near_as_he_can)
{
    arena_open(side_road);
    arena_play("0 goto 3,4", 200);
    assert_at(SAM, 4, 3);
    arena_open(NIGHT "wwwwwwwwwwwwwwwwwwwwwwwwww\nw@                       w\n"
                     "wwwwwwwwwwwwwwwwwwwwwwww w\nwwwwwwwwwwwwwwwwwwwwwwwwww\n");
    arena_play("0 goto 900,900", 600);
    assert_at(SAM, 24, 2);
}
END_TEST

START_TEST(a_click_in_the_dark_finds_its_way_through_a_tunnel)
{
    arena_open(NIGHT "wwwwwwwwwwwww\n"
                     "w  ww@      w\n"
                     "w www wwwwwww\n"
                     "  www        \n"
                     "wwwwwwwwwwwww\n");
    arena_play("0 goto 2,1", 600);
    assert_at(SAM, 2, 1);
    assert_notices(NOTICE_NO_WAY, 0);
}
END_TEST

START_TEST(a_click_that_gets_him_no_nearer_says_so)
{
    arena_open(side_road);
    arena_play("0 goto 1,1\n5 goto 0,0", 10);
    ck_assert_int_eq(arena_nth(EVENT_NOTICE, ANY, NOTICE_NO_WAY, 0)->tick, 5);
}
END_TEST

START_TEST(a_click_anywhere_in_a_dark_forest_ends_and_one_on_the_hint_arrives)
{
    for (int seed = 0; seed < 60; seed++) {
        Rng rng = rng_new(seed, RNG_BOT, 0);
        Map forest = {0};

        generate_forest(&forest, seed, 1 + seed % DEPTH_COUNT);
        forest.wolf_count = 0;

        World *played = game_new(seed, &forest, 1);
        Command click = {.kind = COMMAND_GOTO, .cell = played->hint};
        if (seed % 2) {
            click.cell.x = rng_below(&rng, forest.grid.width);
            click.cell.y = rng_below(&rng, forest.grid.height);
        }
        game_step(played, &click, 1);
        while (played->travel.active && played->tick < SECONDS(300))
            game_step(played, NULL, 0);
        ck_assert_msg(!played->travel.active, "seed %d", seed);
        ck_assert(seed % 2 || point_equal(world_sam(played)->body.cell, click.cell));
        game_free(played);
        map_free(&forest);
    }
}
END_TEST

START_TEST(a_click_beyond_a_random_tunnel_arrives)
{
    for (int seed = 0; seed < 10; seed++) {
        arena_open_seeded("wwwwwwwwww\n        ww\n wwwwww @ \n        ww\nwwwwwwwwww\n", seed);
        arena_play("0 goto 1,3", 200);
        assert_at(SAM, 1, 3);
    }
}
END_TEST

SUITE("movement", a_level_waits_for_the_first_command, sam_takes_12_ticks_a_cell_until_a_wall,
      stop_ends_the_step_and_takes_no_other, a_direction_into_a_wall_neither_moves_nor_stops_him,
      a_turn_may_be_24_ticks_early_or_8_late, a_late_turn_prefers_an_opening_ahead,
      a_late_turn_needs_the_opening_free, two_quick_turns_both_happen,
      two_quick_turns_both_happen_beyond_a_tunnel,
      in_water_a_turn_that_is_too_early_does_not_delay_a_reversal,
      reversing_starts_at_once_and_walks_back_the_part_walked,
      a_turn_with_no_opening_does_not_delay_a_reversal, held_keys_never_pile_up,
      a_tunnel_comes_in_at_the_facing_cell, a_tunnel_facing_a_wall_comes_in_at_a_random_opening,
      reversing_in_a_tunnel_goes_back_where_he_was, an_edge_with_no_opening_opposite_is_a_wall,
      wolves_use_tunnels_more_slowly, water_slows_everyone,
      sam_shoves_past_a_sleeper_but_not_a_wolf_awake,
      sam_shoves_past_in_the_safe_moment_after_a_bite, a_wolf_at_the_far_end_does_not_plug_a_tunnel,
      nor_does_a_stalker_plug_a_thicket_that_hides_sam_from_it, a_wolf_gets_past_one_that_sleeps,
      a_click_goes_by_the_shortest_route, a_new_click_or_a_key_takes_over_at_once,
      a_click_on_a_wall_or_in_the_dark_gets_as_near_as_he_can,
      a_click_in_the_dark_finds_its_way_through_a_tunnel, a_click_that_gets_him_no_nearer_says_so,
      a_click_anywhere_in_a_dark_forest_ends_and_one_on_the_hint_arrives,
      a_click_beyond_a_random_tunnel_arrives)
