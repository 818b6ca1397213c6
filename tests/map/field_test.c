#include "map/field.h"
#include "support/grids.h"
#include "support/suite.h"

enum { MAX_SLOTS = 256 };

/* Check's own assertions log every success, which millions of them cannot afford. */
#define REQUIRE(condition) ((condition) ? (void)0 : ck_abort_msg("%s", #condition))

typedef struct Query {
    Point source, barred;
    FieldSense sense;
} Query;

static bool relax_cell(const Grid *grid, Query query, Point from, int *steps)
{
    bool changed = false;

    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
        for (int i = 0; i < grid_exit_count(grid, from, dir); i++) {
            Point to = grid_exit(grid, from, dir, i);
            Point near = query.sense == FIELD_TO_SOURCE ? to : from;
            Point far = query.sense == FIELD_TO_SOURCE ? from : to;
            int through = steps[grid_index(grid, near)] + 1;
            if (!point_equal(far, query.barred) && through < steps[grid_index(grid, far)]) {
                steps[grid_index(grid, far)] = through;
                changed = true;
            }
        }
    }
    return changed;
}

/* Try every step of the movement core until nothing improves. */
static void search_naively(const Grid *grid, Query query, int *steps)
{
    for (int i = 0; i < MAX_SLOTS; i++)
        steps[i] = FIELD_FAR;
    steps[grid_index(grid, query.source)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        EACH_CELL (p, grid)
            if (!tile_blocks(grid_at(grid, p)))
                changed |= relax_cell(grid, query, p, steps);
    }
}

static void check_downhill(Field *field, const Grid *grid, Point cell, const int *steps)
{
    int here = steps[grid_index(grid, cell)];

    for (Dir prefer = DIR_NONE; prefer < DIR_COUNT; prefer++) {
        Dir dir = field_downhill(field, cell, prefer, FIELD_FAR);
        REQUIRE((dir == DIR_NONE) == (here == 0 || here == FIELD_FAR));
        if (dir == DIR_NONE)
            return;
        REQUIRE(steps[grid_index(grid, field_best_exit(field, cell, dir, FIELD_FAR))] == here - 1);
        for (int i = 0; i < grid_exit_count(grid, cell, prefer); i++)
            if (steps[grid_index(grid, grid_exit(grid, cell, prefer, i))] == here - 1)
                REQUIRE(dir == prefer);
    }
}

static void check_query(Field *field, const Grid *grid, Query query, int limit)
{
    int steps[MAX_SLOTS], reached = 0, listed = 0, last = 0;

    search_naively(grid, query, steps);
    field_start(field, query.source, query.sense);
    field_bar(field, query.barred);
    EACH_CELL (p, grid) {
        int expected = steps[grid_index(grid, p)];
        REQUIRE(field_distance(field, p, limit) == (expected <= limit ? expected : FIELD_FAR));
        reached += expected != FIELD_FAR;
    }
    EACH_CELL (p, grid) {
        if (query.sense == FIELD_TO_SOURCE)
            check_downhill(field, grid, p, steps);
        REQUIRE(field_distance(field, p, FIELD_FAR) == steps[grid_index(grid, p)]);
    }
    for (Point p; field_nth(field, listed, &p); listed++) {
        REQUIRE(steps[grid_index(grid, p)] >= last);
        last = steps[grid_index(grid, p)];
    }
    REQUIRE(listed == reached);
}

static void check_tiny(int width, int height, uint32_t walls, Tunnels tunnels)
{
    Grid grid = grids_of_bits(width, height, walls);
    Field *field = field_new(&grid);

    grid_link(&grid, tunnels, (Point){width / 2, height / 2});
    EACH_CELL (p, &grid)
        for (FieldSense sense = FIELD_TO_SOURCE; sense <= FIELD_FROM_SOURCE; sense++)
            if (!tile_blocks(grid_at(&grid, p)))
                check_query(field, &grid, (Query){p, POINT_NOWHERE, sense}, 2);
    field_free(field);
    grid_free(&grid);
}

START_TEST(every_tiny_map_agrees_with_a_naive_search)
{
    for (int width = 1; width <= 4; width++)
        for (int height = 1; height <= 4 && width * height <= 12; height++)
            for (uint32_t walls = 0; walls < 1U << (width * height); walls++)
                for (Tunnels tunnels = TUNNELS_OFF; tunnels <= TUNNELS_ALL; tunnels++)
                    check_tiny(width, height, walls, tunnels);
}
END_TEST

START_TEST(so_do_maps_with_ice_unknown_ground_and_a_barred_cell)
{
    Rng rng = {1};

    for (int round = 0; round < 2000; round++) {
        Grid grid = grids_random(&rng, 9, 8, 30);
        Field *field = field_new(&grid);
        Query query = {{4, 4}, {round % 9, round % 4}, (FieldSense)(round % 2)};

        grid_set(&grid, query.source, TILE_GROUND);
        grid_link(&grid, (Tunnels)(round % 3), query.source);
        EACH_CELL (p, &grid)
            if (rng_percent(&rng, 10) && !point_equal(p, query.source))
                grid_set(&grid, p, rng_percent(&rng, 50) ? TILE_ICE : TILE_UNKNOWN);
        check_query(field, &grid, query, rng_below(&rng, 12));
        field_free(field);
        grid_free(&grid);
    }
}
END_TEST

START_TEST(short_searches_leave_nothing_behind_for_the_next)
{
    Rng rng = {2};
    Grid grid = grids_random(&rng, 300, 300, 25);
    Field *used = field_new(&grid);

    grid_set(&grid, (Point){150, 150}, TILE_GROUND);
    grid_link(&grid, TUNNELS_ALL, (Point){150, 150});
    for (int round = 0; round < 300; round++) {
        Point source = {round % 7, round % 11}, barred = {round % 5, round % 13}, a, b;
        Field *fresh = field_new(&grid), *both[] = {used, fresh};

        for (int i = 0; i < COUNT_OF(both); i++) {
            field_start(both[i], source, (FieldSense)(round % 2));
            field_bar(both[i], barred);
        }
        for (int n = 0; n < round && field_nth(fresh, n, &a); n++) {
            REQUIRE(field_nth(used, n, &b) && point_equal(a, b));
            REQUIRE(field_distance(used, a, FIELD_FAR) == field_distance(fresh, a, FIELD_FAR));
        }
        field_free(fresh);
    }
    field_free(used);
    grid_free(&grid);
}
END_TEST

/* Too large for the naive search, but distances are true if no step can better them. */
static void check_steps_agree(Field *field, const Grid *grid, Point source)
{
    EACH_CELL (p, grid) {
        int least = point_equal(p, source) ? 0 : FIELD_FAR;

        for (Dir dir = DIR_UP; dir < DIR_COUNT && !tile_blocks(grid_at(grid, p)); dir++)
            for (int i = 0; i < grid_exit_count(grid, p, dir); i++)
                least = int_min(least,
                                field_distance(field, grid_exit(grid, p, dir, i), FIELD_FAR) + 1);
        REQUIRE(field_distance(field, p, FIELD_FAR) == least);
    }
}

START_TEST(a_large_map_is_right_after_its_walls_change)
{
    Rng rng = {3};
    Grid grid = grids_random(&rng, 301, 259, 25);
    Field *field = field_new(&grid);
    Point source = {150, 150};

    for (Tunnels tunnels = TUNNELS_OFF; tunnels <= TUNNELS_ALL; tunnels++) {
        EACH_CELL (p, &grid)
            if (point_distance(p, source) < 5 || rng_percent(&rng, 5))
                grid_set(&grid, p,
                         point_distance(p, source) < 5 || p.x % 3 ? TILE_GROUND : TILE_ICE);
        grid_link(&grid, tunnels, source);
        field_start(field, source, FIELD_TO_SOURCE);
        check_steps_agree(field, &grid, source);
        ck_assert(field_nth(field, 40000, &(Point){0}));
    }
    field_free(field);
    grid_free(&grid);
}
END_TEST

START_TEST(a_source_may_be_a_wall_or_nowhere)
{
    Grid grid = grids_of_picture(" w  \n");
    Field *field = field_new(&grid);
    Point cell;

    ck_assert(!field_nth(field, 0, &cell));
    field_start(field, (Point){1, 0}, FIELD_TO_SOURCE);
    ck_assert_int_eq(field_distance(field, (Point){3, 0}, FIELD_FAR), 2);
    ck_assert_int_eq(field_distance(field, (Point){4, 0}, FIELD_FAR), FIELD_FAR);
    field_start(field, POINT_NOWHERE, FIELD_TO_SOURCE);
    ck_assert_int_eq(field_distance(field, (Point){3, 0}, FIELD_FAR), FIELD_FAR);
    field_free(field);
    grid_free(&grid);
}
END_TEST

SUITE("field", every_tiny_map_agrees_with_a_naive_search,
      so_do_maps_with_ice_unknown_ground_and_a_barred_cell,
      short_searches_leave_nothing_behind_for_the_next, a_large_map_is_right_after_its_walls_change,
      a_source_may_be_a_wall_or_nowhere)
