#include "editor/sketch.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "map/amend.h"

/*
 * A change holds what the draft does not have now: a whole other draft, or the character of a run
 * of cells. Swapping that with the draft's both undoes and redoes it.
 */
struct Change {
    bool starts_step;
    int first, count;
    uint32_t character;
    Draft *draft;
};

void sketch_init(Sketch *sketch, Draft *draft)
{
    *sketch = (Sketch){.draft = *draft};
    *draft = (Draft){0};
}

static void forget_undone(Sketch *sketch)
{
    for (; sketch->count > sketch->done; sketch->count--) {
        Draft *draft = sketch->changes[sketch->count - 1].draft;
        if (draft)
            draft_free(draft);
        free(draft);
    }
    if (sketch->saved > sketch->done)
        sketch->saved = -1;
}

void sketch_free(Sketch *sketch)
{
    sketch->done = 0;
    forget_undone(sketch);
    free(sketch->changes);
    draft_free(&sketch->draft);
}

static void swap(Sketch *sketch, Change *change)
{
    if (change->draft) {
        Draft other = *change->draft;
        *change->draft = sketch->draft;
        sketch->draft = other;
    } else {
        uint32_t *run = &sketch->draft.cells[change->first], other = change->character;
        change->character = run[0];
        for (int i = 0; i < change->count; i++)
            run[i] = other;
    }
    sketch->revision++;
}

static void make(Sketch *sketch, Change change)
{
    forget_undone(sketch);
    swap(sketch, &change);
    change.starts_step = !sketch->in_step;
    sketch->in_step = true;
    sketch->changes =
        memory_grow(sketch->changes, &sketch->capacity, sketch->count + 1, sizeof change);
    sketch->changes[sketch->count++] = change;
    sketch->done = sketch->count;
}

void sketch_put(Sketch *sketch, Point cell, uint32_t character)
{
    uint32_t *cells = sketch->draft.cells;
    int index = cell.y * sketch->draft.width + cell.x;
    Change *last = sketch->in_step ? &sketch->changes[sketch->done - 1] : NULL;

    assert(rect_has(sketch_bounds(sketch), cell));
    if (cells[index] == character)
        return;

    /* Growing the last run keeps the history of a great fill small. */
    if (last && !last->draft && last->first + last->count == index &&
        last->character == cells[index] && cells[index - 1] == character) {
        cells[index] = character;
        last->count++;
        sketch->revision++;
    } else {
        make(sketch, (Change){.first = index, .count = 1, .character = character});
    }
}

void sketch_replace(Sketch *sketch, Draft *draft)
{
    make(sketch, (Change){.draft = memory_copy(draft, 1, sizeof *draft)});
    *draft = (Draft){0};
}

uint32_t sketch_symbol(Sketch *sketch, Meaning meaning)
{
    Draft next;

    if (legend_find(&sketch->draft.legend, ' ') != meaning &&
        !legend_symbol(&sketch->draft.legend, meaning)) {
        draft_copy(&next, &sketch->draft);
        sketch_replace(sketch, &next);
    }
    return amend_symbol(&sketch->draft, meaning);
}

bool sketch_set_header(Sketch *sketch, HeaderKey key, const char *value, Error *error)
{
    Draft next;

    if (strcmp(value, key == HEADER_LEGEND ? "" : sketch->draft.header.values[key]) == 0)
        return true;
    draft_copy(&next, &sketch->draft);

    bool ok = amend_header(&next, key, value, error);
    if (ok)
        sketch_replace(sketch, &next);
    draft_free(&next);
    return ok;
}

bool sketch_resize(Sketch *sketch, int width, int height, Error *error)
{
    const Draft *old = &sketch->draft;
    Draft next;

    if (width < 1 || height < 1 || width > GRID_MAX_SIDE || height > GRID_MAX_SIDE ||
        width * height > GRID_MAX_CELLS)
        return error_set(error, "a map has from 1 to %d cells a side, and at most %d in all",
                         GRID_MAX_SIDE, GRID_MAX_CELLS);
    if (width == old->width && height == old->height)
        return true;

    draft_copy(&next, old);
    uint32_t wall = amend_symbol(&next, MEANING_WALL), ground = amend_symbol(&next, MEANING_GROUND);
    free(next.cells);
    next.cells = memory_new(width * height, sizeof *next.cells);
    next.width = width;
    next.height = height;
    for (Point p = {0, 0}; p.y < height; p.y++) {
        for (p.x = 0; p.x < width; p.x++) {
            uint32_t added = rect_has((Rect){1, 1, width - 2, height - 2}, p) ? ground : wall;
            *draft_cell(&next, p) =
                rect_has(sketch_bounds(sketch), p) ? *draft_cell(old, p) : added;
        }
    }
    sketch_replace(sketch, &next);
    return true;
}

void sketch_end_step(Sketch *sketch)
{
    sketch->in_step = false;
}

static void revisit(Sketch *sketch, Change *change, Point *where)
{
    swap(sketch, change);
    if (!change->draft)
        *where = (Point){change->first % sketch->draft.width, change->first / sketch->draft.width};
}

bool sketch_undo(Sketch *sketch, Point *where)
{
    sketch_end_step(sketch);
    if (sketch->done == 0)
        return false;
    do
        revisit(sketch, &sketch->changes[--sketch->done], where);
    while (!sketch->changes[sketch->done].starts_step);
    return true;
}

bool sketch_redo(Sketch *sketch, Point *where)
{
    if (sketch->done == sketch->count)
        return false;
    do
        revisit(sketch, &sketch->changes[sketch->done++], where);
    while (sketch->done < sketch->count && !sketch->changes[sketch->done].starts_step);
    return true;
}

void sketch_mark_saved(Sketch *sketch)
{
    sketch_end_step(sketch);
    sketch->saved = sketch->done;
}
