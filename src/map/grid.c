#include "map/grid.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "map/field.h"

static const char *const tunnels_names[] = {"off", "sides", "all"};
const Words tunnels_words = WORDS_OF(tunnels_names);

void grid_init(Grid *grid, int width, int height, Tile fill)
{
    assert(width >= 0 && width <= GRID_MAX_SIDE && height >= 0 && height <= GRID_MAX_SIDE);
    assert(width * height <= GRID_MAX_CELLS);
    *grid = (Grid){.width = width, .height = height, .stride = width + 2};
    grid->tiles = memory_new(grid_slots(grid), 1);
    for (int y = 0; y < height && fill != TILE_UNKNOWN; y++)
        memset(&grid->tiles[grid_index(grid, (Point){0, y})], (int)fill, width);
}

static void copy_tunnels(Grid *copy, const Grid *grid)
{
    copy->tunnels = grid->tunnels;
    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++) {
        Openings from = grid->openings[edge];
        copy->openings[edge] =
            (Openings){memory_copy(from.cells, from.count, sizeof(Point)), from.count};
    }
}

void grid_copy(Grid *copy, const Grid *grid)
{
    *copy = *grid;
    copy->tiles = memory_copy(grid->tiles, grid_slots(grid), 1);
    copy_tunnels(copy, grid);
}

void grid_init_unknown(Grid *memory, const Grid *grid)
{
    grid_init(memory, grid->width, grid->height, TILE_UNKNOWN);
    copy_tunnels(memory, grid);
}

static void unlink_edges(Grid *grid)
{
    grid->tunnels = TUNNELS_OFF;
    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++) {
        free(grid->openings[edge].cells);
        grid->openings[edge] = (Openings){0};
    }
}

void grid_free(Grid *grid)
{
    unlink_edges(grid);
    free(grid->tiles);
    *grid = (Grid){0};
}

Point grid_edge_cell(const Grid *grid, Dir edge, int along)
{
    if (grid_edge_is_side(edge))
        return (Point){edge == DIR_LEFT ? 0 : grid->width - 1, along};
    return (Point){along, edge == DIR_UP ? 0 : grid->height - 1};
}

static Openings find_openings(const Grid *grid, Dir edge, Field *on_foot)
{
    Openings found = {0};
    int capacity = 0;
    Point cell;

    for (int along = 0; grid_has(grid, cell = grid_edge_cell(grid, edge, along)); along++) {
        if (field_distance(on_foot, cell, FIELD_FAR) == FIELD_FAR)
            continue;
        found.cells = memory_grow(found.cells, &capacity, found.count + 1, sizeof cell);
        found.cells[found.count++] = cell;
    }
    return found;
}

void grid_link(Grid *grid, Tunnels tunnels, Point start)
{
    unlink_edges(grid);
    if (tunnels == TUNNELS_OFF)
        return;

    Field *on_foot = field_new(grid);
    field_start(on_foot, start, FIELD_FROM_SOURCE);
    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++)
        if (grid_edge_has_tunnels(tunnels, edge))
            grid->openings[edge] = find_openings(grid, edge, on_foot);
    field_free(on_foot);
    grid->tunnels = tunnels;
}

/* Along one edge, only one coordinate differs. */
static int compare_along_edge(const void *left, const void *right)
{
    const Point *a = left, *b = right;
    return a->x - b->x + a->y - b->y;
}

bool grid_is_opening(const Grid *grid, Dir edge, Point cell)
{
    Openings all = grid->openings[edge];

    if (all.count == 0)
        return false;
    const Point *found = bsearch(&cell, all.cells, all.count, sizeof cell, compare_along_edge);
    return found && point_equal(*found, cell);
}

static bool takes_tunnel(const Grid *grid, Point from, Dir dir)
{
    return !grid_has(grid, point_step(from, dir, 1)) && grid_edge_has_tunnels(grid->tunnels, dir) &&
           grid_has(grid, from);
}

Point grid_ahead(const Grid *grid, Point from, Dir dir)
{
    Point next = point_step(from, dir, 1);

    if (!takes_tunnel(grid, from, dir))
        return next;
    return (Point){(next.x + grid->width) % grid->width, (next.y + grid->height) % grid->height};
}

bool grid_scatters(const Grid *grid, Point from, Dir dir)
{
    if (!takes_tunnel(grid, from, dir))
        return false;
    Tile facing = grid_at(grid, grid_ahead(grid, from, dir));
    return tile_blocks(facing) && facing != TILE_UNKNOWN;
}

int grid_exit_count(const Grid *grid, Point from, Dir dir)
{
    if (!grid_scatters(grid, from, dir))
        return dir != DIR_NONE && !tile_blocks(grid_at(grid, grid_ahead(grid, from, dir)));

    const Openings *far = &grid->openings[dir_opposite(dir)];
    int count = 0;
    for (int i = 0; i < far->count; i++)
        count += !tile_blocks(grid_at(grid, far->cells[i]));
    return count;
}

Point grid_exit(const Grid *grid, Point from, Dir dir, int which)
{
    if (!grid_scatters(grid, from, dir))
        return grid_ahead(grid, from, dir);

    const Openings *far = &grid->openings[dir_opposite(dir)];
    for (int i = 0;; i++) {
        assert(i < far->count);
        if (!tile_blocks(grid_at(grid, far->cells[i])) && which-- == 0)
            return far->cells[i];
    }
}
