/*
 * Each quarter of the circle is scanned in rows of growing depth, between two slopes that walls
 * narrow. A wall is seen if any of it lies between them, but an open cell only if its centre does,
 * which is what makes sight symmetric. The grid's opaque rim keeps a scan from leaving the tiles.
 */
#include "map/sight.h"

#include <assert.h>

/* Columns to the side for each row of depth, as an exact fraction with a positive `run`. */
typedef struct Slope {
    int rise, run;
} Slope;

typedef struct Quarter {
    Sight *sight;
    const int *half_widths; /* of the circle, by depth */
    const uint8_t *eye;     /* in the grid's tiles */
    int depth_step, column_step;
    int sign;      /* of depth on the grid's axis */
    bool sideways; /* depth runs along x, and columns along y */
} Quarter;

/* The bits from `first` to `last` columns right of the eye. */
static uint32_t span_bits(int first, int last)
{
    return (2U << (last + SIGHT_MAX_RADIUS)) - (1U << (first + SIGHT_MAX_RADIUS));
}

static void reveal(const Quarter *quarter, int depth, int first, int last)
{
    uint32_t *middle = &quarter->sight->rows[SIGHT_MAX_RADIUS];
    int offset = quarter->sign * depth;

    if (quarter->sideways) {
        for (int column = first; column <= last; column++)
            middle[column] |= span_bits(offset, offset);
    } else if (first <= last) {
        middle[offset] |= span_bits(first, last);
    }
}

/* The column where a slope crosses a row, halves rounding up. Adding `depth` keeps it positive. */
static int column_at(Slope slope, int depth)
{
    return (2 * depth * (slope.rise + slope.run) + slope.run) / (2 * slope.run) - depth;
}

static Slope left_edge(int column, int depth)
{
    return (Slope){2 * column - 1, 2 * depth};
}

static void scan(const Quarter *quarter, int depth, Slope start, Slope end)
{
    for (; depth <= quarter->sight->radius; depth++) {
        const uint8_t *row = quarter->eye + depth * quarter->depth_step;
        int step = quarter->column_step, half_width = quarter->half_widths[depth];
        int first = int_max(column_at(start, depth), -half_width);
        int last = int_min(-column_at((Slope){-end.rise, end.run}, depth), half_width);
        if (first > last)
            return;

        bool in_wall = tile_is_opaque(row[first * step]);
        bool hide_first = !in_wall && first * start.run < depth * start.rise;
        bool hide_last = !tile_is_opaque(row[last * step]) && last * end.run > depth * end.rise;
        reveal(quarter, depth, first + hide_first, last - hide_last);

        for (int column = first + 1; column <= last; column++) {
            if (tile_is_opaque(row[column * step]) == in_wall)
                continue;
            in_wall = !in_wall;
            if (in_wall)
                scan(quarter, depth + 1, start, left_edge(column, depth));
            else
                start = left_edge(column, depth);
        }
        if (in_wall)
            return;
    }
}

static void hide_rim(Sight *sight, const Grid *grid)
{
    uint32_t columns = span_bits(int_max(-sight->eye.x, -SIGHT_MAX_RADIUS),
                                 int_min(grid->width - 1 - sight->eye.x, SIGHT_MAX_RADIUS));

    for (int row = 0; row < SIGHT_SPAN; row++) {
        int y = sight->eye.y + row - SIGHT_MAX_RADIUS;
        sight->rows[row] &= y >= 0 && y < grid->height ? columns : 0;
    }
}

void sight_cast(Sight *sight, const Grid *grid, Point eye, int radius)
{
    int half_widths[SIGHT_MAX_RADIUS + 1] = {0};

    assert(radius >= 0 && radius <= SIGHT_MAX_RADIUS);
    *sight = (Sight){.eye = eye, .radius = radius};
    if (!grid_has(grid, eye))
        return;

    for (int depth = 0, half = radius; depth <= radius; depth++) {
        while (depth * depth + half * half > radius * radius + radius)
            half--;
        half_widths[depth] = half;
    }
    sight->rows[SIGHT_MAX_RADIUS] = span_bits(0, 0);

    const uint8_t *at = &grid->tiles[grid_index(grid, eye)];
    for (int sign = -1; sign <= 1; sign += 2) {
        Quarter upright = {sight, half_widths, at, sign * grid->stride, 1, sign, false};
        Quarter sideways = {sight, half_widths, at, sign, grid->stride, sign, true};
        scan(&upright, 1, (Slope){-1, 1}, (Slope){1, 1});
        scan(&sideways, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
    hide_rim(sight, grid);
}

void sight_remember(const Sight *sight, const Grid *grid, Grid *memory)
{
    for (int row = 0; row < SIGHT_SPAN; row++) {
        for (uint32_t bits = sight->rows[row]; bits; bits &= bits - 1) {
            Point cell = {sight->eye.x + __builtin_ctz(bits) - SIGHT_MAX_RADIUS,
                          sight->eye.y + row - SIGHT_MAX_RADIUS};
            grid_set(memory, cell, grid_at(grid, cell));
        }
    }
}
