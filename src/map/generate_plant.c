/* Planting thickets, and clumps of trees where they leave Sam room to dodge. */
#include <assert.h>

#include "map/generate.h"
#include "map/generate_plot.h"

enum { CLUMP_MAX_TREES = 64 };

typedef struct Clump {
    Point trees[CLUMP_MAX_TREES];
    int count;
} Clump;

static bool has_room(const Plot *plot, Point cell)
{
    if (plot_inset(plot, cell) < 2)
        return false;

    /* Counting is faster than stopping at the first, which no processor can predict. */
    int index = grid_index(plot->grid, cell), obstacles = plot->kept[index];
    for (int dy = -1; dy <= 1; dy++) {
        const uint8_t *row = &plot->grid->tiles[index + dy * plot->grid->stride];
        obstacles += tile_blocks(row[-1]) + tile_blocks(row[0]) + tile_blocks(row[1]);
    }
    return obstacles == 0;
}

/* Lay a picture out from `corner`, in one of its eight turns and reflections, if it has room. */
static bool fit(const Plot *plot, const char *picture, Point corner, int turn, Clump *clump)
{
    Dir across = dir_turned(DIR_UP, turn), down = dir_turned(across, turn < 4 ? 1 : 3);
    int row = 0, column = 0;

    clump->count = 0;
    for (; *picture; picture++, column++) {
        if (*picture == '/') {
            row++;
            column = -1;
        } else if (*picture == 'w') {
            Point tree = point_step(point_step(corner, across, column), down, row);
            if (!has_room(plot, tree))
                return false;
            assert(clump->count < CLUMP_MAX_TREES);
            clump->trees[clump->count++] = tree;
        }
    }
    return true;
}

static bool is_hemmed_in(const Grid *grid, Point cell, Dir side)
{
    return !tile_blocks(grid_at(grid, cell)) &&
           tile_blocks(grid_at(grid, point_step(cell, side, 1))) &&
           tile_blocks(grid_at(grid, point_step(cell, side, -1)));
}

/* The length of the passage through this cell that has trees on `side` and opposite. */
static int run_cells(const Grid *grid, Point cell, Dir side)
{
    Dir along = dir_turned(side, 1);
    int ahead = 0, behind = 0;

    while (is_hemmed_in(grid, point_step(cell, along, ahead), side))
        ahead++;
    while (ahead > 0 && is_hemmed_in(grid, point_step(cell, along, -behind - 1), side))
        behind++;
    return ahead + behind;
}

static bool is_fair(const Grid *grid, const Clump *clump)
{
    for (int i = 0; i < clump->count; i++)
        for (Dir side = DIR_UP; side < DIR_COUNT; side++)
            if (run_cells(grid, point_step(clump->trees[i], side, 1), side) >
                GENERATE_MAX_RUN_CELLS)
                return false;
    return true;
}

static void set_clump(Grid *grid, const Clump *clump, Tile tile)
{
    for (int i = 0; i < clump->count; i++)
        grid_set(grid, clump->trees[i], tile);
}

static void plant_at(Plot *plot, const char *picture, Point corner)
{
    int first_turn = rng_below(&plot->rng, 8);
    Clump clump;

    for (int i = 0; i < 8; i++) {
        if (!fit(plot, picture, corner, (first_turn + i) % 8, &clump))
            continue;
        set_clump(plot->grid, &clump, TILE_WALL);
        if (is_fair(plot->grid, &clump))
            return;
        set_clump(plot->grid, &clump, TILE_GROUND);
    }
}

void plot_plant(Plot *plot, const char *const *clumps, int count, int pitch, int percent)
{
    plot_shuffle(plot);
    for (int i = 0; i < plot->cell_count * percent / 100; i++) {
        Point cell = plot->cells[i];
        if (cell.x % pitch == 0 && cell.y % pitch == 0 && has_room(plot, cell))
            plant_at(plot, clumps[rng_below(&plot->rng, count)], cell);
    }
}

void plot_grow_thickets(Plot *plot, int percent, Tile host)
{
    enum { CONTOUR_STEP = 20 };
    uint64_t salt = rng_next(&plot->rng);
    int wanted = plot->cell_count * percent / 100;

    /* From the hilltops of the noise downward, so that they grow in drifts and not one by one. */
    for (int contour = 200; contour >= 0 && wanted > 0; contour -= CONTOUR_STEP) {
        for (int i = 0; i < plot->cell_count && wanted > 0; i++) {
            Point cell = plot->cells[i];
            int index = grid_index(plot->grid, cell);
            if (plot->grid->tiles[index] == TILE_GROUND && !plot->kept[index] &&
                plot_beside(plot, cell, host) > 0 && plot_noise(salt, cell, 4) >= contour) {
                grid_set(plot->grid, cell, TILE_THICKET);
                wanted--;
            }
        }
    }
}
