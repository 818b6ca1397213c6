#include "map/generate_plot.h"

#include "base/memory.h"

void plot_init(Plot *plot, Map *map, uint64_t seed, const DepthSpec *spec)
{
    grid_init(&map->grid, spec->width, spec->height, TILE_WALL);
    *plot = (Plot){
        .map = map,
        .grid = &map->grid,
        .spec = spec,
        .rng = rng_new(seed, RNG_FOREST, map->depth),
        .field = field_new(&map->grid),
        .kept = memory_new(grid_slots(&map->grid), sizeof *plot->kept),
        .cells = memory_new(grid_slots(&map->grid), sizeof *plot->cells),
    };
    for (int y = 1; y < spec->height - 1; y++) {
        for (int x = 1; x < spec->width - 1; x++) {
            grid_set(plot->grid, (Point){x, y}, TILE_GROUND);
            plot->cells[plot->cell_count++] = (Point){x, y};
        }
    }
}

void plot_free(Plot *plot)
{
    field_free(plot->field);
    free(plot->kept);
    free(plot->cells);
}

void plot_shuffle(Plot *plot)
{
    for (int i = plot->cell_count - 1; i > 0; i--) {
        int other = rng_below(&plot->rng, i + 1);
        Point cell = plot->cells[other];
        plot->cells[other] = plot->cells[i];
        plot->cells[i] = cell;
    }
}

int plot_noise(uint64_t salt, Point cell, int scale)
{
    int sum = 0;

    /* Blend random heights at the corners of the square that the cell is in. */
    for (int corner = 0; corner < 4; corner++) {
        int x = cell.x / scale + corner % 2, y = cell.y / scale + corner / 2;
        int height = (int)(rng_mix(salt + (uint64_t)y * GRID_MAX_SIDE + x) & 255);
        sum += height * (scale - abs(x * scale - cell.x)) * (scale - abs(y * scale - cell.y));
    }
    return sum / (scale * scale);
}

int plot_span(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

int plot_inset(const Plot *plot, Point cell)
{
    return int_min(int_min(cell.x, plot->grid->width - 1 - cell.x),
                   int_min(cell.y, plot->grid->height - 1 - cell.y));
}

int plot_beside(const Plot *plot, Point cell, Tile tile)
{
    int count = 0;

    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++)
        count += grid_at(plot->grid, point_step(cell, dir, 1)) == tile;
    return count;
}

void plot_keep(Plot *plot, Point cell, Tile tile)
{
    grid_set(plot->grid, cell, tile);
    plot->kept[grid_index(plot->grid, cell)] = true;
}

void plot_patch(Plot *plot, Point heart, Tile tile, int size)
{
    Point cell;

    field_start(plot->field, heart, FIELD_FROM_SOURCE);
    for (int n = 0; n < size && field_nth(plot->field, n, &cell); n++)
        if (grid_at(plot->grid, cell) == TILE_GROUND)
            grid_set(plot->grid, cell, tile);
}

/* Wall up a dead end, and any that this leaves behind it. */
static void fill_dead_end(Plot *plot, Point cell)
{
    if (grid_at(plot->grid, cell) != TILE_GROUND || plot_beside(plot, cell, TILE_WALL) < 3)
        return;
    grid_set(plot->grid, cell, TILE_WALL);
    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++)
        fill_dead_end(plot, point_step(cell, dir, 1));
}

void plot_roughen_border(Plot *plot)
{
    enum { CORNER_CELLS = 6 };
    const Grid *grid = plot->grid;
    uint64_t salt = rng_next(&plot->rng);

    for (int i = 0; i < plot->cell_count; i++) {
        Point cell = plot->cells[i];
        int in_x = int_min(cell.x, grid->width - 1 - cell.x);
        int in_y = int_min(cell.y, grid->height - 1 - cell.y);

        /* The noise is taken at the edge, so that the trees are solid from there inward. */
        Point edge = in_x < in_y ? (Point){cell.x == in_x ? 0 : grid->width, cell.y}
                                 : (Point){cell.x, cell.y == in_y ? 0 : grid->height};
        if (in_x + in_y < CORNER_CELLS || int_min(in_x, in_y) <= plot_noise(salt, edge, 4) / 96)
            grid_set(plot->grid, cell, TILE_WALL);
    }
    for (int i = 0; i < plot->cell_count; i++)
        fill_dead_end(plot, plot->cells[i]);
}

static void open_tunnel(Plot *plot, Dir edge, int row)
{
    Point cell = grid_edge_cell(plot->grid, edge, row);

    for (; grid_at(plot->grid, cell) == TILE_WALL; cell = point_step(cell, dir_opposite(edge), 1))
        plot_keep(plot, cell, TILE_GROUND);
}

void plot_open_tunnels(Plot *plot)
{
    enum { FIRST_LONE_DEPTH = 3 };
    int height = plot->grid->height;
    int upper = rng_between(&plot->rng, 5, height / 2 - 3) | 1;
    int lower = rng_between(&plot->rng, height / 2 + 3, height - 6) | 1;

    for (int side = 0; side < 2; side++) {
        open_tunnel(plot, side ? DIR_RIGHT : DIR_LEFT, upper);
        open_tunnel(plot, side ? DIR_RIGHT : DIR_LEFT, lower);
    }

    /* An opening that faces a wall comes out at either of the others: a gamble. */
    if (plot->map->depth >= FIRST_LONE_DEPTH)
        open_tunnel(plot, rng_percent(&plot->rng, 50) ? DIR_RIGHT : DIR_LEFT,
                    (upper + lower) / 2 | 1);
}

void plot_choose_sites(Plot *plot, int gap, int inset)
{
    plot_shuffle(plot);
    for (int i = 0; i < plot->cell_count && plot->site_count < PLOT_MAX_SITES; i++) {
        Point cell = plot->cells[i];
        bool fits = plot_inset(plot, cell) >= inset;
        for (int other = 0; fits && other < plot->site_count; other++)
            fits = plot_span(cell, plot->sites[other]) >= gap * gap;
        if (fits)
            plot->sites[plot->site_count++] = cell;
    }
}

/* Three straight legs, since Sam runs in straight lines: a staircase would be all turns. */
static void lay_path(Plot *plot, Point from, Point to)
{
    Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    bool level = abs(from.x - to.x) > abs(from.y - to.y);
    Point bends[] = {level ? (Point){middle.x, from.y} : (Point){from.x, middle.y},
                     level ? (Point){middle.x, to.y} : (Point){to.x, middle.y}, to};

    for (int leg = 0; leg < COUNT_OF(bends); leg++) {
        while (!point_equal(from, bends[leg])) {
            from = point_step(from, point_line(from, bends[leg]), 1);
            plot_keep(plot, from, TILE_GROUND);
        }
    }
}

/* Whether no other site lies in the circle that has these two at the ends of its diameter. */
static bool are_neighbours(const Plot *plot, Point a, Point b)
{
    for (int i = 0; i < plot->site_count; i++)
        if (plot_span(a, plot->sites[i]) + plot_span(plot->sites[i], b) < plot_span(a, b))
            return false;
    return true;
}

void plot_join_sites(Plot *plot)
{
    for (int a = 0; a < plot->site_count; a++)
        for (int b = 0; b < a; b++)
            if (are_neighbours(plot, plot->sites[a], plot->sites[b]))
                lay_path(plot, plot->sites[a], plot->sites[b]);
}
