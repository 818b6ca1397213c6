#include "map/field.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "base/memory.h"

enum { SEEN = UINT8_MAX };

/* In a large maze the search is one slow thread, so it asks for memory well before it needs it. */
enum { CACHED_SLOTS = 256 * 256, PREFETCH_ROWS = 3, MARK_LAG_CELLS = 32 };

/* A search that has found one slot in so many is wide: a pass over all is cheap beside it. */
enum { WIDE_SHARE = 32 };

/* A cell's neighbours are taken in this order, and a set of them has these bits. */
enum { EAST = 1, WEST = 2, NORTH = 4, SOUTH = 8, SIDE_SETS = 16 };

/* A mark that waits for its memory to arrive. A zeroed one falls harmlessly on the rim. */
typedef struct LateMark {
    int index;
    uint32_t mark;
} LateMark;

/*
 * Cells are known by grid_index(). When a cell's turn comes, its mark becomes `zero` plus its
 * distance; a barred cell's is `zero` - 1. Each start raises `zero` above every mark so far, which
 * makes them all stale without touching them.
 */
struct Field {
    const Grid *grid;
    FieldSense sense;
    uint32_t *marks;
    uint32_t zero;
    uint8_t *seen; /* SEEN if queued, barred, or a wall beside a marked cell; else 0 */
    bool wide;     /* and SEEN for every wall, so that the search need not read the tiles */
    int *queue;    /* the cells found, nearest first; at its far end, those that are barred */
    size_t found, marked, barred;
    uint32_t mark;             /* for the next in the queue */
    bool scattered[DIR_COUNT]; /* by edge: its many-to-many tunnel has been followed */
    LateMark late[MARK_LAG_CELLS];

    /* By the set of a cell's neighbours that are shut: the offsets of the rest, and their count. */
    int open_offsets[SIDE_SETS][4];
    size_t open_counts[SIDE_SETS];
};

Field *field_new(const Grid *grid)
{
    const int offsets[] = {1, -1, -grid->stride, grid->stride};
    Field *field = memory_new(1, sizeof *field);

    for (int shut = 0; shut < SIDE_SETS; shut++)
        for (int side = 0; side < COUNT_OF(offsets); side++)
            if (!(shut >> side & 1))
                field->open_offsets[shut][field->open_counts[shut]++] = offsets[side];
    field->grid = grid;
    field->marks = memory_new(grid_slots(grid), sizeof *field->marks);
    field->seen = memory_new(grid_slots(grid), sizeof *field->seen);
    field->queue = memory_new(grid_slots(grid), sizeof *field->queue);
    field_start(field, POINT_NOWHERE, FIELD_TO_SOURCE);
    return field;
}

void field_free(Field *field)
{
    if (!field)
        return;
    free(field->marks);
    free(field->seen);
    free(field->queue);
    free(field);
}

/* Undo what the last search saw, at a fraction of what it cost. */
static void forget(Field *field)
{
    size_t slots = grid_slots(field->grid);
    int stride = field->grid->stride;
    uint8_t *seen = field->seen;

    if (field->wide) {
        memset(seen, 0, slots);
        field->wide = false;
        return;
    }
    for (size_t i = 0; i < field->found; i++) {
        uint8_t *at = &seen[field->queue[i]];
        at[0] = at[-1] = at[1] = at[-stride] = at[stride] = 0;
    }
    for (size_t i = 0; i < field->barred; i++)
        seen[field->queue[slots - 1 - i]] = 0;
}

void field_start(Field *field, Point source, FieldSense sense)
{
    forget(field);
    if (field->mark > UINT32_MAX - 3 * FIELD_FAR) {
        memset(field->marks, 0, grid_slots(field->grid) * sizeof *field->marks);
        field->mark = 0;
    }
    field->zero = field->mark += 2;
    field->sense = sense;
    field->found = field->marked = field->barred = 0;
    memset(field->scattered, 0, sizeof field->scattered);
    if (grid_has(field->grid, source)) {
        field->queue[field->found++] = grid_index(field->grid, source);
        field->seen[field->queue[0]] = SEEN;
        field->marks[field->queue[0]] = field->zero;
    }
}

void field_bar(Field *field, Point cell)
{
    const Grid *grid = field->grid;

    assert(field->marked == 0);
    if (!grid_has(grid, cell) || field->seen[grid_index(grid, cell)])
        return;

    int index = grid_index(grid, cell);
    field->seen[index] = SEEN;
    field->marks[index] = field->zero - 1;
    field->queue[grid_slots(grid) - ++field->barred] = index;
}

static void visit_cell(Field *field, Point cell)
{
    if (tile_blocks(grid_at(field->grid, cell)))
        return;

    int index = grid_index(field->grid, cell);
    if (!field->seen[index])
        field->queue[field->found++] = index;
    field->seen[index] = SEEN;
}

/*
 * Every cell of an edge that faces a wall leads to every opening of the far edge. The first of
 * them that the search meets is the nearest, so following that one alone keeps the search linear.
 */
static void scatter(Field *field, Point cell, Dir edge)
{
    const Grid *grid = field->grid;
    Dir far = dir_opposite(edge);

    if (field->sense == FIELD_FROM_SOURCE && grid_scatters(grid, cell, edge)) {
        field->scattered[edge] = true;
        for (int i = 0; i < grid->openings[far].count; i++)
            visit_cell(field, grid->openings[far].cells[i]);
    } else if (field->sense == FIELD_TO_SOURCE && grid_is_opening(grid, edge, cell)) {
        Point mouth;
        field->scattered[edge] = true;
        for (int along = 0; grid_has(grid, mouth = grid_edge_cell(grid, far, along)); along++)
            if (grid_scatters(grid, mouth, far))
                visit_cell(field, mouth);
    }
}

static void follow_tunnels(Field *field, int index)
{
    const Grid *grid = field->grid;
    Point cell = grid_point(grid, index);

    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++) {
        if (grid_has(grid, point_step(cell, edge, 1)))
            continue;
        visit_cell(field, grid_ahead(grid, cell, edge)); /* with no tunnel, the rim */
        if (!field->scattered[edge])
            scatter(field, cell, edge);
    }
}

static inline unsigned walls_round(const uint8_t *tile, ptrdiff_t stride)
{
    return tile_blocks(tile[1]) * EAST | tile_blocks(tile[-1]) * WEST |
           tile_blocks(tile[-stride]) * NORTH | tile_blocks(tile[stride]) * SOUTH;
}

/* Count a cell's neighbours as seen, and return those that were already. */
static inline unsigned see_round(uint8_t *seen, ptrdiff_t stride)
{
    unsigned known =
        (seen[1] & EAST) | (seen[-1] & WEST) | (seen[-stride] & NORTH) | (seen[stride] & SOUTH);

    seen[1] = seen[-1] = seen[-stride] = seen[stride] = SEEN;
    return known;
}

static inline void add_offsets(int *restrict cells, const int *restrict offsets, int index)
{
    for (int side = 0; side < 4; side++)
        cells[side] = index + offsets[side];
}

/*
 * Mark the cells of one distance after another. In a maze no processor can predict which ways are
 * open, so nothing branches on that: four cells always go in the queue, and the table says how many
 * count. Each cell is read from the queue a turn early, so as not to wait for those writes.
 */
static void spread(Field *field, int target, size_t enough, int limit)
{
    const uint8_t *tiles = field->grid->tiles;
    const ptrdiff_t stride = field->grid->stride, reach = PREFETCH_ROWS * stride;
    const ptrdiff_t slots = grid_slots(field->grid);
    const size_t prefetch_slots = slots > CACHED_SLOTS ? slots - 2 * reach : 0;
    const bool tunnels = field->grid->tunnels != TUNNELS_OFF, wide = field->wide;
    const uint32_t zero = field->zero, last_mark = zero + int_min(limit, FIELD_FAR);

    /* A write to the arrays could alias the Field, but not these, so they stay in registers. */
    uint32_t *marks = field->marks, mark = field->mark;
    uint8_t *seen = field->seen;
    int *queue = field->queue;
    size_t marked = field->marked, found = field->found;

    for (; marked < found && found <= enough && mark <= last_mark && marks[target] < zero; mark++) {
        ptrdiff_t next = queue[marked];

        for (size_t level_end = found; marked < level_end;) {
            ptrdiff_t index = next;

            next = queue[++marked];
            if ((size_t)(index - reach) < prefetch_slots) {
                LateMark *oldest = &field->late[marked % MARK_LAG_CELLS];

                __builtin_prefetch(&seen[index - reach]);
                __builtin_prefetch(&seen[index + reach]);
                __builtin_prefetch(&marks[index]);
                marks[oldest->index] = oldest->mark;
                *oldest = (LateMark){(int)index, mark};
            } else {
                marks[index] = mark;
            }

            unsigned shut = see_round(&seen[index], stride);
            if (!wide)
                shut |= walls_round(&tiles[index], stride);
            add_offsets(&queue[found], field->open_offsets[shut], (int)index);
            found += field->open_counts[shut];

            /* Only a cell beside an unknown tile, as the rim is, can be on an edge. */
            if (tunnels && !(tiles[index - stride] && tiles[index + 1] && tiles[index + stride] &&
                             tiles[index - 1])) {
                field->found = found;
                follow_tunnels(field, (int)index);
                found = field->found;
            }
        }
    }
    for (int i = 0; prefetch_slots > 0 && i < MARK_LAG_CELLS; i++) {
        marks[field->late[i].index] = field->late[i].mark;
        field->late[i] = (LateMark){0};
    }
    field->found = found;
    field->marked = marked;
    field->mark = mark;
}

static inline void see_walls(uint8_t *restrict seen, const uint8_t *restrict tiles, size_t count)
{
    for (size_t i = 0; i < count; i++)
        seen[i] |= tiles[i] < TILE_GROUND ? SEEN : 0;
}

static void widen(Field *field)
{
    enum { BLOCK = 16 }; /* for a count that it knows, the compiler uses vectors */
    size_t slots = grid_slots(field->grid), at = 0;

    for (; at + BLOCK <= slots; at += BLOCK)
        see_walls(field->seen + at, field->grid->tiles + at, BLOCK);
    see_walls(field->seen + at, field->grid->tiles + at, slots - at);
    field->wide = true;
}

/* Search at least until `target` is marked, over `enough` cells are found, or `limit` is passed. */
static void search(Field *field, int target, size_t enough, int limit)
{
    size_t narrow_cells = grid_slots(field->grid) / WIDE_SHARE;

    if (!field->wide && narrow_cells < enough) {
        spread(field, target, narrow_cells, limit);
        if (field->found <= narrow_cells)
            return;
        widen(field);
    }
    spread(field, target, enough, limit);
}

int field_distance(Field *field, Point cell, int limit)
{
    if (!grid_has(field->grid, cell) || limit < 0)
        return FIELD_FAR;

    int index = grid_index(field->grid, cell);
    if (field->marks[index] < field->zero - 1 && !tile_blocks(field->grid->tiles[index]))
        search(field, index, SIZE_MAX, limit);

    /* A stale or barred mark wraps round, to more than any distance. */
    uint32_t steps = field->marks[index] - field->zero;
    return steps <= (uint32_t)int_min(limit, FIELD_FAR) ? (int)steps : FIELD_FAR;
}

bool field_nth(Field *field, int n, Point *cell)
{
    enum { RIM_CORNER = 0 }; /* a target that is never marked */

    assert(n >= 0);
    if ((size_t)n >= field->found)
        search(field, RIM_CORNER, n, FIELD_FAR);
    if ((size_t)n >= field->found)
        return false;
    *cell = grid_point(field->grid, field->queue[n]);
    return true;
}

Point field_best_exit(Field *field, Point cell, Dir dir, int limit)
{
    const Grid *grid = field->grid;

    if (!grid_scatters(grid, cell, dir))
        return grid_ahead(grid, cell, dir);

    const Openings *far = &grid->openings[dir_opposite(dir)];
    Point best = POINT_NOWHERE;
    for (int i = 0; i < far->count; i++) {
        if (tile_blocks(grid_at(grid, far->cells[i])))
            continue;
        int steps = field_distance(field, far->cells[i], limit);
        if (steps != FIELD_FAR || !grid_has(grid, best))
            best = far->cells[i];
        if (steps != FIELD_FAR)
            limit = steps - 1;
    }
    return best;
}

Dir field_downhill(Field *field, Point cell, Dir prefer, int limit)
{
    int steps = field_distance(field, cell, limit);

    assert(field->sense == FIELD_TO_SOURCE);
    if (steps == 0 || steps == FIELD_FAR)
        return DIR_NONE;
    for (int turns = 0; turns < 4; turns++) {
        Dir dir = dir_turned(prefer == DIR_NONE ? DIR_UP : prefer, turns);
        Point next = field_best_exit(field, cell, dir, steps - 1);
        if (field_distance(field, next, steps - 1) != FIELD_FAR)
            return dir;
    }
    return DIR_NONE;
}
