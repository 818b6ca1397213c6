/*
 * A rectangle of tiles, and the tunnels that join its edges.
 *
 * The tiles have a rim of TILE_UNKNOWN, one cell wide, so that a search can look at the
 * neighbours of any cell without checking bounds. A zeroed Grid is empty and safe to free.
 */
#ifndef WOLFWOOD_MAP_GRID_H
#define WOLFWOOD_MAP_GRID_H

#include <stdint.h>

#include "base/geometry.h"
#include "content/tiles.h"

enum { GRID_MAX_SIDE = 4096, GRID_MAX_CELLS = 4194304 };

typedef enum Tunnels { TUNNELS_OFF, TUNNELS_SIDES, TUNNELS_ALL } Tunnels;

/* The openings in one edge that Sam can reach on foot from his start, in reading order. */
typedef struct Openings {
    Point *cells;
    int count;
} Openings;

typedef struct Grid {
    int width, height;
    int stride;     /* width + 2 */
    uint8_t *tiles; /* of Tile, by grid_index() */
    Tunnels tunnels;
    Openings openings[DIR_COUNT]; /* by edge: DIR_LEFT is the left edge */
} Grid;

extern const Words tunnels_words;

void grid_init(Grid *grid, int width, int height, Tile fill);
void grid_copy(Grid *copy, const Grid *grid);

/* The same size and tunnels as `grid`, with every tile unknown: a memory of it. */
void grid_init_unknown(Grid *memory, const Grid *grid);

void grid_free(Grid *grid);

/* Set the tunnels, and find the openings that can be walked to from `start`. */
void grid_link(Grid *grid, Tunnels tunnels, Point start);

/*
 * Where a step from `from` can end: the neighbour, or through a tunnel the facing cell if that is
 * open, else any opening of the far edge. grid_exit_count() is 0 if the way is shut, and
 * grid_exit() gives each by number. Exits that are blocked or unknown now are not counted.
 */
int grid_exit_count(const Grid *grid, Point from, Dir dir);
Point grid_exit(const Grid *grid, Point from, Dir dir, int which);

/* The neighbour, or through a tunnel the facing cell, whether it is open or not. */
Point grid_ahead(const Grid *grid, Point from, Dir dir);

/* Whether a step takes a tunnel whose facing cell is known to block, and so ends at any opening. */
bool grid_scatters(const Grid *grid, Point from, Dir dir);

/* The cells of an edge in reading order, from 0 until they are off the grid. */
Point grid_edge_cell(const Grid *grid, Dir edge, int along);

bool grid_is_opening(const Grid *grid, Dir edge, Point cell);

static inline bool grid_edge_is_side(Dir edge)
{
    return edge == DIR_LEFT || edge == DIR_RIGHT;
}

static inline bool grid_edge_has_tunnels(Tunnels tunnels, Dir edge)
{
    return tunnels == TUNNELS_ALL || (tunnels == TUNNELS_SIDES && grid_edge_is_side(edge));
}

static inline bool grid_has(const Grid *grid, Point p)
{
    return p.x >= 0 && p.y >= 0 && p.x < grid->width && p.y < grid->height;
}

/* The length of an array with an item for each grid_index(). */
static inline int grid_slots(const Grid *grid)
{
    return grid->stride * (grid->height + 2);
}

static inline int grid_index(const Grid *grid, Point p)
{
    return (p.y + 1) * grid->stride + p.x + 1;
}

static inline Point grid_point(const Grid *grid, int index)
{
    return (Point){index % grid->stride - 1, index / grid->stride - 1};
}

/* TILE_UNKNOWN for any point off the grid. */
static inline Tile grid_at(const Grid *grid, Point p)
{
    return grid_has(grid, p) ? (Tile)grid->tiles[grid_index(grid, p)] : TILE_UNKNOWN;
}

static inline void grid_set(Grid *grid, Point p, Tile tile)
{
    grid->tiles[grid_index(grid, p)] = (uint8_t)tile;
}

#endif
