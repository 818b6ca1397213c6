#include "support/grids.h"
#include "support/suite.h"

static Grid linked(Tunnels tunnels)
{
    Grid grid = grids_of_picture("ww ww\n"
                                 "    w\n"
                                 "w    \n"
                                 "    w\n"
                                 "wwwww\n"
                                 " wwww\n");
    grid_link(&grid, tunnels, (Point){2, 2});
    return grid;
}

static void assert_exit(const Grid *grid, Point from, Dir dir, int which, Point expected)
{
    ck_assert(point_equal(grid_exit(grid, from, dir, which), expected));
}

START_TEST(two_openings_lead_to_one_which_leads_back_to_either)
{
    Grid grid = linked(TUNNELS_SIDES);

    for (int y = 1; y <= 3; y += 2) {
        ck_assert_int_eq(grid_exit_count(&grid, (Point){0, y}, DIR_LEFT), 1);
        assert_exit(&grid, (Point){0, y}, DIR_LEFT, 0, (Point){4, 2});
        assert_exit(&grid, (Point){4, 2}, DIR_RIGHT, y / 2, (Point){0, y});
    }
    ck_assert_int_eq(grid_exit_count(&grid, (Point){4, 2}, DIR_RIGHT), 2); /* not the pocket */
    grid_free(&grid);
}
END_TEST

START_TEST(an_open_facing_cell_is_the_only_exit_even_in_a_pocket)
{
    Grid grid = grids_of_picture("   \n"
                                 " ww\n"
                                 " w \n");

    grid_link(&grid, TUNNELS_SIDES, (Point){0, 0});
    ck_assert_int_eq(grid_exit_count(&grid, (Point){0, 2}, DIR_LEFT), 1);
    assert_exit(&grid, (Point){0, 2}, DIR_LEFT, 0, (Point){2, 2});
    grid_free(&grid);
}
END_TEST

START_TEST(an_edge_with_no_tunnel_or_no_far_opening_is_a_wall)
{
    for (Tunnels tunnels = TUNNELS_OFF; tunnels <= TUNNELS_ALL; tunnels++) {
        Grid grid = linked(tunnels);
        ck_assert_int_eq(grid_exit_count(&grid, (Point){0, 1}, DIR_LEFT), tunnels != TUNNELS_OFF);
        ck_assert_int_eq(grid_exit_count(&grid, (Point){2, 0}, DIR_UP), 0);
        ck_assert_int_eq(grid_exit_count(&grid, (Point){0, 5}, DIR_DOWN), tunnels == TUNNELS_ALL);
        ck_assert_int_eq(grid_exit_count(&grid, (Point){2, 2}, DIR_NONE), 0);
        grid_free(&grid);
    }
}
END_TEST

START_TEST(ice_shuts_an_exit_in_a_copy_alone)
{
    Grid grid = linked(TUNNELS_SIDES), copy;

    grid_copy(&copy, &grid);
    grid_set(&copy, (Point){0, 1}, TILE_ICE);
    ck_assert_int_eq(grid_exit_count(&grid, (Point){4, 2}, DIR_RIGHT), 2);
    grid_free(&grid);
    ck_assert_int_eq(grid_exit_count(&copy, (Point){4, 2}, DIR_RIGHT), 1);
    assert_exit(&copy, (Point){4, 2}, DIR_RIGHT, 0, (Point){0, 3});
    grid_free(&copy);
}
END_TEST

START_TEST(a_memory_has_a_tunnel_only_once_it_knows_where_it_leads)
{
    Grid grid = linked(TUNNELS_SIDES), memory;

    grid_init_unknown(&memory, &grid);
    grid_set(&memory, (Point){4, 2}, TILE_GROUND);
    grid_set(&memory, (Point){0, 3}, TILE_GROUND);
    ck_assert_int_eq(grid_exit_count(&memory, (Point){4, 2}, DIR_RIGHT), 0);
    grid_set(&memory, (Point){0, 2}, TILE_WALL);
    ck_assert_int_eq(grid_exit_count(&memory, (Point){4, 2}, DIR_RIGHT), 1);
    grid_free(&memory);
    grid_free(&grid);
}
END_TEST

SUITE("grid", two_openings_lead_to_one_which_leads_back_to_either,
      an_open_facing_cell_is_the_only_exit_even_in_a_pocket,
      an_edge_with_no_tunnel_or_no_far_opening_is_a_wall, ice_shuts_an_exit_in_a_copy_alone,
      a_memory_has_a_tunnel_only_once_it_knows_where_it_leads)
