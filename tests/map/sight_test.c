#include "base/memory.h"
#include "map/sight.h"
#include "support/grids.h"
#include "support/suite.h"

static void check_symmetry(const Grid *grid, int radius)
{
    Sight *sights = memory_new(grid_slots(grid), sizeof *sights);

    EACH_CELL (p, grid)
        sight_cast(&sights[grid_index(grid, p)], grid, p, radius);
    EACH_CELL (a, grid) {
        EACH_CELL (b, grid) {
            if (grid_at(grid, a) != TILE_WALL && grid_at(grid, b) != TILE_WALL &&
                sight_has(&sights[grid_index(grid, a)], b) !=
                    sight_has(&sights[grid_index(grid, b)], a))
                ck_abort_msg("%d,%d and %d,%d disagree", a.x, a.y, b.x, b.y);
        }
    }
    free(sights);
}

START_TEST(sight_is_symmetric_on_every_tiny_map)
{
    for (uint32_t walls = 0; walls < 1U << 16; walls++) {
        Grid grid = grids_of_bits(4, 4, walls);
        check_symmetry(&grid, 5);
        grid_free(&grid);
    }
}
END_TEST

START_TEST(sight_is_symmetric_at_every_radius)
{
    Rng rng = {1};

    for (int round = 0; round < 64; round++) {
        Grid grid = grids_random(&rng, 24, 20, 3 + round / 2);
        check_symmetry(&grid, round % (SIGHT_MAX_RADIUS + 1));
        grid_free(&grid);
    }
}
END_TEST

START_TEST(open_ground_shows_the_whole_circle_and_nothing_off_the_grid)
{
    Grid grid, wider;
    Sight sight;

    grid_init(&grid, 20, 18, TILE_GROUND);
    grid_init(&wider, 60, 60, TILE_GROUND);
    EACH_CELL (eye, &grid) {
        int radius = (eye.x + eye.y) % (SIGHT_MAX_RADIUS + 1);
        sight_cast(&sight, &grid, eye, radius);
        EACH_CELL (p, &wider) {
            int dx = p.x - 30, dy = p.y - 30;
            Point cell = {eye.x + dx, eye.y + dy};
            bool inside = grid_has(&grid, cell) && dx * dx + dy * dy <= radius * radius + radius;
            if (sight_has(&sight, cell) != inside)
                ck_abort_msg("from %d,%d at %d,%d", eye.x, eye.y, cell.x, cell.y);
        }
    }
    grid_free(&wider);
    grid_free(&grid);
}
END_TEST

START_TEST(a_pillar_casts_a_shadow_and_ice_does_not)
{
    /* What is hidden is 'x'. */
    const char *picture = "wwwwwwwwx\n"
                          "w     xxx\n"
                          "w  wxxxxx\n"
                          "w     xxx\n"
                          "wwwwwwwwx\n";
    Grid grid = grids_of_picture(picture), memory;
    Sight sight;

    for (int y = 1; y <= 3; y++)
        grid_set(&grid, (Point){7, y}, TILE_WALL);
    grid_set(&grid, (Point){2, 2}, TILE_ICE);
    grid_init_unknown(&memory, &grid);
    sight_cast(&sight, &grid, (Point){1, 2}, 12);
    sight_remember(&sight, &grid, &memory);
    EACH_CELL (p, &grid) {
        bool hidden = picture[p.y * 10 + p.x] == 'x';
        ck_assert_msg(grid_at(&memory, p) == (hidden ? TILE_UNKNOWN : grid_at(&grid, p)), "%d,%d",
                      p.x, p.y);
    }
    grid_free(&memory);
    grid_free(&grid);
}
END_TEST

SUITE("sight", sight_is_symmetric_on_every_tiny_map, sight_is_symmetric_at_every_radius,
      open_ground_shows_the_whole_circle_and_nothing_off_the_grid,
      a_pillar_casts_a_shadow_and_ice_does_not)
