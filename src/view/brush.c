#include "view/brush.h"

#include <string.h>

enum { SAMPLES = 4 }; /* to each side of a glyph, in finding how much of it a disc covers */

int brush_rows(Drawing drawing)
{
    int rows = 0;

    while (rows < DRAWING_MAX_ROWS && drawing[rows])
        rows++;
    return rows;
}

void brush_dab(const Brush *brush, Point place, char stroke)
{
    static const char slopes[] = "/\\()|,.`'", plain_slopes[] = "/\\\\/|,.`'";
    static const uint32_t quadrants[] = {0x259f, 0x2599, 0x259c, 0x259b, 0x2590,
                                         0x2597, 0x2596, 0x259d, 0x2598};
    const char *slope = strchr(slopes, stroke);

    if (stroke == ' ' || !rect_has(brush->area, place))
        return;
    Pen pen = pen_over(brush->pen, canvas_at(brush->canvas, place.x, place.y)->pen);
    bool solid = brush_is_solid(brush->theme);
    uint32_t character = solid ? ' ' : (uint8_t)brush->texture;

    if (slope)
        character = solid ? quadrants[slope - slopes] : (uint8_t)plain_slopes[slope - slopes];
    else if (solid)
        pen.bg = pen.fg;
    canvas_put(brush->canvas, place.x, place.y, character, pen);
}

void brush_stamp(const Brush *brush, Point corner, Drawing drawing)
{
    for (int row = 0, rows = brush_rows(drawing); row < rows; row++) {
        for (int column = 0; drawing[row][column]; column++)
            brush_dab(brush, (Point){corner.x + column, corner.y + row}, drawing[row][column]);
    }
}

/* How much of a glyph lies in the disc. */
static int percent_covered(Point glyph, int rows)
{
    int radius = 2 * SAMPLES * rows, inside = 0;

    for (int n = 0; n < SAMPLES * SAMPLES; n++) {
        int x = 2 * (glyph.x * SAMPLES + n % SAMPLES) + 1 - radius;
        int y = 4 * (glyph.y * SAMPLES + n / SAMPLES) + 2 - radius;

        inside += x * x + y * y <= radius * radius;
    }
    return 100 * inside / (SAMPLES * SAMPLES);
}

/* Many fonts leave a gap round a quadrant, which a bright disc would show as a seam. */
void brush_disc(const Brush *brush, Point corner, int rows)
{
    Brush rim = *brush;

    rim.pen.fg = rim.pen.bg;
    for (Point p = {0, 0}; p.y < rows; p.y++) {
        for (p.x = 0; p.x < 2 * rows; p.x++) {
            Point place = {corner.x + p.x, corner.y + p.y};
            int percent = percent_covered(p, rows);

            if (percent >= 70)
                brush_dab(brush, place, '#');
            else if (percent >= 30 && brush_is_solid(brush->theme))
                brush_dab(&rim, place, '#');
            else if (percent >= 30)
                brush_dab(brush, place, (2 * p.y < rows ? "/\\" : "()")[p.x >= rows]);
        }
    }
}
