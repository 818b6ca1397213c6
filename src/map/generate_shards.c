/* Trails of shards: first those that lead from prize to prize, then others to tempt Sam aside. */
#include "map/generate_plot.h"

enum { SHARD_PERCENT = 29, MIN_TRAIL_CELLS = 4, MAX_TRAIL_CELLS = 12 };

typedef struct Trails {
    Plot *plot;
    Grid dry; /* the forest without tunnels, and with water and wolves as walls */
    int wanted;
} Trails;

static bool is_shard(const Trails *trails, Point cell)
{
    return grid_at(trails->plot->grid, cell) == TILE_SHARD;
}

/* A shard may not complete a square of four, so trails stay lines and never spread into heaps. */
static bool can_lay(const Trails *trails, Point cell)
{
    if (grid_at(trails->plot->grid, cell) != TILE_GROUND ||
        tile_blocks(grid_at(&trails->dry, cell)) || point_equal(cell, trails->plot->map->sam))
        return false;
    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
        Point ahead = point_step(cell, dir, 1);
        Dir side = dir_turned(dir, 1);
        if (is_shard(trails, ahead) && is_shard(trails, point_step(ahead, side, 1)) &&
            is_shard(trails, point_step(cell, side, 1)))
            return false;
    }
    return true;
}

static void lay(Trails *trails, Point cell)
{
    grid_set(trails->plot->grid, cell, TILE_SHARD);
    trails->wanted--;
}

/* From Sam to the nearest prize, on to the next nearest, and so on, with half of the shards. */
static void lay_tour(Trails *trails)
{
    Field *field = field_new(&trails->dry);
    int spare = trails->wanted / 2;
    Point cell;

    field_start(field, trails->plot->map->sam, FIELD_TO_SOURCE);
    for (int n = 0; trails->wanted > spare && field_nth(field, n, &cell); n++) {
        Tile tile = grid_at(&trails->dry, cell);
        if (tile != TILE_CRYSTAL && tile != TILE_EXIT)
            continue;
        grid_set(&trails->dry, cell, TILE_GROUND);
        Point prize = cell;
        for (Dir dir = DIR_NONE; (dir = field_downhill(field, cell, dir, FIELD_FAR));) {
            cell = point_step(cell, dir, 1);
            if (can_lay(trails, cell))
                lay(trails, cell);
        }
        field_start(field, prize, FIELD_TO_SOURCE);
        n = 0;
    }
    field_free(field);
}

/* Straight on where it can, and never touching another trail. One that ends too soon is undone. */
static void lay_side_trail(Trails *trails, Point cell)
{
    Plot *plot = trails->plot;
    Point laid[MAX_TRAIL_CELLS];
    int count = 0;
    Dir dir = dir_turned(DIR_UP, rng_below(&plot->rng, 4));
    const int turns[] = {0, 1, 3};

    for (int turn = 0; turn < COUNT_OF(turns) && count < MAX_TRAIL_CELLS;) {
        Dir way = dir_turned(dir, turns[turn++]);
        Point next = point_step(cell, way, count > 0);
        if (!can_lay(trails, next) || plot_beside(plot, next, TILE_SHARD) > (count > 0))
            continue;
        lay(trails, next);
        cell = laid[count++] = next;
        dir = way;
        turn = 0;
    }
    for (int i = 0; i < count && count < MIN_TRAIL_CELLS; i++) {
        grid_set(plot->grid, laid[i], TILE_GROUND);
        trails->wanted++;
    }
}

static bool is_bare(const Trails *trails, Point cell, int radius)
{
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++)
            if (is_shard(trails, (Point){cell.x + dx, cell.y + dy}))
                return false;
    return true;
}

void plot_lay_shards(Plot *plot)
{
    Trails trails = {.plot = plot};
    int open = 0;

    grid_init(&trails.dry, plot->grid->width, plot->grid->height, TILE_WALL);
    for (int i = 0; i < plot->cell_count; i++) {
        Tile tile = grid_at(plot->grid, plot->cells[i]);
        open += !tile_blocks(tile);
        if (tile != TILE_WATER)
            grid_set(&trails.dry, plot->cells[i], tile);
    }
    for (int i = 0; i < plot->map->wolf_count; i++)
        grid_set(&trails.dry, plot->map->wolves[i].cell, TILE_WALL);
    trails.wanted = open * SHARD_PERCENT / 100;

    lay_tour(&trails);
    plot_shuffle(plot);

    /* The barest parts first, so that the lantern is never far from fuel. */
    for (int radius = 4; radius >= 0; radius -= 2)
        for (int i = 0; i < plot->cell_count && trails.wanted > 0; i++)
            if (can_lay(&trails, plot->cells[i]) && is_bare(&trails, plot->cells[i], radius))
                lay_side_trail(&trails, plot->cells[i]);
    grid_free(&trails.dry);
}
