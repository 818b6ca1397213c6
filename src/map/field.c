#include "map/field.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#include "base/memory.h"

/*
 * A cell's mark is `zero` plus its distance, or `zero` - 1 if it is barred. Each start raises
 * `zero` above every mark so far, which makes them all stale without touching them.
 */
struct Field {
    const Grid *grid;
    FieldSense sense;
    uint32_t *marks; /* by grid_index() */
    uint32_t zero;
    int *queue; /* the index of every cell found, nearest first */
    int found, expanded;
    bool scattered[DIR_COUNT]; /* by edge: its many-to-many tunnel has been followed */
};

Field *field_new(const Grid *grid)
{
    Field *field = memory_new(1, sizeof *field);

    field->grid = grid;
    field->marks = memory_new(grid_slots(grid), sizeof *field->marks);
    field->queue = memory_new(grid_slots(grid), sizeof *field->queue);
    field_start(field, POINT_NOWHERE, FIELD_TO_SOURCE);
    return field;
}

void field_free(Field *field)
{
    if (!field)
        return;
    free(field->marks);
    free(field->queue);
    free(field);
}

void field_start(Field *field, Point source, FieldSense sense)
{
    if (field->found > 0)
        field->zero = field->marks[field->queue[field->found - 1]];
    if (field->zero > UINT32_MAX - 2 * FIELD_FAR) {
        memset(field->marks, 0, grid_slots(field->grid) * sizeof *field->marks);
        field->zero = 0;
    }
    field->zero += 2;
    field->sense = sense;
    field->found = field->expanded = 0;
    memset(field->scattered, 0, sizeof field->scattered);
    if (grid_has(field->grid, source)) {
        field->queue[field->found++] = grid_index(field->grid, source);
        field->marks[field->queue[0]] = field->zero;
    }
}

static bool is_fresh(const Field *field, int index)
{
    return field->marks[index] < field->zero - 1;
}

void field_bar(Field *field, Point cell)
{
    assert(field->expanded == 0);
    if (grid_has(field->grid, cell) && is_fresh(field, grid_index(field->grid, cell)))
        field->marks[grid_index(field->grid, cell)] = field->zero - 1;
}

static inline void visit(Field *field, const uint8_t *tiles, int index, uint32_t mark)
{
    if (!tile_blocks(tiles[index]) && is_fresh(field, index)) {
        field->marks[index] = mark;
        field->queue[field->found++] = index;
    }
}

static void visit_cell(Field *field, Point cell, uint32_t mark)
{
    visit(field, field->grid->tiles, grid_index(field->grid, cell), mark);
}

/*
 * Every cell of an edge that faces a wall leads to every opening of the far edge. The first of
 * them that the search meets is the nearest, so following that one alone keeps the search linear.
 */
static void scatter(Field *field, Point cell, Dir edge, uint32_t mark)
{
    const Grid *grid = field->grid;
    Dir far = dir_opposite(edge);

    if (field->sense == FIELD_FROM_SOURCE && grid_scatters(grid, cell, edge)) {
        field->scattered[edge] = true;
        for (int i = 0; i < grid->openings[far].count; i++)
            visit_cell(field, grid->openings[far].cells[i], mark);
    } else if (field->sense == FIELD_TO_SOURCE && grid_is_opening(grid, edge, cell)) {
        Point mouth;
        field->scattered[edge] = true;
        for (int along = 0; grid_has(grid, mouth = grid_edge_cell(grid, far, along)); along++)
            if (grid_scatters(grid, mouth, far))
                visit_cell(field, mouth, mark);
    }
}

static void follow_tunnels(Field *field, int index, uint32_t mark)
{
    const Grid *grid = field->grid;
    Point cell = grid_point(grid, index);

    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++) {
        if (grid_has(grid, point_step(cell, edge, 1)))
            continue;
        visit_cell(field, grid_ahead(grid, cell, edge), mark); /* with no tunnel, the rim */
        if (!field->scattered[edge])
            scatter(field, cell, edge, mark);
    }
}

/* Search until `target` is marked, more than `enough` cells are found, or `limit` is reached. */
static void search(Field *field, int target, int enough, int limit)
{
    const uint8_t *tiles = field->grid->tiles;
    const int stride = field->grid->stride;
    const bool tunnels = field->grid->tunnels != TUNNELS_OFF;
    const uint32_t last_mark = field->zero + int_min(limit, FIELD_FAR);
    Field local = *field; /* no store to the arrays can alias this, so it stays in registers */

    while (local.expanded < local.found && local.found <= enough && is_fresh(&local, target)) {
        int index = local.queue[local.expanded];
        uint32_t mark = local.marks[index] + 1;
        if (mark > last_mark)
            break;
        local.expanded++;
        visit(&local, tiles, index - stride, mark);
        visit(&local, tiles, index + 1, mark);
        visit(&local, tiles, index + stride, mark);
        visit(&local, tiles, index - 1, mark);

        /* Only a cell beside an unknown tile, as the rim is, can be on an edge. */
        if (tunnels && !(tiles[index - stride] && tiles[index + 1] && tiles[index + stride] &&
                         tiles[index - 1])) {
            field->found = local.found;
            follow_tunnels(field, index, mark);
            local.found = field->found;
        }
    }
    field->found = local.found;
    field->expanded = local.expanded;
}

int field_distance(Field *field, Point cell, int limit)
{
    if (!grid_has(field->grid, cell) || limit < 0)
        return FIELD_FAR;

    int index = grid_index(field->grid, cell);
    if (is_fresh(field, index) && !tile_blocks(field->grid->tiles[index]))
        search(field, index, INT_MAX, limit);

    /* A stale or barred mark wraps round, to more than any distance. */
    uint32_t steps = field->marks[index] - field->zero;
    return steps <= (uint32_t)int_min(limit, FIELD_FAR) ? (int)steps : FIELD_FAR;
}

bool field_nth(Field *field, int n, Point *cell)
{
    enum { RIM_CORNER = 0 }; /* a target that is never marked */

    assert(n >= 0);
    if (n >= field->found)
        search(field, RIM_CORNER, n, FIELD_FAR);
    if (n >= field->found)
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
