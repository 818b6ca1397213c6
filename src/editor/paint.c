#include "editor/paint.h"

#include "base/memory.h"

typedef struct Painter {
    Sketch *sketch;
    Meaning brush;
    uint32_t symbol; /* 0 until a cell needs it, since getting one can change the legend */
} Painter;

static Point reflected(const Draft *draft, Point cell, Mirror mirror)
{
    return (Point){mirror & MIRROR_ACROSS ? draft->width - 1 - cell.x : cell.x,
                   mirror & MIRROR_DOWN ? draft->height - 1 - cell.y : cell.y};
}

/* Never by a diagonal step, so that a line of ground can be walked. */
static void trace_line(Point from, Point to, PaintVisit *visit, void *context)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);

    visit(context, from);
    for (int x = 0, y = 0; x < across || y < down; visit(context, from)) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            from.x += to.x > from.x ? 1 : -1;
            x++;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            y++;
        }
    }
}

static void trace_shape(Tool tool, Point from, Point to, PaintVisit *visit, void *context)
{
    Point corners[] = {from, {to.x, from.y}, to, {from.x, to.y}};

    if (tool != TOOL_BOX)
        trace_line(tool == TOOL_FILL ? to : from, to, visit, context);
    for (int i = 0; tool == TOOL_BOX && i < COUNT_OF(corners); i++)
        trace_line(corners[i], corners[(i + 1) % COUNT_OF(corners)], visit, context);
}

void paint_trace(const Sketch *sketch, Stroke stroke, PaintVisit *visit, void *context)
{
    if (stroke.brush == MEANING_SAM) {
        visit(context, stroke.to);
        return;
    }
    for (Mirror image = MIRROR_OFF; image < MIRROR_COUNT; image++)
        if ((image & stroke.mirror) == image)
            trace_shape(stroke.tool, reflected(&sketch->draft, stroke.from, image),
                        reflected(&sketch->draft, stroke.to, image), visit, context);
}

static void dab(void *context, Point cell)
{
    Painter *painter = context;

    if (draft_meaning(&painter->sketch->draft, cell) == painter->brush)
        return;
    if (!painter->symbol)
        painter->symbol = sketch_symbol(painter->sketch, painter->brush);
    sketch_put(painter->sketch, cell, painter->symbol);
}

static bool holds(const Sketch *sketch, Point cell, Meaning meaning)
{
    return rect_has(sketch_bounds(sketch), cell) && draft_meaning(&sketch->draft, cell) == meaning;
}

/* A row at a time, leaving a seed in each stretch above and below that is still to do. */
static void fill(void *context, Point start)
{
    Painter *painter = context;
    Sketch *sketch = painter->sketch;
    Meaning old = draft_meaning(&sketch->draft, start);

    if (old == painter->brush)
        return;
    painter->symbol = sketch_symbol(sketch, painter->brush);
    if (legend_find(&sketch->draft.legend, painter->symbol) == old)
        return; /* the legend had no character to spare */

    Point *seeds = memory_copy(&start, 1, sizeof start);
    for (int count = 1, capacity = 1; count > 0;) {
        Point cell = seeds[--count];
        bool in_stretch[2] = {false, false};

        while (holds(sketch, cell, old) && holds(sketch, point_step(cell, DIR_LEFT, 1), old))
            cell.x--;
        for (; holds(sketch, cell, old); cell.x++) {
            sketch_put(sketch, cell, painter->symbol);
            for (int side = 0; side < 2; side++) {
                Point next = {cell.x, cell.y + 2 * side - 1};
                bool to_do = holds(sketch, next, old);
                if (to_do && !in_stretch[side]) {
                    seeds = memory_grow(seeds, &capacity, count + 1, sizeof next);
                    seeds[count++] = next;
                }
                in_stretch[side] = to_do;
            }
        }
    }
    free(seeds);
}

static void move_sam(void *context, Point to)
{
    Painter *painter = context, eraser = {painter->sketch, MEANING_GROUND, 0};
    const Draft *draft = &painter->sketch->draft;

    for (Point p = {0, 0}; p.y < draft->height; p.y++)
        for (p.x = 0; p.x < draft->width; p.x++)
            if (draft_meaning(draft, p) == MEANING_SAM && !point_equal(p, to))
                dab(&eraser, p);
    dab(painter, to);
}

void paint_stroke(Sketch *sketch, Stroke stroke)
{
    Painter painter = {sketch, stroke.brush, 0};
    PaintVisit *visit = stroke.tool == TOOL_FILL ? fill : dab;

    paint_trace(sketch, stroke, stroke.brush == MEANING_SAM ? move_sam : visit, &painter);
}

void paint_reflect(Sketch *sketch, Mirror mirror)
{
    const Draft *draft = &sketch->draft;
    Painter eraser = {sketch, MEANING_GROUND, 0};

    for (Point p = {0, 0}; p.y < draft->height; p.y++) {
        for (p.x = 0; p.x < draft->width; p.x++) {
            Point image = reflected(draft, p, mirror);
            Point source = {int_min(p.x, image.x), int_min(p.y, image.y)};

            if (draft_meaning(draft, p) == MEANING_SAM)
                continue;
            if (draft_meaning(draft, source) == MEANING_SAM)
                dab(&eraser, p);
            else
                sketch_put(sketch, p, *draft_cell(draft, source));
        }
    }
}
