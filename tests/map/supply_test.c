#include "base/rng.h"
#include "map/field.h"
#include "support/map_same.h"
#include "support/map_text.h"
#include "support/suite.h"

static void expect(const char *text, Point sam, int crystals, int wolves, Goal goal)
{
    Map map = map_text_load(text);

    ck_assert_msg(point_equal(map.sam, sam), "Sam is at %d,%d in\n%s", map.sam.x, map.sam.y, text);
    ck_assert_int_eq(map_text_count(&map, TILE_CRYSTAL), crystals);
    ck_assert_int_eq(map.wolf_count, wolves);
    ck_assert_int_eq(map.goal, goal);
    ck_assert_int_eq(map_text_count(&map, TILE_EXIT), 0);
    map_free(&map);
}

START_TEST(sam_starts_at_a_lone_a_else_in_the_largest_area)
{
    expect("wA*w     w\n", (Point){1, 0}, 1, 0, GOAL_CRYSTALS);
    expect("wAawww   w\n", (Point){6, 0}, 1, 0, GOAL_CRYSTALS);
    expect("w *w     w\n", (Point){1, 0}, 1, 0, GOAL_CRYSTALS);
}
END_TEST

START_TEST(sam_starts_clear_of_wolves)
{
    expect("w*      d       w\n", (Point){2, 0}, 1, 1, GOAL_CRYSTALS);
}
END_TEST

START_TEST(wolves_come_only_where_neither_sam_nor_wolves_are_written)
{
    expect("w@            *w\n", (Point){1, 0}, 1, 0, GOAL_CRYSTALS);
    expect("wA            *w\n", (Point){1, 0}, 1, 1, GOAL_CRYSTALS);
    expect("wA        d d *w\n", (Point){1, 0}, 1, 2, GOAL_CRYSTALS);
}
END_TEST

START_TEST(shards_are_the_goal_if_sam_can_reach_any)
{
    expect("w@ .w\n", (Point){1, 0}, 0, 0, GOAL_ALL);
    expect("w@ w.w\n", (Point){1, 0}, 1, 0, GOAL_CRYSTALS);
    expect("w@dw\n", (Point){1, 0}, 1, 1, GOAL_CRYSTALS);
}
END_TEST

START_TEST(a_map_with_no_room_is_refused)
{
    map_text_refused("www\nwww\n", "no room for Sam");
    map_text_refused("w*dw\n", "no room for Sam");
    map_text_refused("w@w\n", ":1:2: Sam has nothing to collect");
}
END_TEST

static void add_pillars(Buffer *text, int width, int height, Rng *rng)
{
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool is_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            bool is_wall = is_border || (x % 2 == 0 && y % 2 == 0) || rng_percent(rng, 8);
            buffer_add(text, is_wall ? "#" : " ", 1);
        }
        buffer_add(text, "\n", 1);
    }
}

START_TEST(bare_walls_make_the_same_fair_game_each_time)
{
    for (int seed = 0; seed < 40; seed++) {
        Rng rng = rng_new(seed, RNG_PLAY, 0);
        Buffer text = {0};

        add_pillars(&text, 25 + 4 * seed, 15 + 2 * seed, &rng);
        Map map = map_text_load(text.data), again = map_text_load(text.data);
        Field *field = field_new(&map.grid);

        ck_assert(map_same(&map, &again));
        ck_assert_int_ge(map_text_count(&map, TILE_CRYSTAL), 3);
        ck_assert_int_ge(map.wolf_count, 1);
        field_start(field, map.sam, FIELD_FROM_SOURCE);
        for (int i = 0; i < map.wolf_count; i++) {
            int steps = field_distance(field, map.wolves[i].cell, GRID_MAX_CELLS);
            ck_assert(steps >= 12 && steps != FIELD_FAR);
            ck_assert_int_eq(grid_at(&map.grid, map.wolves[i].cell), TILE_GROUND);
        }
        field_free(field);
        map_free(&map);
        map_free(&again);
        buffer_free(&text);
    }
}
END_TEST

SUITE("supply", sam_starts_at_a_lone_a_else_in_the_largest_area, sam_starts_clear_of_wolves,
      wolves_come_only_where_neither_sam_nor_wolves_are_written,
      shards_are_the_goal_if_sam_can_reach_any, a_map_with_no_room_is_refused,
      bare_walls_make_the_same_fair_game_each_time)
