/* Distance fields and sight beside libtcod's, on maps made here and on any given by path. */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "bench/stopwatch.h"
#include "map/field.h"
#include "map/generate.h"
#include "map/load.h"
#include "map/sight.h"
#include "support/grids.h"

enum { SPOTS = 64, SIGHT_RADIUS = 12 };

/* The spots are all open and joined, and each call takes the next, so that no path is learnt. */
typedef struct Race {
    const Grid *grid;
    Point spots[SPOTS];
    unsigned turn;
    Field *field;
    TCOD_Map *tcod;
    TCOD_Dijkstra *dijkstra;
} Race;

static Point next_spot(Race *race)
{
    return race->spots[race->turn++ % SPOTS];
}

static void our_field(void *context)
{
    Race *race = context;
    Point last;

    field_start(race->field, next_spot(race), FIELD_TO_SOURCE);
    field_nth(race->field, GRID_MAX_CELLS, &last);
}

static void their_field(void *context)
{
    Race *race = context;
    Point source = next_spot(race);

    TCOD_dijkstra_compute(race->dijkstra, source.x, source.y);
}

static void our_sight(void *context)
{
    Race *race = context;
    Sight sight;

    sight_cast(&sight, race->grid, next_spot(race), SIGHT_RADIUS);
}

static void their_sight(void *context)
{
    Race *race = context;
    Point eye = next_spot(race);

    TCOD_map_compute_fov(race->tcod, eye.x, eye.y, SIGHT_RADIUS, true, FOV_SYMMETRIC_SHADOWCAST);
}

/* Draw cells until one is in a region that has a good share of the map. Returns its size. */
static int start_in_mainland(Race *race, Rng *rng)
{
    for (int wanted = grid_slots(race->grid) / 4;; wanted -= wanted / 16) {
        Point cell = grid_point(race->grid, rng_below(rng, grid_slots(race->grid)));
        int size = 0;

        if (tile_blocks(grid_at(race->grid, cell)))
            continue;
        field_start(race->field, cell, FIELD_TO_SOURCE);
        while (field_nth(race->field, size, &cell))
            size++;
        if (size >= wanted || wanted < 16)
            return size;
    }
}

/* libtcod has no tunnels, so neither side gets any. */
static Race race_on(Grid *grid)
{
    Race race = {grid, .field = field_new(grid), .tcod = TCOD_map_new(grid->width, grid->height)};
    Rng rng = {1};

    grid_link(grid, TUNNELS_OFF, POINT_NOWHERE);
    EACH_CELL (p, grid)
        TCOD_map_set_properties(race.tcod, p.x, p.y, !tile_is_opaque(grid_at(grid, p)),
                                !tile_blocks(grid_at(grid, p)));
    race.dijkstra = TCOD_dijkstra_new(race.tcod, 0);

    int size = start_in_mainland(&race, &rng);
    for (int i = 0; i < SPOTS; i++)
        field_nth(race.field, rng_below(&rng, size), &race.spots[i]);
    return race;
}

static int disagreements(Race *race)
{
    int count = 0;

    TCOD_dijkstra_compute(race->dijkstra, race->spots[0].x, race->spots[0].y);
    field_start(race->field, race->spots[0], FIELD_FROM_SOURCE);
    EACH_CELL (p, race->grid) {
        long theirs = lroundf(TCOD_dijkstra_get_distance(race->dijkstra, p.x, p.y));
        count += field_distance(race->field, p, FIELD_FAR) != (theirs < 0 ? FIELD_FAR : theirs);
    }
    return count;
}

typedef struct Tally {
    double log_sum, least;
    int count;
} Tally;

/* Frees the grid. */
static void run_race(Tally *tally, const char *name, Grid grid)
{
    Race race = race_on(&grid);
    int wrong = disagreements(&race);
    double field = stopwatch_us(our_field, &race), dijkstra = stopwatch_us(their_field, &race);
    double sight = stopwatch_us(our_sight, &race), fov = stopwatch_us(their_sight, &race);

    printf("%-22.22s %4dx%-4d %8.1f %9.1f %5.1fx %6.2f %7.1f %6.1fx\n", name, grid.width,
           grid.height, field, dijkstra, dijkstra / field, sight, fov, fov / sight);
    if (wrong)
        printf("  the two fields differ at %d cells\n", wrong);
    tally->log_sum += log(dijkstra / field);
    tally->least = tally->count++ ? fmin(tally->least, dijkstra / field) : dijkstra / field;
    TCOD_dijkstra_delete(race.dijkstra);
    TCOD_map_delete(race.tcod);
    field_free(race.field);
    grid_free(&grid);
}

/* Long winding passages with no loops: the kindest map to a priority queue. */
static Grid maze(Rng *rng, int side)
{
    Point *path = memory_new(side * side, sizeof *path);
    Grid grid;

    grid_init(&grid, side, side, TILE_WALL);
    grid_set(&grid, path[0] = (Point){1, 1}, TILE_GROUND);
    for (int length = 1; length > 0; length--) {
        for (int turn = 0, first = rng_below(rng, 4); turn < 4; turn++) {
            Dir dir = dir_turned(DIR_UP, first + turn);
            Point next = point_step(path[length - 1], dir, 2);
            if (grid_at(&grid, next) != TILE_WALL)
                continue;
            grid_set(&grid, point_step(next, dir, -1), TILE_GROUND);
            grid_set(&grid, path[length++] = next, TILE_GROUND);
            first = rng_below(rng, 4);
            turn = -1;
        }
    }
    free(path);
    return grid;
}

static Grid grid_of(Map *map)
{
    Grid grid;

    grid_copy(&grid, &map->grid);
    map_free(map);
    return grid;
}

int main(int argc, char **argv)
{
    Tally tally = {0};
    Rng rng = {1};
    Error error;
    Map map;

    printf("%-32s %-25s %s\n", "microseconds", "whole distance field", "sight, radius 12");
    printf("%-32s %8s %9s %6s %6s %7s %7s\n", "", "ours", "libtcod", "", "ours", "libtcod", "");
    for (int side = 64; side <= 1024; side *= 16) {
        run_race(&tally, "open", grids_random(&rng, side, side, 0));
        run_race(&tally, "a fifth walls", grids_random(&rng, side, side, 20));
        run_race(&tally, "maze", maze(&rng, side - 1));
    }
    run_race(&tally, "maze", maze(&rng, 2047));
    for (int depth = 1; depth <= DEPTH_COUNT; depth += 4) {
        generate_forest(&map, 1, depth);
        run_race(&tally, depth_spec(depth)->title, grid_of(&map));
    }
    for (int i = 1; i < argc; i++) {
        const char *slash = strrchr(argv[i], '/');
        if (!load_map(&map, argv[i], NULL, &error))
            return fprintf(stderr, "%s\n", error.text) != 0;
        run_race(&tally, slash ? slash + 1 : argv[i], grid_of(&map));
    }
    printf("distance field: %.1fx libtcod at least, %.1fx in geometric mean\n", tally.least,
           exp(tally.log_sum / tally.count));
    return EXIT_SUCCESS;
}
