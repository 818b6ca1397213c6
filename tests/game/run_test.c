#include <string.h>

#include "bot/autoplay.h"
#include "game/arena.h"
#include "map/generate.h"
#include "map/load.h"

START_TEST(the_exit_opens_with_the_last_crystal)
{
    arena_open("wwwwwww\nw@>.*.w\nwwwwwww\n");
    arena_play("0 right\n60 left", 200);
    assert_notices(NOTICE_EXIT_SHUT, 1);
    ck_assert_int_eq(arena_nth(EVENT_NOTICE, ANY, NOTICE_EXIT_OPEN, 0)->tick, 36);
    ck_assert_int_eq(arena_nth(EVENT_END, ANY, OUTCOME_WON, 0)->tick, 96);
}
END_TEST

START_TEST(with_no_exit_the_last_pickup_wins)
{
    arena_open("wwwwww\nw@.*.w\nwwwwww\n");
    arena_play("0 right", 200);
    ck_assert_int_eq(arena_nth(EVENT_END, ANY, OUTCOME_WON, 0)->tick, 24);
    arena_open("goal: all\nwwwwwwww\nw@.*.w.w\nwwwwwwww\n");
    arena_play("0 right", 200);
    ck_assert_int_eq(arena_nth(EVENT_END, ANY, OUTCOME_WON, 0)->tick, 36);
}
END_TEST

START_TEST(the_hint_leads_to_each_crystal_and_then_the_exit)
{
    static const int columns[] = {4, 9, 1};

    arena_open(NIGHT "wwwwwwwwwww\nw>@ *    *w\nwwwwwwwwwww\n");
    arena_play("0 right", 100);
    ck_assert_int_eq(arena_count(EVENT_HINT, ANY, ANY), 3);
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(arena_nth(EVENT_HINT, ANY, ANY, i)->cell.x, columns[i]);
}
END_TEST

START_TEST(the_hint_finds_the_nearest_in_any_row)
{
    for (int seed = 0; seed < 100; seed++) {
        World *played = game_new(seed, NULL, 0);
        const Grid *grid = &played->stage.terrain;
        Point sam = world_sam(played)->body.cell;

        ck_assert(tile_is_crystal(grid_at(grid, played->hint)));
        for (int i = 0; i < grid_slots(grid); i++)
            if (tile_is_crystal(grid->tiles[i]))
                ck_assert_int_le(point_distance(sam, played->hint),
                                 point_distance(sam, grid_point(grid, i)));
        game_free(played);
    }
}
END_TEST

START_TEST(daring_multiplies_points_until_it_fades)
{
    arena_open("wwwwwwwww\nwd @    w\nwww.wwwww\nwww.wwwww\nwww*wwwww\nwwwwwwwww\n");
    arena_play("0 stop\n1 down\n2 stop\n40 down\n41 stop", 60);
    ck_assert_int_eq(arena_nth(EVENT_PICKUP, SAM, ANY, 0)->amount, 10);
    ck_assert_int_eq(arena_nth(EVENT_PICKUP, SAM, ANY, 1)->amount, 20);
    world->actors[WOLF].mind = (Mind){.mood = MOOD_SLEEP};
    arena_wait(SECONDS(12));
    ck_assert_int_eq(world->hero.daring, 1);
}
END_TEST

START_TEST(a_campaign_keeps_hearts_and_offers_each_charm_once)
{
    static const char text[] = "wwww\nw@*w\nwwww\n";
    static const Command right = {.kind = COMMAND_MOVE, .dir = DIR_RIGHT};
    Command commands[] = {{.kind = COMMAND_CHOOSE, .choice = 3}, {.kind = COMMAND_CHOOSE}, right};
    Map maps[CHARM_COUNT + 3];
    Error error;

    ck_assert(load_map_text(&maps[0], "map", text, strlen(text), NULL, &error));
    for (int i = 1; i < COUNT_OF(maps); i++)
        maps[i] = maps[0];
    world = game_new(1, maps, COUNT_OF(maps));
    map_free(&maps[0]);
    body(SAM)->life = 2;
    for (int tick = 0; tick < 1000; tick++)
        game_step(world, commands, COUNT_OF(commands));
    ck_assert(world->phase == PHASE_OVER && world->outcome == OUTCOME_WON);
    ck_assert_int_eq(world->stage.number, COUNT_OF(maps));
    ck_assert_int_eq(body(SAM)->life, 2);
    ck_assert_ptr_null(memchr(world->hero.charms, false, CHARM_COUNT));
}
END_TEST

START_TEST(a_seed_gives_the_same_forests_whatever_the_player_does)
{
    for (BotKind kind = BOT_CAREFUL; kind <= BOT_RECKLESS; kind++) {
        Autoplay autoplay;
        Map forest = {0};

        world = game_new(5, NULL, 0);
        autoplay_start(&autoplay, world, kind);
        while (world->stage.depth == 1 && world->phase != PHASE_OVER)
            autoplay_step(&autoplay);
        generate_forest(&forest, 5, 2);
        ck_assert_int_eq(world->stage.depth, 2);
        for (int i = 0; i < grid_slots(&forest.grid); i++)
            ck_assert(int_min(world->stage.terrain.tiles[i], TILE_CRYSTAL) == forest.grid.tiles[i]);
        map_free(&forest);
        autoplay_free(&autoplay);
        game_free(world);
    }
}
END_TEST

SUITE("runs", the_exit_opens_with_the_last_crystal, with_no_exit_the_last_pickup_wins,
      the_hint_leads_to_each_crystal_and_then_the_exit, the_hint_finds_the_nearest_in_any_row,
      daring_multiplies_points_until_it_fades, a_campaign_keeps_hearts_and_offers_each_charm_once,
      a_seed_gives_the_same_forests_whatever_the_player_does)
