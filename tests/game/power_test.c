#include "game/arena.h"
#include "game/power.h"
#include "game/senses.h"

static void open_with(const char *map, Power power)
{
    arena_open(map);
    power_grant(world, power, 1);
}

START_TEST(crystals_come_in_six_colours_at_random)
{
    static const char *const colours[] = {"blue", "orange", "purple", "red", "teal", "yellow"};
    int found[POWER_COUNT] = {0}, shares = 0;

    ck_assert_int_eq(POWER_COUNT, 6);
    for (int seed = 0; seed < 100; seed++) {
        arena_open_seeded("wwwww\nw@**w\nwwwww\n", seed);
        arena_play("0 right", 13);
        Power power = tile_power(arena_nth(EVENT_PICKUP, SAM, ANY, 0)->what);
        ck_assert_int_eq(world->hero.uses[power], 1);
        found[power]++;
    }
    for (Power power = 0; power < POWER_COUNT; power++) {
        ck_assert_str_eq(power_specs[power].colour, colours[power]);
        ck_assert_int_gt(found[power], 0);
        shares += power_specs[power].share;
    }
    ck_assert_int_eq(shares, 100);
}
END_TEST

START_TEST(each_gives_one_use_and_pick_goes_round_those_held)
{
    open_with(NIGHT "wwww\nw@ w\nwwww\n", POWER_HUSH);
    power_grant(world, POWER_FLARE, 1);
    arena_play("0 pick", 1);
    ck_assert_int_eq(world->hero.chosen, POWER_FLARE);
    ck_assert_int_eq(world->phase, PHASE_WAITING);
    arena_play("1 use\n2 use\n3 use", 4);
    ck_assert_int_eq(arena_nth(EVENT_POWER, SAM, ANY, 1)->what, POWER_HUSH);
    assert_notices(NOTICE_NO_POWER, 1);
}
END_TEST

START_TEST(ice_walls_a_wolf_off_until_it_melts)
{
    open_with("wwwwwwwwww\nwd    @ ww\nwwwwwwwwww\n", POWER_ICE);
    arena_play("0 right\n5 use", SECONDS(8));
    ck_assert_int_eq(world_tile(world, (Point){6, 1}), TILE_ICE);
    ck_assert_int_eq(body(SAM)->life, 4);
    arena_await(EVENT_HURT, SAM, ANY);
    ck_assert_int_eq(world_tile(world, (Point){6, 1}), TILE_GROUND);
}
END_TEST

START_TEST(a_flare_routs_the_wolves_around)
{
    open_with("wwwwwwwwwwwwwwwwww\nw@ d            dw\nwwwwwwwwwwwwwwwwww\n", POWER_FLARE);
    arena_play("0 stop\n20 use", 100);
    ck_assert_int_eq(body(SAM)->life, 4);
    ck_assert_int_eq(mood(1), MOOD_FLEE);
    ck_assert_int_gt(body(1)->cell.x, 5);
    ck_assert_int_eq(mood(2), MOOD_HUNT);
}
END_TEST

START_TEST(a_blink_goes_through_trees_but_never_into_a_sealed_place)
{
    open_with("wwwwwwwww\nw@www w w\nw     www\nwwwwwwwww\n", POWER_BLINK);
    arena_play("0 right\n1 use", 2);
    assert_at(SAM, 5, 1);
}
END_TEST

START_TEST(a_power_that_can_do_nothing_is_kept)
{
    static const Power useless[] = {POWER_ICE, POWER_BLINK, POWER_HEART, POWER_GLIMPSE};

    for (int i = 0; i < COUNT_OF(useless); i++) {
        open_with("wwww\nw@ w\nwwww\n", useless[i]);
        body(SAM)->life = SAM_MAX_HEARTS;
        arena_play("0 use", 1);
        assert_notices(NOTICE_POWER_KEPT, 1);
        ck_assert_int_eq(world->hero.uses[useless[i]], 1);
    }
}
END_TEST

START_TEST(a_heart_gives_a_heart)
{
    open_with("wwww\nw@ w\nwwww\n", POWER_HEART);
    arena_play("0 use", 1);
    ck_assert_int_eq(body(SAM)->life, 5);
    ck_assert_int_eq(world->hero.max_hearts, 5);
}
END_TEST

START_TEST(hush_leaves_no_sound_or_scent)
{
    open_with(NIGHT "wwwwwwww\nw@    zw\nwwwwwwww\n", POWER_HUSH);
    arena_play("0 use\n0 goto 4,1\n50 strike", 100);
    ck_assert_int_eq(mood(WOLF), MOOD_SLEEP);
    ck_assert_int_eq(senses_scent(world, &world->actors[WOLF], (Point){3, 1}), 0);
    ck_assert(!senses_wind_finds(world));
}
END_TEST

START_TEST(a_glimpse_shows_the_whole_forest)
{
    open_with(NIGHT "wwwwwwww\nw@ w  ~w\nwwwwwwww\n", POWER_GLIMPSE);
    ck_assert_int_eq(grid_at(&world->stage.memory, (Point){6, 1}), TILE_UNKNOWN);
    arena_play("0 use", 1);
    ck_assert_int_eq(grid_at(&world->stage.memory, (Point){6, 1}), TILE_WATER);
    ck_assert_int_gt(world->cache.meters[METER_SENSE], GRID_MAX_SIDE);
}
END_TEST

SUITE("powers", crystals_come_in_six_colours_at_random,
      each_gives_one_use_and_pick_goes_round_those_held, ice_walls_a_wolf_off_until_it_melts,
      a_flare_routs_the_wolves_around, a_blink_goes_through_trees_but_never_into_a_sealed_place,
      a_power_that_can_do_nothing_is_kept, a_heart_gives_a_heart, hush_leaves_no_sound_or_scent,
      a_glimpse_shows_the_whole_forest)
