#include "map/field.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "base/memory.h"

enum { SEEN = UINT8_MAX, PREFETCH_ROWS = 3, CACHED_SLOTS = 256 * 256 };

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
    int *queue;    /* the cells found, nearest first; at its far end, those that are barred */
    size_t found, marked, barred;
    uint32_t mark;             /* for the next in the queue */
    size_t level_end;          /* where in the queue the mark goes up */
    bool scattered[DIR_COUNT]; /* by edge: its many-to-many tunnel has been followed */
};

Field *field_new(const Grid *grid)
{
    Field *field = memory_new(1, sizeof *field);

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

    if (field->found > slots / 32) {
        memset(seen, 0, slots);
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
    field->level_end = 1;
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

/*
 * Queue a cell unless it blocks or was seen. In a maze no processor can predict which, so there is
 * no branch: the cell is always written to the queue, and only counted if it belongs there.
 */
static inline void visit(Field *field, const uint8_t *tiles, ptrdiff_t index)
{
    unsigned last_blocking = field->seen[index] + TILE_GROUND - 1U; /* once seen, all block */
    bool is_new = tiles[index] > last_blocking;

    field->seen[index] = SEEN;
    field->queue[field->found] = (int)index;
    field->found += is_new;
}

static void visit_cell(Field *field, Point cell)
{
    if (!tile_blocks(grid_at(field->grid, cell)))
        visit(field, field->grid->tiles, grid_index(field->grid, cell));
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

/* In a large maze the search is one slow thread, and would wait for memory at each new row. */
static inline void prefetch_rows(const Field *field, const uint8_t *tiles, ptrdiff_t index,
                                 ptrdiff_t reach)
{
    __builtin_prefetch(&tiles[index - reach]);
    __builtin_prefetch(&tiles[index + reach]);
    __builtin_prefetch(&field->seen[index - reach]);
    __builtin_prefetch(&field->seen[index + reach]);
}

/* Search until `target` is marked, more than `enough` cells are found, or `limit` is passed. */
static void search(Field *field, int target, size_t enough, int limit)
{
    const uint8_t *tiles = field->grid->tiles;
    const ptrdiff_t stride = field->grid->stride;
    const ptrdiff_t reach = PREFETCH_ROWS * stride, slots = grid_slots(field->grid);
    const size_t prefetch_slots = slots > CACHED_SLOTS ? slots - 2 * reach : 0;
    const bool tunnels = field->grid->tunnels != TUNNELS_OFF;
    const uint32_t last_mark = field->zero + int_min(limit, FIELD_FAR);
    Field local = *field; /* no store to the arrays can alias this, so it stays in registers */

    for (ptrdiff_t index = -1; index != target && local.marked < local.found &&
                               local.found <= enough && local.mark <= last_mark;) {
        index = local.queue[local.marked++];
        local.marks[index] = local.mark;
        if ((size_t)(index - reach) < prefetch_slots)
            prefetch_rows(&local, tiles, index, reach);
        visit(&local, tiles, index + 1);
        visit(&local, tiles, index - 1);
        visit(&local, tiles, index - stride);
        visit(&local, tiles, index + stride);

        /* Only a cell beside an unknown tile, as the rim is, can be on an edge. */
        if (tunnels && !(tiles[index - stride] && tiles[index + 1] && tiles[index + stride] &&
                         tiles[index - 1])) {
            field->found = local.found;
            follow_tunnels(field, (int)index);
            local.found = field->found;
        }

        if (local.marked == local.level_end) {
            local.mark++;
            local.level_end = local.found;
        }
    }
    field->found = local.found;
    field->marked = local.marked;
    field->mark = local.mark;
    field->level_end = local.level_end;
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
