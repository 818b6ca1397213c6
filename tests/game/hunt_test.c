#include "game/hero.h"

#include "game/arena.h"

static void tread_softly(void)
{
    world->hero.charms[CHARM_MOSS_BOOTS] = true;
}

static bool went_to(int actor, int x, int y)
{
    for (int i = 0; i < arena_count(EVENT_STEP, actor, ANY); i++)
        if (point_equal(arena_nth(EVENT_STEP, actor, ANY, i)->cell, (Point){x, y}))
            return true;
    return false;
}

START_TEST(a_prowling_wolf_takes_one_step_a_pulse)
{
    arena_open(NIGHT "wwwwwwwwww\nw@wd     w\nw wwwwwwww\nwwwwwwwwww\n");
    arena_wait(80);
    ck_assert_str_eq(arena_steps(WOLF), "0:4,1 36:5,1 72:6,1");
    ck_assert_int_eq(mood(WOLF), MOOD_PROWL);
}
END_TEST

START_TEST(each_depth_has_a_shorter_pulse_and_a_faster_hunt)
{
    ck_assert_int_eq(depth_spec(1)->pulse_ticks, MILLISECONDS(600));
    ck_assert_int_eq(depth_spec(1)->hunt_tenths, 10 * MILLISECONDS(300));
    for (int depth = 2; depth <= DEPTH_COUNT; depth++) {
        ck_assert_int_lt(depth_spec(depth)->pulse_ticks, depth_spec(depth - 1)->pulse_ticks);
        ck_assert_int_lt(depth_spec(depth)->hunt_tenths, depth_spec(depth - 1)->hunt_tenths);
    }
    arena_open("depth: 9\nwwwwwwwwwwww\nw@        dw\nwwwwwwwwwwww\n");
    arena_wait(14);
    ck_assert_str_eq(arena_steps(WOLF), "0:9,1 13:8,1");
}
END_TEST

START_TEST(a_wolf_sees_sam_only_where_his_lantern_shows_it)
{
    arena_open(NIGHT "wwwwwwwwwwwwww\nw@       d  dw\nwwwwwwwwwwwwww\n");
    arena_wait(1);
    ck_assert(sight_has(&world->cache.sight, (Point){9, 1}));
    ck_assert(!sight_has(&world->cache.sight, (Point){12, 1}));
    ck_assert_int_eq(mood(1), MOOD_HUNT);
    ck_assert_int_eq(mood(2), MOOD_PROWL);
}
END_TEST

/* Sam goes far round the corner. A wolf then wakes on his trail, and may go either way. */
static void lay_trail(char ground, int seed)
{
    char map[] = NIGHT "wwwwwwwwwwwwwwww\n"
                       "wz@            w\n"
                       "wwww?wwwwwwwwwww\n"
                       "wwww?wwwwwwwwwww\n"
                       "w              w\n"
                       "wwwwwwwwwwwwww w\n"
                       "wwwwwwwwwwwwww w\n"
                       "wwwwwwwwwwwwwwww\n";

    for (char *at = map; *at; at++)
        if (*at == '?')
            *at = ground;
    arena_open_seeded(map, seed);
    tread_softly();
    arena_play("0 right\n20 down\n60 right\n185 down", 240);
    assert_at(SAM, 14, 6);
    world->actors[WOLF].mind.mood = MOOD_PROWL;
    arena_wait(SECONDS(7));
}

START_TEST(a_wolf_follows_scent_round_corners)
{
    for (int seed = 0; seed < 8; seed++) {
        lay_trail(' ', seed);
        ck_assert(went_to(WOLF, 13, 4) && !went_to(WOLF, 5, 1) && !went_to(WOLF, 3, 4));
        ck_assert_int_gt(arena_count(EVENT_MOOD, WOLF, MOOD_INVESTIGATE), 0);
    }
}
END_TEST

START_TEST(a_wolf_loses_the_scent_in_water)
{
    int strayed = 0;

    for (int seed = 0; seed < 8; seed++) {
        lay_trail('~', seed);
        ck_assert_int_gt(arena_count(EVENT_MOOD, WOLF, MOOD_SEARCH), 0);
        strayed += went_to(WOLF, 5, 1);
    }
    ck_assert_int_ge(strayed, 3);
}
END_TEST

START_TEST(scent_fades)
{
    arena_open(NIGHT "wwwwwwwwww\nwz@      w\nwwwwwwww w\nwwwwwwww w\nwwwwwwww w\nwwwwwwwwww\n");
    tread_softly();
    world->pack.turn_at = WORLD_MAX_TICKS;
    arena_play("0 right\n60 down", SECONDS(12));
    world->actors[WOLF].mind.mood = MOOD_PROWL;
    arena_wait(SECONDS(3));
    ck_assert(went_to(WOLF, 5, 1));
    ck_assert_int_eq(mood(WOLF), MOOD_PROWL);
}
END_TEST

START_TEST(a_wolf_walks_past_a_thicket)
{
    arena_open(NIGHT "wwwwwwwwwwwwwwww\nw@#wwwwwwwwwwwww\nww#wwwwwwwwwwwww\n"
                     "w         d wwww\nwwwwwwwwwwwwwwww\n");
    arena_play("0 right\n1 down\n13 stop", SECONDS(10));
    assert_at(SAM, 2, 2);
    ck_assert(went_to(WOLF, 2, 3) && went_to(WOLF, 1, 3));
    ck_assert_int_eq(arena_count(EVENT_MOOD, WOLF, MOOD_HUNT), 0);
}
END_TEST

START_TEST(a_thicket_is_no_use_with_a_wolf_at_his_heels)
{
    arena_open(NIGHT "wwwwwwww\nwd  @#ww\nwwwwwwww\n");
    arena_play("0 stop\n1 right", 100);
    ck_assert_int_eq(arena_count(EVENT_HURT, SAM, ANY), 1);
}
END_TEST

START_TEST(a_wolf_comes_to_a_noise_along_the_paths)
{
    arena_open(NIGHT "wwwwwwwww\nw@      w\nwwwww www\nw  d    w\nwwwwwwwww\n");
    arena_play("0 strike", 4);
    ck_assert_int_eq(mood(WOLF), MOOD_INVESTIGATE);
    ck_assert_int_lt(arena_await(EVENT_MOOD, WOLF, MOOD_HUNT)->tick, 160);

    arena_open(NIGHT "wwwwwwwwwwww\nw@         w\nwwwwwwwwww w\nwd         w\nwwwwwwwwwwww\n");
    arena_play("0 strike", 20);
    ck_assert_int_eq(mood(WOLF), MOOD_PROWL);
}
END_TEST

START_TEST(footsteps_wake_a_sleeper_only_close_by)
{
    arena_open(NIGHT "wwwwwwwwww\nw@      zw\nwwwwwwwwww\n");
    arena_play("0 goto 5,1", 100);
    ck_assert_int_eq(mood(WOLF), MOOD_SLEEP);
    arena_play("100 goto 6,1", 113);
    ck_assert_int_eq(mood(WOLF), MOOD_INVESTIGATE);
}
END_TEST

START_TEST(unseen_wolves_give_themselves_away)
{
    arena_open(NIGHT "wwwwwwwww\nw@wd  wzw\nw wwwwwww\nwwwwwwwww\n");
    arena_wait(SECONDS(3));
    ck_assert_int_gt(arena_count(EVENT_SOUND, ANY, SOUND_PAWS), 3);
    ck_assert_int_gt(arena_count(EVENT_SOUND, ANY, SOUND_SNORE), 0);
}
END_TEST

START_TEST(two_wolves_take_different_routes)
{
    arena_open("wwwwwwwwwww\n"
               "wdd      @w\n"
               "www wwwww w\n"
               "www wwwww w\n"
               "www       w\n"
               "wwwwwwwwwww\n");
    arena_wait(SECONDS(4));
    ck_assert(went_to(2, 6, 1) && !went_to(2, 6, 4));
    ck_assert(went_to(1, 6, 4) && !went_to(1, 6, 1));
}
END_TEST

START_TEST(a_hunter_comes_from_any_distance)
{
    Map map = {.depth = 9};
    grid_init(&map.grid, 300, 300, TILE_GROUND);
    map_add_wolf(&map, (MapWolf){{299, 299}, ACTOR_GREY, false});
    world = game_new(1, &map, 1);
    map_free(&map);
    world->pack.turn_at = WORLD_MAX_TICKS;
    world->actors[WOLF].mind.mood = MOOD_HUNT;
    arena_wait(2 * 299 * world->pack.hunt_ticks + SECONDS(2));
    ck_assert_int_lt(body(SAM)->life, 4);
}
END_TEST

START_TEST(a_stalker_cuts_ahead)
{
    static const char *const maps[] = {
        "wwwwwwwwwwwww\nw @         w\nw wwwwwww www\nw  d      www\nwwwwwwwwwwwww\n",
        "wwwwwwwwwwwww\nw @         w\nw wwwwwww www\nw  s      www\nwwwwwwwwwwwww\n",
    };

    for (int stalks = 0; stalks <= 1; stalks++) {
        arena_open(maps[stalks]);
        world->pack.turn_at += 1; /* the wind finds him once he is running */
        world->actors[WOLF].body.due = world->pack.turn_at;
        arena_play("0 right", 20);
        ck_assert_int_eq(body(WOLF)->cell.x > 3, stalks);
    }
}
END_TEST

START_TEST(a_stalker_waits_in_a_thicket_until_sam_is_close)
{
    arena_open(NIGHT "wwwwwwwwwwwww\nw@       #sww\nwwwwwwwwwwwww\n");
    tread_softly();
    arena_wait(SECONDS(5));
    assert_at(WOLF, 9, 1);
    ck_assert_int_eq(mood(WOLF), MOOD_PROWL);
    arena_play("300 goto 5,1", 360);
    ck_assert_int_eq(mood(WOLF), MOOD_HUNT);
}
END_TEST

START_TEST(a_howler_calls_the_pack)
{
    arena_open(NIGHT "wwwwwwwwwww\nw@     h  w\nwwwwwwwww w\nwz        w\nwwwwwwwwwww\n");
    arena_wait(1);
    ck_assert_int_eq(arena_count(EVENT_SOUND, ANY, SOUND_HOWL), 1);
    ck_assert_int_eq(mood(2), MOOD_HUNT);
}
END_TEST

START_TEST(pressure_comes_in_waves)
{
    arena_open(NIGHT "wwwwwwwwwwwwwwwwwwwwwwwwww\nw@                       w\n"
                     "wwwwwwwwwwwwwwwwwwwwwwww w\nw                      d w\n"
                     "wwwwwwwwwwwwwwwwwwwwwwwwww\n");
    world->pack.pulse_ticks = world->pack.hunt_ticks = SECONDS(5);
    int rose = arena_await(EVENT_NOTICE, ANY, NOTICE_WAVE)->tick;
    ck_assert_int_eq(rose, SECONDS(depth_spec(1)->lull_seconds));
    ck_assert_int_eq(mood(WOLF), MOOD_HUNT);
    ck_assert_int_eq(arena_await(EVENT_NOTICE, ANY, NOTICE_LULL)->tick - rose,
                     SECONDS(depth_spec(1)->wave_seconds));
    ck_assert_int_eq(mood(WOLF), MOOD_PROWL);
}
END_TEST

START_TEST(the_lantern_shrinks_and_shards_refill_it)
{
    arena_open(NIGHT "wwwwwww\nw@.. *w\nwwwwwww\n");
    ck_assert_int_eq(world->hero.light_cells, 8);
    arena_wait(HERO_FULL_FUEL_TICKS);
    ck_assert_int_eq(world->hero.light_cells, 2);
    assert_notices(NOTICE_LANTERN_LOW, 1);
    assert_notices(NOTICE_LANTERN_OUT, 1);
    arena_play("0 right", world->tick + 25);
    ck_assert_int_gt(world->hero.light_cells, 2);
}
END_TEST

START_TEST(when_the_lantern_is_out_more_wolves_come_and_no_thicket_helps)
{
    arena_open(NIGHT "wwwwwwwwwwwwwwwwwwwwwwwwwwwwww\nw#@                        wzw\n"
                     "wwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n");
    arena_play("0 left", HERO_FULL_FUEL_TICKS - 1);
    ck_assert_int_eq(world->actor_count, 2);
    ck_assert_int_eq(arena_await(EVENT_END, ANY, ANY)->what, OUTCOME_DEAD);
    ck_assert_int_gt(world->actor_count, 2);
}
END_TEST

START_TEST(a_mushroom_puts_wolves_to_sleep_for_a_while)
{
    arena_open("wwwwwwwww\nw+@ d   w\nwwwwwwwww\n");
    arena_play("0 stop\n1 left\n20 strike", SECONDS(7));
    ck_assert_int_eq(mood(WOLF), MOOD_SLEEP);
    ck_assert_int_eq(body(SAM)->life, 4);
    arena_await(EVENT_MOOD, WOLF, MOOD_HUNT);
}
END_TEST

START_TEST(the_last_wave_lasts_until_the_alpha_falls)
{
    arena_open(NIGHT "wwwwwwwwwwwwww\nw@*    a   d>w\nwwwwwwwwwwwwww\n");
    arena_play("0 right\n5 stop", 13);
    ck_assert(world->pack.wave && world->pack.turn_at == WORLD_MAX_TICKS);
    body(WOLF)->life = 1;
    arena_await(EVENT_HURT, SAM, ACTOR_ALPHA);
    arena_play("0 strike", world->tick + 20);
    assert_notices(NOTICE_ALPHA_FALLS, 1);
    ck_assert(!world->pack.wave);
    ck_assert_int_eq(mood(2), MOOD_FLEE);
}
END_TEST

SUITE("the hunt", a_prowling_wolf_takes_one_step_a_pulse,
      each_depth_has_a_shorter_pulse_and_a_faster_hunt,
      a_wolf_sees_sam_only_where_his_lantern_shows_it, a_wolf_follows_scent_round_corners,
      a_wolf_loses_the_scent_in_water, scent_fades, a_wolf_walks_past_a_thicket,
      a_thicket_is_no_use_with_a_wolf_at_his_heels, a_wolf_comes_to_a_noise_along_the_paths,
      footsteps_wake_a_sleeper_only_close_by, unseen_wolves_give_themselves_away,
      two_wolves_take_different_routes, a_hunter_comes_from_any_distance, a_stalker_cuts_ahead,
      a_stalker_waits_in_a_thicket_until_sam_is_close, a_howler_calls_the_pack,
      pressure_comes_in_waves, the_lantern_shrinks_and_shards_refill_it,
      when_the_lantern_is_out_more_wolves_come_and_no_thicket_helps,
      a_mushroom_puts_wolves_to_sleep_for_a_while, the_last_wave_lasts_until_the_alpha_falls)
